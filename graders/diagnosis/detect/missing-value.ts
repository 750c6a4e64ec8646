import { allowsNull } from "../../../harness/values/type.ts";
import { typesOf } from "../../model/exercise-types.ts";
import { isCall, isValueReturn } from "../../syntax/constructs.ts";
import { parts } from "../../syntax/tree.ts";
import type { Call } from "../../tracing/call-tree.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import { exitOf } from "./support/exits.ts";

/** A call that ends with no value, where the exercise needs one. */
export function emptyHanded({ attempt, observation, outline, run, analysis }: FailingCase): Call | undefined {
  const { returns } = typesOf(attempt.exercise);
  if (returns === "void" || run.planned.tasks[0].throws) return undefined;
  // Where null can be the answer, only a call whose answer is known can be blamed for giving it.
  const mayBeRight = (call: Call): boolean =>
    returns !== "lines" &&
    allowsNull(returns) &&
    (call.value === null || analysis.contracts.get(call)?.status !== "broken");
  const { calls } = observation;
  const givers = new Set(
    calls.filter(({ value }) => value !== undefined && value !== null).map(({ identity }) => identity),
  );
  const mustGive = (call: Call): boolean =>
    givers.has(call.identity) ||
    (call.identity === calls[0]?.identity && attempt.exercise.returns !== "lines");
  const empty = calls.filter(
    (call) =>
      call.end !== null &&
      (call.value ?? null) === null &&
      mustGive(call) &&
      !mayBeRight(call) &&
      outline.scopeFor(call),
  );
  const matters = attempt.exercise.returns !== "lines" || run.report.outcome.kind === "crashed";
  return matters ? empty.sort((a, b) => (a.end ?? 0) - (b.end ?? 0))[0] : undefined;
}

/** Whether the call ends by returning the result of a function that never has one. */
function returnsSilentHelper(call: Call, { outline }: FailingCase): boolean {
  const [value] = parts(exitOf(call, outline));
  const helper = value && isCall(value) ? outline.callee(value) : undefined;
  return helper !== undefined && !helper.nodes.some(isValueReturn);
}

export function missingValue(failure: FailingCase): Suspicion | null {
  const call = emptyHanded(failure);
  if (!call) return null;
  const leads = linesOf(call.children.at(-1)?.line, call.returnLine);
  // It did return, so only an edit can tell whether it or its helper is at fault.
  if (returnsSilentHelper(call, failure)) return { cause: null, leads, call };
  return { cause: { topic: "returnsNothing", name: call.name }, leads, call };
}
