import { type PlannedCase, planTasks } from "../../cases/plan.ts";
import { probe } from "../../cases/probe.ts";
import { type CaseRun, isRight } from "../../cases/run-case.ts";
import { tracedArguments } from "../../referees/traced-arguments.ts";
import type { Call } from "../../tracing/call-tree.ts";
import { type FailingCase, traceFailure } from "../failing-case.ts";
import { knownCalls, problemSize } from "./known-calls.ts";

const mostKnownCalls = 20;
const mostCases = 10;
/** Of all the traces together. Recording an event costs far more than a step. */
const mostEvents = 4000;

/** One call of the exercise's function whose right answer is known, traced by itself. */
export interface Sample extends FailingCase {
  call: Call;
  isRight: boolean;
}

async function sampleOf(failure: FailingCase, run: CaseRun): Promise<Sample | null> {
  const traced = await traceFailure(failure, failure.outline, run);
  const [call] = traced.analysis.episode.calls;
  return call ? { ...traced, call, isRight: isRight(run) } : null;
}

/** The inner call that went wrong first, as a case of its own. */
function innerCase({ attempt, analysis: { blamed }, call }: Sample): PlannedCase[] {
  const isOwn = blamed && blamed !== call && blamed.identity === call.identity;
  const args = isOwn && tracedArguments(attempt).written(blamed.args);
  const task = args && attempt.kind.knownTask?.(attempt.exercise, { args });
  return task ? [planTasks(attempt, [task])] : [];
}

function sizeOf({ tasks }: PlannedCase): number {
  return problemSize(tasks[0].args);
}

async function gather(failure: FailingCase): Promise<Sample[]> {
  const { attempt, program, run, runs } = failure;
  const cases = runs.filter(({ planned }) => planned.small && !planned.hidden).slice(0, mostCases);
  const waiting = [
    ...[run, ...cases].map(({ planned }) => planTasks(attempt, [planned.tasks[0]])),
    ...knownCalls(attempt, mostKnownCalls).filter(({ small }) => small),
  ].sort((a, b) => sizeOf(a) - sizeOf(b));
  const samples = new Map<string, Sample | null>();
  let events = 0;
  for (const [index, planned] of waiting.entries()) {
    if (samples.has(planned.name) || events > mostEvents) continue;
    const tried = await probe(program, planned, runs);
    // The trace of a runaway is long, and says nothing about any one answer.
    const sample = tried.report.outcome.kind === "stopped" ? null : await sampleOf(failure, tried);
    samples.set(planned.name, sample);
    events += sample?.observation.trace.events.length ?? 0;
    // It comes next, so that the bound does not leave out the smallest failing call.
    if (sample) waiting.splice(index + 1, 0, ...innerCase(sample));
  }
  const traced = [...samples.values()].filter((each) => each !== null);
  return traced.sort((a, b) => sizeOf(a.run.planned) - sizeOf(b.run.planned));
}

const gathered = new WeakMap<FailingCase, Promise<Sample[]>>();

/** The visible small cases and some known calls, smallest first. Empty for a whole program. */
export function sampledCalls(failure: FailingCase): Promise<Sample[]> {
  if (failure.attempt.exercise.function === null || failure.analysis.byRules) return Promise.resolve([]);
  const samples = gathered.get(failure) ?? gather(failure);
  gathered.set(failure, samples);
  return samples;
}
