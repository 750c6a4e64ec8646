import type { Program } from "../../../harness/languages/language.ts";
import { planTasks } from "../../cases/plan.ts";
import { probe, probingLimits, variantOf } from "../../cases/probe.ts";
import { isRight } from "../../cases/run-case.ts";
import { withoutDriver } from "../../rules/leave-out.ts";
import { stepsIn } from "../../syntax/constructs.ts";
import { observe } from "../../tracing/observe.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import { type Lasting, lastingVariables } from "./support/lasting-variables.ts";
import type { Proof } from "./support/proof.ts";

/** Whether the failing call is right when nothing ran before it, and if so, what did. */
async function pollutedBy(failure: FailingCase, hasState: boolean): Promise<"call" | "driver" | null> {
  const { attempt, outline, program, run, runs } = failure;
  const { callIndex } = run.evidence;
  const alone = planTasks(attempt, [run.planned.tasks[callIndex] ?? run.planned.tasks[0]]);
  const doesBetter = async (candidate: Program): Promise<boolean> => {
    const rerun = await probe(candidate, alone, runs);
    return isRight(run) ? rerun.result.verdict === "accepted" : isRight(rerun);
  };
  if (callIndex > 0 && (await doesBetter(program))) return "call";
  const source = hasState ? withoutDriver(outline, attempt.exercise.function ?? "") : null;
  if (source === null) return null;
  const fresh = await variantOf(failure, source);
  return (await doesBetter(fresh)) ? "driver" : null;
}

/** A function that does not recurse can give a variable from outside it a fresh start, so the fix goes there. */
function leak(
  { attempt, outline }: FailingCase,
  lasting: Lasting[],
): { holders: string[]; line: number | null; startOf: string | null } {
  const entry = outline.functions.find(({ name }) => name === attempt.exercise.function);
  const holders = lasting.map(({ name, line }) => `\`${name}\` (line ${line})`);
  const isAtStart =
    entry &&
    outline.recursiveCalls(entry).length === 0 &&
    (lasting.length > 1 || lasting[0]?.local === false);
  const [start] = stepsIn(entry?.body);
  return isAtStart
    ? { holders, line: (start ?? entry.node).line, startOf: entry.name }
    : { holders, line: lasting[0]?.line ?? null, startOf: null };
}

export async function sharedState(failure: FailingCase): Promise<Suspicion | null> {
  const { attempt, outline, observation, run } = failure;
  const entry = attempt.exercise.function;
  if (entry === null || run.result.verdict === "rule-violation") return null;
  const lasting = lastingVariables(outline, entry, outline.scopesOf(observation.calls));
  const earlier = await pollutedBy(failure, lasting.length > 0);
  if (!earlier) return null;
  const { line, ...facts } = leak(failure, lasting);
  return {
    cause: { topic: "leakedState", ...facts, earlier },
    sure: true,
    line,
    leads: [],
    topics: ["narrowKey", "missingReset", "sharedDefault"],
  };
}

/** The same call twice in a row gives two answers. That shows a leak even where another mistake spoils both. */
export async function changingAnswer(failure: FailingCase): Promise<Proof | null> {
  const { attempt, outline, observation, program, run, runs } = failure;
  const entry = attempt.exercise.function;
  // A leak does no harm unless some case makes a second call.
  if (entry === null || runs.every(({ planned }) => planned.tasks.length === 1)) return null;
  const lasting = lastingVariables(outline, entry, outline.scopesOf(observation.calls));
  if (lasting.length === 0) return null;
  const [task] = run.planned.tasks;
  const twice = planTasks(attempt, [task, task]);
  const { outcome, episodes } = await observe(program, {
    target: twice.target,
    limits: probingLimits(twice, runs),
  });
  const [first, second] = episodes.map(({ returned, printed }) =>
    attempt.exercise.returns === "lines" ? returned + printed.map(({ text }) => text).join("\n") : returned,
  );
  if (outcome.kind !== "finished" || second === undefined || first === second) return null;
  const { line, holders } = leak(failure, lasting);
  return { cause: { topic: "changingAnswer", call: task.name, holders }, line };
}
