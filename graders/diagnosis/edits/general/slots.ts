import {
  argumentsOf,
  assignedBy,
  conditionOf,
  isAssignment,
  isBinary,
  isBlock,
  isBranch,
  isFunction,
  isLoop,
  isNumber,
  isReturn,
  isSubscript,
  isText,
  isYield,
  targetOf,
} from "../../../syntax/constructs.ts";
import { isComparison, isLogical, isMember, isNegation, signOf } from "../../../syntax/operators.ts";
import { closest, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import type { TracedContext } from "../context.ts";
import { sortOfNode } from "../sorts.ts";
import { isNodeSort } from "./next-calls.ts";

/** What an expression is there for. `passed` is to one of the student's functions, and `given` to any other. */
export type Role =
  | "returned"
  | "assigned"
  | "passed"
  | "given"
  | "compared"
  | "position"
  | "operand"
  | "tested"
  | "walked"
  | "owner";

/** A place in a function where a value is read, and so where another could be. */
export interface Slot {
  node: SyntaxNode;
  role: Role;
  sort: string | undefined;
}

function roleIn(parent: SyntaxNode, node: SyntaxNode, context: TracedContext): Role | undefined {
  const { outline, scope } = context;
  if (isReturn(parent) || isYield(parent) || (node === scope.body && !isBlock(node))) return "returned";
  if (isAssignment(parent)) return node === assignedBy(parent) ? "assigned" : undefined;
  if (parent.field === "arguments" && parent.parent)
    return outline.callee(parent.parent) ? "passed" : "given";
  if (isLogical(parent) || isNegation(parent)) return "tested";
  if (isComparison(parent) || parent.type === "comparison_operator") return "compared";
  // A stream is written to and read from with the signs for shifts.
  if (/^(<<|>>)$/.test(signOf(parent)) && /^(std::)?c(out|in)\b/.test(parent.text))
    return node.field === "right" && signOf(parent) === "<<" ? "given" : undefined;
  if (isBinary(parent) || /^(unary|cast)_/.test(parent.type))
    return node.field === "type" ? undefined : "operand";
  if (isSubscript(parent)) return parts(parent)[0] === node ? "owner" : "position";
  if (/^(slice|subscript_argument_list)$/.test(parent.type)) return "position";
  if (isMember(parent)) return parts(parent)[0] === node ? "owner" : undefined;
  if (/^(list|array|tuple|spread_element|dimensions_expr)$/.test(parent.type)) return "given";
  if (parent.type === "keyword_argument") return node.field === "value" ? "given" : undefined;
  if (/^(list_comprehension|generator_expression)$/.test(parent.type))
    return node.field === "body" ? "given" : undefined;
  if (parent.type.startsWith("for_") && /^(right|value)$/.test(node.field ?? "")) return "walked";
  const isPassedUp =
    /^(parenthesized_expression|expression_list)$/.test(parent.type) ||
    (isBranch(parent) && parent.type.endsWith("_expression"));
  return isPassedUp ? roleOf(parent, context) : undefined;
}

function roleOf(node: SyntaxNode, context: TracedContext): Role | undefined {
  const { parent } = node;
  const isTestOf = (holder: SyntaxNode | null | undefined): boolean =>
    (isBranch(holder) || isLoop(holder) || holder?.type === "if_clause") &&
    holder !== null &&
    holder !== undefined &&
    (conditionOf(holder) ?? (holder.type === "if_clause" && parts(holder)[0])) === node;
  if (isTestOf(parent) || isTestOf(parent?.parent)) return "tested";
  return parent && node.field !== "condition" ? roleIn(parent, node, context) : undefined;
}

/** The sort that the place asks for, where the expression itself does not show one. */
function sortWanted(node: SyntaxNode, role: Role, context: TracedContext): string | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  if (
    role === "given" &&
    /^(null|nullptr|NULL|None)$/.test(node.text) &&
    /^(new )?(List|Tree)Node\(/.test(parent.parent?.text ?? "")
  )
    return context.scope.parameters.map(({ name }) => context.sortOf(name)).find(isNodeSort);
  if (role === "returned") return context.resultSort;
  if (role === "position") return "number";
  if (role === "assigned") return sortOfNode(targetOf(parent) ?? node, context);
  if (isComparison(parent) || (isBinary(parent) && role === "operand"))
    return parts(parent)
      .map((side) => sortOfNode(side, context))
      .find(Boolean);
  const call = role === "passed" ? parent.parent : null;
  const callee = call && context.outline.callee(call);
  const parameter = call && callee?.parameters[argumentsOf(call).indexOf(node)];
  return callee && parameter ? context.sortOfParameter(callee, parameter) : undefined;
}

const holdsNoValue =
  /^(parenthesized_expression|expression_list|slice|(subscript_)?argument_list|keyword_argument|spread_element|generator_expression|initializer_list|array_initializer)$/;

export function slotsOf(context: TracedContext): Slot[] {
  const { scope } = context;
  return scope.nodes.flatMap((node) => {
    if (!node.named || holdsNoValue.test(node.type) || isFunction(node) || isAssignment(node)) return [];
    const role = roleOf(node, context);
    const isStream =
      /^(std::)?(cout|cin|endl)\b|^(Math|console|System|Number|Integer|process|sys|math)$/.test(node.text);
    if (!role || isStream || node.text === "System.out" || closest(node.parent, isText)) return [];
    return { node, role, sort: sortOfNode(node, context) ?? sortWanted(node, role, context) };
  });
}

export function isLiteral(node: SyntaxNode): boolean {
  return (
    isNumber(node) || isText(node) || /^(true|false|none|null|nullptr|undefined|-\d+|\[\])$/i.test(node.text)
  );
}
