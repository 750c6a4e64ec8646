import { type Call, callLabel, largestGroup, recursiveFunctions } from "../../tracing/call-tree.ts";
import { contextOf } from "../edits/context.ts";
import { trapEdits } from "../edits/trap-edits.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import { brokenMemo } from "./support/broken-memo.ts";

/** With fewer repeats than this, something else made the run so long. */
const fewestRepeats = 16;

/** The calls that ask the commonest question. One that makes no call is a look-up or a base case, and costs nothing. */
function mostRepeated(calls: Call[]): Call[] {
  const recursive = recursiveFunctions(calls);
  const worked = calls.filter(
    ({ end, children, identity, value }) =>
      end !== null && children.length > 0 && recursive.has(identity) && value !== undefined,
  );
  return largestGroup(worked, ({ identity, args }) => JSON.stringify([identity, args]));
}

/** A memo that can never find what it has stored, because of how the language treats its keys. */
function memoTrap(failure: FailingCase, call: Call): Pick<Suspicion, "cause" | "line"> | undefined {
  const scope = failure.outline.scopeFor(call);
  const edit = [...(scope ? trapEdits(contextOf(failure, scope)) : [])].find(
    ({ cause }) =>
      cause?.topic === "trap" && (cause.name === "listAsKey" || cause.name === "mapWithBrackets"),
  );
  return edit?.cause && { cause: edit.cause, line: edit.node.line };
}

function repetition(failure: FailingCase, fewest: number): Suspicion | null {
  const { observation, outline } = failure;
  const same = mostRepeated(observation.calls);
  const [first, second] = same;
  if (!first || !second || same.length < fewest) return null;
  const repeats = {
    call: callLabel(first),
    times: same.length,
    atLeast: observation.trace.cut || observation.outcome.kind !== "finished",
  };
  // A wrapper that is called again and again keeps its memo in its helper.
  const [inner = first] = first.children;
  const broken =
    brokenMemo(first, outline) ?? (inner.identity === first.identity ? null : brokenMemo(inner, outline));
  return {
    cause: broken ? { topic: "brokenMemo", ...repeats, ...broken } : { topic: "repeatedWork", ...repeats },
    sure: true,
    line: broken?.line ?? (first.parent === second.parent ? second.line : null),
    ...(!broken && memoTrap(failure, first)),
    call: second,
    leads: [],
    onlyThese: true,
  };
}

/** The exercise's budget of calls is exceeded. */
export function overBudget(failure: FailingCase): Suspicion | null {
  if (failure.run.evidence.fault !== "over-budget") return null;
  return (
    repetition(failure, 2) ?? { cause: { topic: "slowProgress" }, sure: true, leads: [], onlyThese: true }
  );
}

/** A limit ended a run that kept working out the same call. */
export function repeatedWork(failure: FailingCase): Suspicion | null {
  const { outcome } = failure.run.report;
  // Where the rules ask for every step, as they do for moves, a repeated call is not wasted.
  if (!failure.attempt.kind.knownTask) return null;
  return outcome.kind === "stopped" && (outcome.limit === "steps" || outcome.limit === "memory")
    ? repetition(failure, fewestRepeats)
    : null;
}
