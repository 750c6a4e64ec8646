import { allowsNull } from "../../../harness/values/type.ts";
import { typesOf } from "../../model/exercise-types.ts";
import { isBlock, isBranch, isCall, isExpressionStatement, isReturn } from "../../syntax/constructs.ts";
import { closest, contains, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { callLabel, recursiveFunctions } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { emptyHanded } from "./missing-value.ts";
import { exitOf } from "./support/exits.ts";
import type { Proof } from "./support/proof.ts";

/** Whether nothing follows the statement on its way to the end of the function. */
function isLast(statement: SyntaxNode, body: SyntaxNode): boolean {
  for (let node = statement; node !== body && node.parent; node = node.parent)
    if (isBlock(node.parent) && parts(node.parent).at(-1) !== node) return false;
  return true;
}

/** Where a call that must give a value loses it: at a bare `return`, at a dropped result, or by running off its end. */
export function lostResult(failure: FailingCase): Proof | null {
  const { attempt, outline, observation, analysis } = failure;
  const call = emptyHanded(failure);
  const scope = call && outline.scopeFor(call);
  const { returns } = typesOf(attempt.exercise);
  if (!call || !scope || returns === "lines" || returns === "void") return null;
  // A helper may use "nothing" for "not found", so long as its caller looks out for that.
  const reachesTop =
    analysis.episode.calls[0]?.value === call.value || observation.outcome.kind === "crashed";
  if (!analysis.contracts.has(call) && !reachesTop) return null;
  const exit = exitOf(call, outline);
  if (exit && parts(exit).length === 0)
    return allowsNull(returns) && !analysis.contracts.has(call)
      ? null
      : { cause: { topic: "bareReturn" }, line: exit.line, call };
  const last = parts(scope.body).at(-1);
  // A `return` that shares its line with its `if` may not have run.
  const mayHaveRun = exit && (closest(exit, isBranch)?.line !== exit.line || call.children.length > 0);
  if (mayHaveRun || !last || isReturn(last) || !isBlock(scope.body)) return null;

  const inner = call.children.at(-1);
  const site = outline.statementAt(inner?.line ?? null);
  const isDropped =
    site && isExpressionStatement(site) && isLast(site, scope.body) && contains(scope.body, site);
  const [whole] = parts(site);
  const printed = analysis.episode.printed.findLast(({ origins }) => origins[0].call === call);
  const [due] = failure.run.planned.tasks[0].expectedLines();
  if (printed && printed.text === due?.replace(/^"|"$/g, ""))
    return { cause: { topic: "printedNotReturned" }, line: printed.origins[0].line, call };
  const isCallOnly = !isCall(whole) || (whole && outline.callee(whole));
  if (isDropped && isCallOnly && (inner?.value ?? null) !== null)
    return { cause: { topic: "droppedResult" }, line: site.line, call };
  // The recursion below may have lost the value, or may be meant to leave it in a variable.
  if (inner && (inner.value ?? null) === null && recursiveFunctions(observation.calls).has(inner.identity))
    return { cause: { topic: "returnsNothing", name: call.name }, line: null, call };
  // A branch that ends by printing is where the `return` is missing, and not the end of the function.
  const print = outline.statementAt(printed?.origins[0].line ?? null);
  const end = print && contains(scope.body, print) && isLast(print, scope.body) ? print : last;
  return { cause: { topic: "runsOffEnd", call: callLabel(call) }, line: end.endLine, call };
}
