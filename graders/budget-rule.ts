import type { Exercise } from "../exercises/exercise.ts";
import type { Program } from "../harness/languages/language.ts";
import { CollectedOutput } from "../harness/sandbox/collected-output.ts";
import type { Trace } from "../harness/sandbox/trace.ts";
import { showsRecursion } from "./recursion-rule.ts";
import { counted } from "./referees/move-messages.ts";
import { shortText } from "./referees/values.ts";
import { type CaseRun, isRight } from "./run-case.ts";

/** The call that is worked out most often. One that makes no call is a look-up or a base case, and costs nothing. */
function repetition({ events, cut }: Trace): string {
  const callers = new Set(events.map((event) => (event.kind === "call" ? event.parent : null)));
  const counts = new Map<string, number>();
  for (const event of events) {
    if (event.kind !== "call" || !callers.has(event.call) || event.name === "(anonymous)") continue;
    const call = `${event.name}(${event.args.map(shortText).join(", ")})`;
    counts.set(call, (counts.get(call) ?? 0) + 1);
  }
  const [call, times = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return times > 1 ? ` It works out ${call} ${cut ? "at least " : ""}${counted(times, "time")} over.` : "";
}

function excess({ callBudget, depthBudget }: Exercise, trace: Trace, complete: boolean): string | null {
  const amount = (count: number): string => `${complete ? "" : "at least "}${counted(count, "call")}`;
  const budget = (most: number): string => `and the budget is ${most.toLocaleString("en-US")}.`;
  if (callBudget !== null && trace.callCount > callBudget) {
    return `it takes ${amount(trace.callCount)}, ${budget(callBudget)}${repetition(trace)}`;
  }
  return depthBudget !== null && trace.maxDepth > depthBudget
    ? `it goes ${amount(trace.maxDepth)} deep, ${budget(depthBudget)}`
    : null;
}

/**
 * How the run breaks the call or depth budget, if it does. A wasteful recursion that meets a limit is told the
 * cause, but a runaway also makes many calls, so depth alone counts only once a right answer has been too dear.
 */
export async function budgetBreach(
  exercise: Exercise,
  program: Program,
  run: CaseRun,
  earlier: CaseRun[],
): Promise<string | null> {
  if (exercise.callBudget === null && exercise.depthBudget === null) return null;
  const { outcome } = run.report;
  const limit = outcome.kind === "stopped" && !outcome.whileCompiling ? outcome.limit : null;
  const isKnownWasteful = earlier.some(({ evidence }) => evidence.fault === "over-budget");
  if (isKnownWasteful && (limit === "steps" || limit === "depth")) {
    return "it was stopped, because it makes far more calls than the budget allows.";
  }
  const isSlow = limit === "steps" && earlier.length > 0 && earlier.every(isRight);
  if (!isRight(run) && !isSlow) return null;

  const { target, limits } = run.planned;
  const traced = await program.run({ target, limits, trace: "record" }, new CollectedOutput());
  if (!traced.trace || (isSlow && !showsRecursion(traced.trace))) return null;
  const problem = excess(exercise, traced.trace, traced.outcome.kind === "finished");
  return problem && (isSlow ? `it was stopped: ${problem}` : `the answer is right, but ${problem}`);
}
