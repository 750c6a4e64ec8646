import type { Value } from "../../../harness/sandbox/signature.ts";
import { isTagged } from "../../../harness/values/value.ts";
import type { Json } from "../../model/exercise.ts";
import {
  argumentsOf,
  calleeOf,
  conditionOf,
  isBinary,
  isBranch,
  isCall,
  isName,
  isNumber,
  isSubscript,
  isText,
  lastWord,
  operatorOf,
  receiverOf,
} from "../../syntax/constructs.ts";
import { isComparison, isLogical, isMember, isNegation, unbracketed } from "../../syntax/operators.ts";
import type { Scope } from "../../syntax/outline.ts";
import { field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";

/*
 * A sort is `number`, `boolean`, `string`, `char`, `list`, `node` or a declared type. A shape is the same, except that
 * a list's also tells of its items: `number[]`, `string[][]`, or `[]` if they are not known.
 */

export function shapeOfValue(value: Value | undefined): string | undefined {
  if (Array.isArray(value)) return `${shapeOfValue(value[0]) ?? ""}[]`;
  if (typeof value === "bigint") return "number";
  if (isTagged(value, "tree") || isTagged(value, "chain")) return "node";
  return typeof value === "object" || value === undefined ? undefined : typeof value;
}

/** The plain fields of the records in a value of a case, at any depth. */
export function fieldShapes(value: Json | undefined): [name: string, shape: string][] {
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) return value.flatMap(fieldShapes);
  return Object.entries(value).flatMap(([name, each]) =>
    typeof each === "object" ? fieldShapes(each) : [[name, typeof each]],
  );
}

export function sortOfShape(
  shape: string | undefined,
  { outline }: Pick<EditContext, "outline">,
): string | undefined {
  return !outline.syntax.typed && shape?.endsWith("[]") ? "list" : shape;
}

export function sortOfType(declared: string): string {
  const type = declared.replace(/^std::/, "").replace(/^((const|unsigned|static) )+(?=\w)/, "");
  if (/^bool(ean)?$/i.test(type)) return "boolean";
  if (/^(std::)?string$/i.test(type)) return "string";
  return /^(int|long|short|size_t|unsigned|double|float|Integer|Long|Double)\b[\w ]*$/.test(type)
    ? "number"
    : type;
}

/** The shape of one of the exercise's types, in a language that declares none. */
export function shapeOfStated(type: string): string | undefined {
  const [, item = "", brackets = ""] = /^(\w+)((?:\[\])*)$/.exec(type) ?? [];
  if (item.endsWith("Node")) return `node${brackets}`;
  const sort = sortOfType(item.replace("bigint", "int").replace("char", "string"));
  return /^(number|string|boolean)$/.test(sort) ? sort + brackets : undefined;
}

export function declaredResult({ node }: Scope): string | undefined {
  const type = field(node, "type")?.text;
  const isPointer = field(node, "declarator")?.type === "pointer_declarator";
  return type === undefined || type === "void" ? undefined : sortOfType(type + (isPointer ? "*" : ""));
}

/** The shape of the items of a list or a text. */
export function itemShape(
  shape: string | undefined,
  { outline }: Pick<EditContext, "outline">,
): string | undefined {
  if (shape === "string") return outline.syntax.typed ? "char" : "string";
  const [, held, pointed] = /^(?:vector|\w*List)<(.*)>$|^(.*)(?:\*|\[\])$/.exec(shape ?? "") ?? [];
  const item = (held ?? pointed)?.trim();
  return item ? sortOfType(item) : undefined;
}

/** What the library's functions give, by their names in any language. */
const libraryResults: [RegExp, string][] = [
  [
    /^(len|strlen|length|size|count|sum|f?abs|pow|sqrt|floor|ceil|round|trunc|int|float|ord|Number|parseInt|index|indexOf|lastIndexOf|r?find|charCodeAt|nextInt|getNumericValue)$/,
    "number",
  ],
  [
    /^(equals\w*|is[A-Za-z]+|empty|has|contains\w*|includes|(starts|ends)[wW]ith|any|all|some|every)$/,
    "boolean",
  ],
  [
    /^(str|chr|String|toString|to_string|join|substr|substring|lower|upper|[lr]?strip|trim|repeat|replace(All)?|input)$/,
    "string",
  ],
  [/^(list|sorted|split|map|filter)$/, "[]"],
  [/^range$/, "number[]"],
];

