import type { Value } from "../../harness/values/value.ts";
import type { Timeline } from "../debugging/timeline.ts";
import { valueText } from "../model/value-text.ts";
import { inWords } from "../model/value-words.ts";
import { type Call, callsOf } from "../tracing/call-tree.ts";
import type { Dice } from "./dice.ts";

/** A step of a run. A call's number is its `id`, and a line's index counts along the timeline's output. */
export type Moment = { kind: "call" | "return"; call: number } | { kind: "output"; index: number };

export interface Question {
  kind: "returns" | "prints" | "next" | "count" | "depth";
  text: string;
  /** Printed lines are parted by line ends. */
  answer: string;
  /** The step that shows the answer. */
  settledAt: Moment;
}

type Run = Pick<Timeline, "trace" | "words">;

const mostPrintedLines = 16;

function textOf(value: Value, { words }: Run): string {
  return valueText(inWords(value, words));
}

/** Unlike a label in the debugger, it is never shortened. */
export function callText({ name, args }: Call, run: Run): string {
  return `${name}(${args.map((value) => textOf(value, run)).join(", ")})`;
}

function printedLines({ trace }: Run): string[] {
  const text = trace.events.map((event) => (event.kind === "output" ? event.text : "")).join("");
  return text.trim() === "" ? [] : text.trimEnd().split("\n");
}

/**
 * The questions that a whole, finished run can answer. `subject` names the run, such as `fork(7)`.
 * A question about printing is left out where the lines are not the program's own words, as with a turtle.
 */
export function questionsAbout(run: Run, subject: string, dice: Dice, asksPrinted = true): Question[] {
  const calls = callsOf(run.trace);
  const [first, last] = [calls[0], calls.at(-1)];
  if (!first || !last) return [];
  const questions: Question[] = [];
  const printed = printedLines(run);
  if (asksPrinted && printed.length > 0 && printed.length <= mostPrintedLines) {
    const settledAt = { kind: "output", index: printed.length - 1 } as const;
    questions.push({
      kind: "prints",
      text: `What does ${subject} print?`,
      answer: printed.join("\n"),
      settledAt,
    });
  }
  // Some languages give null for a function that returns nothing.
  if (first.value !== undefined && first.value !== null) {
    questions.push({
      kind: "returns",
      text: `What does ${callText(first, run)} return?`,
      answer: textOf(first.value, run),
      settledAt: { kind: "return", call: first.id },
    });
  }
  // A call that follows a return is the one that tests understanding.
  const afterReturns = calls.filter((call, index) => index > 0 && call.parent !== calls[index - 1]);
  const next = dice.pick(afterReturns.length > 0 ? afterReturns : calls.slice(Math.min(2, calls.length - 1)));
  const before = next && calls[calls.indexOf(next) - 1];
  if (next && before) {
    questions.push({
      kind: "next",
      text: `Call number ${calls.indexOf(next)} to start is ${callText(before, run)}. Which call starts next?`,
      answer: callText(next, run),
      settledAt: { kind: "call", call: next.id },
    });
  }
  const deepest = calls.reduce((best, call) => (call.depth > best.depth ? call : best));
  return [
    ...questions,
    {
      kind: "count",
      text: "How many calls of the functions shown are made in all? Count the first call too.",
      answer: String(calls.length),
      settledAt: { kind: "call", call: last.id },
    },
    {
      kind: "depth",
      text: "How deep does it go: how many of those calls are open at once, at most? Count the first call too.",
      answer: String(deepest.depth),
      settledAt: { kind: "call", call: deepest.id },
    },
  ];
}

/** Quotes are dropped, and commas and white space only part the words. */
function wordsOf(text: string): string[] {
  return text.replaceAll("−", "-").match(/[()[\]{}]|[^\s,;"'`“”‘’()[\]{}]+/g) ?? [];
}

/** Null if the answer is right. Otherwise the step that settles it: for printing, the first line that differs. */
export function checkAnswer({ kind, answer, settledAt }: Question, given: string): Moment | null {
  const typed = wordsOf(given);
  if (typed.join(" ") === wordsOf(answer).join(" ")) return null;
  if (kind !== "prints") return settledAt;
  let place = 0;
  const index = answer.split("\n").findIndex((line) => wordsOf(line).some((word) => word !== typed[place++]));
  return index < 0 ? settledAt : { kind: "output", index };
}
