import { isCall, isExpressionStatement, prints } from "../../syntax/constructs.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { Call } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";

/** The statements by which a whole program's main part calls a function, and drops the value that it returns. */
export function unprintedResults({
  attempt,
  observation,
  outline,
  runs,
}: FailingCase): { statement: SyntaxNode; code: string; call: Call }[] {
  if (attempt.exercise.function !== null) return [];
  const outer = observation.calls.filter(
    ({ parent, name, value }) =>
      name !== "main" && (!parent || parent.name === "main") && (value ?? null) !== null,
  );
  return [...new Map(outer.map((call) => [call.line, call])).values()].flatMap((call) => {
    const statement = outline.statementAt(call.line);
    const [whole] = isExpressionStatement(statement) ? parts(statement) : [];
    const isOwn = whole && isCall(whole) && outline.callee(whole) === outline.scopeFor(call);
    // A function that reads or prints is called for that, and its result may well be of no use.
    const scope = outline.scopeFor(call);
    const body = scope?.body;
    const reads = /\b(getchar|scanf|fgets|cin|input)\b/.test(body?.text ?? "");
    // That does not hold for the recursion itself, if nothing at all is printed.
    const isTheWork =
      scope && outline.recursiveCalls(scope).length > 0 && runs.every(({ answered }) => !answered);
    const doesMore = body && (prints(body) || (reads && !isTheWork));
    return statement && isOwn && !doesMore ? { statement, code: whole.text, call } : [];
  });
}