function shapeOfCall(call: SyntaxNode, context: EditContext): string | undefined {
  const { outline } = context;
  const [callee, name, [first, second]] = [outline.callee(call), calleeOf(call), argumentsOf(call)];
  if (callee) return outline.syntax.typed ? declaredResult(callee) : context.resultOf?.(callee);
  const whole = shapeOfNode(receiverOf(call), context);
  if (/^(charAt|at|get|pop|shift|back|front)$/.test(name)) return itemShape(whole, context);
  if (/^(slice|concat|copy|clone|subList|to(Lower|Upper)Case)$/.test(name)) return whole;
  if (/^f?(max|min)$/.test(name))
    return (second ? undefined : itemShape(shapeOfNode(first, context), context)) ?? "number";
  if (/^(Tree|List)Node$/.test(name)) return "node";
  return libraryResults.find(([names]) => names.test(name))?.[1];
}

function shapeOfBinary(node: SyntaxNode, context: EditContext): string | undefined {
  const { typed } = context.outline.syntax;
  if (isComparison(node) || isLogical(node) || node.type === "comparison_operator") return "boolean";
  const sign = operatorOf(node)?.text ?? "";
  if (!typed && !/^[+*%]$/.test(sign)) return "number";
  const sides = parts(node).map((side) => shapeOfNode(side, context));
  if (typed) return sides.find((side) => side === "string" || side?.endsWith("*")) ?? "number";
  const joined = sides.find((side) => side === "string" || side?.endsWith("[]"));
  return joined ?? (sign !== "+" || sides.includes("number") ? "number" : undefined);
}

function shapeOfMember(node: SyntaxNode, context: EditContext): string | undefined {
  const name = lastWord(node.text);
  if (/^(val|length|size|(MAX|MIN)_\w+|\w+_INFINITY|inf)$/.test(name)) return "number";
  if (!/^(left|right|next)$/.test(name)) return context.fields?.get(name);
  return context.outline.syntax.typed ? shapeOfNode(parts(node)[0], context) : "node";
}

function workOutShape(node: SyntaxNode, context: EditContext): string | undefined {
  const { typed } = context.outline.syntax;
  const [first] = parts(node);
  if (isName(node)) return context.shapeOf?.(node.text) ?? context.sortOf(node.text);
  if (isNumber(node)) return "number";
  if (isText(node)) return typed && node.text.startsWith("'") ? "char" : "string";
  if (/^(true|false)$/.test(node.type) || isNegation(node)) return "boolean";
  if (isBinary(node)) return shapeOfBinary(node, context);
  if (isCall(node)) return shapeOfCall(node, context);
  if (isMember(node)) return shapeOfMember(node, context);
  if (isSubscript(node)) {
    const whole = shapeOfNode(first, context);
    return parts(node)[1]?.type === "slice" ? whole : itemShape(whole, context);
  }
  if (isBranch(node)) {
    const arms = parts(node).filter((arm) => arm.field !== "condition" && arm !== conditionOf(node));
    return arms.map((arm) => shapeOfNode(arm, context)).find(Boolean);
  }
  if (/^(list|array|list_comprehension)$/.test(node.type)) return `${shapeOfNode(first, context) ?? ""}[]`;
  if (node.type === "cast_expression") return sortOfType(field(node, "type")?.text ?? "");
  if (node.type === "pointer_expression" && node.text.startsWith("*"))
    return itemShape(shapeOfNode(first, context), context);
  if (node.type === "new_expression" && !typed)
    return /^new (Tree|List)Node\b/.test(node.text) ? "node" : undefined;
  return /^(update|unary)_(expression|operator)$/.test(node.type) ? shapeOfNode(first, context) : undefined;
}

export function shapeOfNode(node: SyntaxNode | undefined, context: EditContext): string | undefined {
  if (!node) return undefined;
  // A long chain would otherwise be worked out again for each of its links.
  if (context.shapes?.has(node)) return context.shapes.get(node);
  const shape = workOutShape(unbracketed(node), context);
  context.shapes?.set(node, shape);
  return shape;
}

export function sortOfNode(node: SyntaxNode, context: EditContext): string | undefined {
  return sortOfShape(shapeOfNode(node, context), context);
}
