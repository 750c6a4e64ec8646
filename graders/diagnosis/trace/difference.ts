import type { Program } from "../../../harness/languages/language.ts";
import { languages } from "../../../harness/languages/registry.ts";
import type { TraceEvent } from "../../../harness/sandbox/trace.ts";
import { allowsNull } from "../../../harness/values/type.ts";
import { probingLimits } from "../../cases/probe.ts";
import { typesOf } from "../../model/exercise-types.ts";
import { valueText } from "../../model/value-text.ts";
import { inWords } from "../../model/value-words.ts";
import type { Call } from "../../tracing/call-tree.ts";
import { callLabel, shownValue } from "../../tracing/call-tree.ts";
import type { Observation } from "../../tracing/observe.ts";
import { observe } from "../../tracing/observe.ts";
import type { FailingCase } from "../failing-case.ts";

/** One thing that a call does. `text` is a call's label, a value, or printed text in quotes. */
export interface Action {
  kind: "call" | "return" | "print" | "crash";
  text: string;
  line: number | null;
}

/** The first point at which the failing run parts from the run of the fixed program. */
export interface Difference {
  /** The call that was running. Null at the top level of a program. */
  call: Call | null;
  /** Its place among the trace's events. */
  event: number;
  did: Action;
  due: Action;
}

/** What the trace cannot show, such as an address, may differ from run to run. */
function keyOf(event: TraceEvent | undefined): string {
  if (!event) return "";
  const facts =
    event.kind === "call" ? [event.name, event.args] : event.kind === "output" ? event.text : event.value;
  return (
    event.kind + JSON.stringify(facts, (key, value) => (key === "shown" && /0x|^</.test(value) ? "" : value))
  );
}

function actionOf(
  event: TraceEvent | undefined,
  { calls, outcome }: Observation,
  { analysis, attempt: { exercise, language } }: FailingCase,
): Action | null {
  const labels = analysis.byRules?.labels ?? [];
  if (!event)
    return outcome.kind === "crashed" ? { kind: "crash", text: "", line: outcome.error.line } : null;
  const { line } = event;
  if (event.kind === "call") {
    const call = calls.find(({ id }) => id === event.call);
    return call ? { kind: "call", text: callLabel(call, labels), line } : null;
  }
  if (event.kind === "output")
    return { kind: "print", text: shownValue(event.text.replace(/(?<=.)\n$/, "")), line };
  if (event.kind !== "return") return null;
  const { returns } = typesOf(exercise);
  // Where null is an answer, as for an empty tree, to return it is more than to end.
  const isAnswer = returns !== "void" && returns !== "lines" && allowsNull(returns);
  const nothing = event.value === null && isAnswer ? valueText(null, exercise.nullName) : "";
  return {
    kind: "return",
    text:
      (event.value ?? null) === null
        ? nothing
        : shownValue(inWords(event.value ?? null, languages[language])),
    line,
  };
}

function observeCase({ attempt, run, runs }: FailingCase, program: Program): Promise<Observation> {
  const request = { target: run.planned.target, limits: probingLimits(run.planned, runs) };
  return observe(program, request, languages[attempt.language]);
}

function partingIndex(events: TraceEvent[], others: TraceEvent[]): number {
  return [...events, undefined].findIndex((event, at) => keyOf(event) !== keyOf(others[at]));
}

/** How many events a program has in the failing case, and how many come before it parts from the failing run. */
export async function countEvents(
  failure: FailingCase,
  program: Program,
): Promise<{ all: number; shared: number }> {
  const { events } = (await observeCase(failure, program)).trace;
  return { all: events.length, shared: Math.max(0, partingIndex(failure.observation.trace.events, events)) };
}

/** Null if the traces do not show where the two part. */
export async function firstDifference(failure: FailingCase, fixed: Program): Promise<Difference | null> {
  const { observation: before, analysis } = failure;
  const after = await observeCase(failure, fixed);
  const [events, dueEvents] = [before.trace.events, after.trace.events];
  const index = partingIndex(events, dueEvents);
  const [did, due] = [actionOf(events[index], before, failure), actionOf(dueEvents[index], after, failure)];
  if (
    index < 0 ||
    // An earlier call of the same case gave the right answer.
    index < (analysis.episode.calls[0]?.start ?? 0) ||
    !did ||
    !due ||
    (did.kind === due.kind && did.text === due.text) ||
    // A pack's stand-in for a default value, or a callback, means nothing to the student.
    [did, due].some(({ text }) => /<ellipsis>|^\(anonymous\)/.test(text))
  )
    return null;
  const call = before.calls.findLast(({ start, end }) => start < index && (end ?? index) >= index) ?? null;
  return { call, event: index, did, due };
}
