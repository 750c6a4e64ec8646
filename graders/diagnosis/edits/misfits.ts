import {
  argumentsOf,
  calleeOf,
  isCall,
  isLoop,
  isName,
  isSubscript,
  isTarget,
  statementOf,
} from "../../syntax/constructs.ts";
import { isMember, signOf } from "../../syntax/operators.ts";
import type { Scope } from "../../syntax/outline.ts";
import { contains, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { usesOf } from "../../syntax/variables.ts";
import type { EditContext } from "./context.ts";
import { sortOfNode } from "./sorts.ts";

/* A list where a number belongs, or the reverse. In a typed language, the compiler finds these. */

type Role = "number" | "sequence";

const asksForType = /\b(isinstance|typeof|isArray|instanceof)\b|\btype\(/;

function roleOfSort(sort: string | undefined): Role | undefined {
  return sort === "list" || sort === "string" ? "sequence" : sort === "number" ? sort : undefined;
}

/** What the code directly around a value needs it to be. */
function neededAt(node: SyntaxNode): Role | undefined {
  const { parent } = node;
  const [first, second] = parts(parent);
  if (!parent) return undefined;
  if (isSubscript(parent)) return node === first ? "sequence" : undefined;
  if (isMember(parent))
    return /^(length|push|pop|append|slice)$/.test(second?.text ?? "") ? "sequence" : undefined;
  if (parent.field === "arguments")
    return calleeOf(parent.parent ?? parent) === "len" ? "sequence" : undefined;
  const addsNumber = signOf(parent) === "+" && /^\d+$/.test((node === first ? second : first)?.text ?? "");
  return addsNumber || /^(-|\/\/?)$/.test(signOf(parent)) ? "number" : undefined;
}

/** What most uses of a variable need it to be. */
function usedAs(name: string, { body }: Scope): Role | undefined {
  const needs = usesOf(name, body).map(neededAt);
  const count = (role: Role): number => needs.filter((need) => need === role).length;
  const lead = count("number") - count("sequence");
  return lead === 0 ? undefined : lead > 0 ? "number" : "sequence";
}

/** An argument must be what its parameter is used as. */
function neededOf(node: SyntaxNode, context: EditContext): Role | undefined {
  const call = node.parent?.field === "arguments" ? node.parent.parent : null;
  const callee = call && isCall(call) ? context.outline.callee(call) : undefined;
  const other = /^(\+|[<>]=?)$/.test(signOf(node.parent)) && parts(node.parent).find((side) => side !== node);
  if (other && sortOfNode(other, context) === "number") return "number";
  if (!call || !callee) return neededAt(node);
  const name = callee.parameters[argumentsOf(call).indexOf(node)]?.name;
  if (!name || asksForType.test(callee.body.text)) return undefined;
  return usedAs(name, callee) ?? (callee === context.scope ? roleOfSort(context.sortOf(name)) : undefined);
}

/** Whether a value of this sort suits the node's place. Undefined where that is not known. */
export function suits(sort: string | undefined, node: SyntaxNode, context: EditContext): boolean | undefined {
  const role = context.outline.syntax.typed ? undefined : roleOfSort(sort);
  const need = role && neededOf(node, context);
  // JavaScript does sums with a text of digits.
  const mayConvert = sort === "string" && need === "number" && node.parent?.field !== "arguments";
  return need && !mayConvert ? role === need : undefined;
}

/** Whether the value does not suit its place. A variable that suits few of its places was given the wrong value. */
export function isMisfit(node: SyntaxNode, context: EditContext): boolean {
  const { scope } = context;
  const sort = sortOfNode(node, context);
  if (suits(sort, node, context) !== false || asksForType.test(scope.body.text)) return false;
  if (!isName(node)) return true;
  const isGivenAgain = usesOf(node.text, scope.body).some(
    (use) => isTarget(use) && !scope.variables.some((variable) => variable.node === use),
  );
  // A variable that is only ever used so may have been given the wrong value on another line.
  const isGiven = scope.variables.some(
    ({ name, node: first }) =>
      name === node.text &&
      (!contains(scope.body, first) || isLoop(statementOf(first).parent) || isLoop(statementOf(first))),
  );
  return !isGivenAgain && (usedAs(node.text, scope) ?? (isGiven && roleOfSort(sort))) === roleOfSort(sort);
}

/** Whether the parameter is given what the other is used as, and not what it is itself used as. */
export function isGivenOthersValue(name: string, other: string, { scope, sortOf }: EditContext): boolean {
  const [given, own] = [roleOfSort(sortOf(name)), usedAs(name, scope)];
  return given !== undefined && own !== undefined && given !== own && usedAs(other, scope) !== own;
}
