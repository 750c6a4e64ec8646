import type { Value } from "../../../harness/sandbox/signature.ts";
import { holdsTag } from "../../../harness/values/value.ts";
import type { AttemptWithKind } from "../../cases/kind.ts";
import { callsOf } from "../../model/calls.ts";
import type { Exercise, Json } from "../../model/exercise.ts";
import { typesOf } from "../../model/exercise-types.ts";
import { counted, listed } from "../../model/text.ts";
import { shortened, valueText } from "../../model/value-text.ts";
import { inWords } from "../../model/value-words.ts";
import { readWritten } from "../../model/written-values.ts";
import { firstDifference } from "../../referees/compare-values.ts";
import { JudgedOutput } from "../../referees/judged-output.ts";
import { knownAnswer, questionKey } from "../../referees/solution-tasks.ts";
import { tracedArguments } from "../../referees/traced-arguments.ts";
import type { Call } from "../../tracing/call-tree.ts";
import type { Episode, WrittenLine } from "../../tracing/observe.ts";
import type { Contract } from "./contract.ts";

/** Judging a call's lines costs as much as they are long, and each line belongs to all the calls around it. */
const mostJudgedLines = 200_000;

/** Each look-up of an answer reads all that are known. */
const mostCalls = 2000;

/** In characters. Longer lines are counted instead. */
const mostQuoted = 50;

/** Null for a value that is not a whole list of lines. */
export function returnedLines(value: Value | undefined): string[] | null {
  if (value === undefined || value === null) return [];
  if (typeof value === "string") return value.split("\n");
  if (!Array.isArray(value)) return null;
  return value.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
}

function isOpaque(value: Value | undefined): boolean {
  return value !== undefined && holdsTag(value, "shown");
}

/** The exercise's function, and a helper to which it passes just its own arguments. */
function solvers({ calls }: Episode, count: number): Map<string, Call> {
  const [entry] = calls;
  const asked = JSON.stringify(entry?.args.slice(0, count));
  // In `show(1, 1)` for the question 1, the first 1 may be a counter and the second the question.
  const isAmbiguous = ({ args }: Call): boolean =>
    count === 1 && args.slice(count).some((each) => each === entry?.args[0]);
  const delegates = entry?.children.filter(
    (call) =>
      call.children.length > 0 &&
      !isAmbiguous(call) &&
      JSON.stringify(call.args.slice(0, count)) === asked &&
      JSON.stringify(call.value) === JSON.stringify(entry.value),
  );
  return new Map([...(delegates ?? []), ...(entry ? [entry] : [])].map((call) => [call.identity, call]));
}

function valueContract(exercise: Exercise, call: Call, args: Json[]): Omit<Contract, "size"> | null {
  const known = knownAnswer(exercise, { args });
  const { returns, records } = typesOf(exercise);
  // A trace does not show what a call did to its arguments, nor how it failed.
  if (!known || known.throws || returns === "void" || returns === "lines") return null;
  const show = (value: Value): string => shortened(valueText(inWords(value, call.words), exercise.nullName));
  const answer = readWritten(known.answer, returns, records);
  const words = `return ${show(answer)}`;
  const { value } = call;
  // C has no truth values of its own.
  const result = typeof answer === "boolean" && (value === 0 || value === 1) ? value === 1 : value;
  if (call.end === null || (isOpaque(value) && typeof answer !== "number"))
    return { words, status: "unknown" };
  if (!firstDifference(result ?? null, answer, returns, { ...exercise, records }))
    return { words, status: "kept" };
  return { words, status: "broken", breach: `it returns ${value === undefined ? "nothing" : show(value)}` };
}

function quoted(lines: string[]): string {
  return listed(lines.map((line) => `“${line}”`));
}

function describeLines(lines: string[]): string {
  if (lines.length === 0) return "no output";
  const shown = quoted(lines);
  if (shown.length > mostQuoted) return counted(lines.length, "line");
  return `${lines.length === 1 ? "the line" : "the lines"} ${shown}`;
}

function linesBreach(expected: string[], made: string[]): string {
  const told = describeLines(made);
  // Two long answers may differ in more than their number of lines can say.
  if (told !== describeLines(expected)) return `it produces ${told}`;
  return `it produces ${made.length === 1 ? "a different one" : "different ones"}`;
}

function linesContract(
  { exercise, kind }: AttemptWithKind,
  args: Json[],
  made: string[] | null,
): Omit<Contract, "size"> | null {
  const task = kind.knownTask?.(exercise, { args });
  if (!task || task.throws) return null;
  const expected = [...task.expectedLines()];
  const words = `produce ${describeLines(expected)}`;
  if (!made) return { words, status: "unknown" };
  const output = new JudgedOutput((_, source) => task.createReferee(source));
  output.stdout(new TextEncoder().encode(made.join("\n")));
  const isRight = output.ruling(0).verdict !== "wrong-answer" || (expected.length === 0 && made.length === 0);

  return isRight
    ? { words, status: "kept" }
    : { words, status: "broken", breach: linesBreach(expected, made) };
}

/** Holds the calls whose answer is known, from the cases or from the solution's own calls, to that answer. */
export function knownContracts(
  attempt: AttemptWithKind,
  episode: Episode,
  judged: WrittenLine[],
): Map<Call, Contract> {
  const { exercise } = attempt;
  const traced = tracedArguments(attempt);
  const { count } = traced;
  const firstCalls = exercise.function === null ? new Map<string, Call>() : solvers(episode, count);
  const inPlace = judged === episode.printed || episode.yielded.length > 0;
  const [entry] = episode.calls;
  const madeInside =
    judged.some(({ origins }) => origins[0].call !== entry) ||
    episode.calls.every(({ value }) => value === undefined);
  const contracts = new Map<Call, Contract>();
  const answered = new Set([...callsOf(exercise.cases), ...exercise.oracle].map(questionKey));
  let budget = mostJudgedLines;
  const linesOf = (call: Call): string[] | null => {
    budget -= judged.length;
    const { start, end } = call;
    if (end === null || budget < 0) return null;
    if (call === entry) return judged.map(({ text }) => text);
    if (!inPlace || !madeInside)
      return call.args.length > count || isOpaque(call.value) ? null : returnedLines(call.value);
    return judged.filter(({ origins: [{ event }] }) => start < event && event < end).map(({ text }) => text);
  };
  for (const call of episode.calls.slice(0, mostCalls)) {
    const extras = firstCalls.get(call.identity)?.args.slice(count);
    // A further argument may be a memo, but one that changes, such as a running total, changes the question.
    const sameQuestion =
      extras &&
      call.args
        .slice(count)
        .every((value, index) => value === extras[index] || (isOpaque(value) && !Array.isArray(value)));
    if (!sameQuestion) continue;
    const args = traced.written(call.args);
    if (!args || !answered.has(questionKey({ args }))) continue;
    const contract =
      exercise.returns !== "lines"
        ? valueContract(exercise, call, args)
        : linesContract(attempt, args, linesOf(call));
    if (contract)
      contracts.set(call, { ...contract, size: (call.end ?? Number.POSITIVE_INFINITY) - call.start });
  }
  return contracts;
}
