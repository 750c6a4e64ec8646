import { entry } from "./entry.ts";
import { ownResult } from "./recursion.ts";

/** What the runs or the source show by themselves, where no edit fixes the program. */
export const evidenceEntries = {
  faultyBaseAnswer: entry<{ example: string }>(
    "wrong-base-case",
    ({ example }) => `${example} That answer comes from this line, with no further call.`,
    "Work out by hand what this call must return. Can this line give that, or is some of the problem still left?",
  ),
  faultyStep: entry<{ example: string; inner: string }>(
    "wrong-result",
    ({ example, inner }) => `${example} ${inner} This line builds the wrong answer from that.`,
    "Is the inner call given the smaller problem that you need? If it is, what turns its result into the answer of this call?",
  ),
  faultyStop: entry<{ example: string; code: string }>(
    "wrong-base-case",
    ({ example, code }) =>
      `${example} It makes no further call. If it went the other way at \`${code}\`, its answer would be right.`,
    "A base case may take only the calls that it can answer in full. Work out this condition by hand for that call.",
  ),
  faultyCondition: entry<{ example: string; code: string }>(
    "wrong-step",
    ({ example, code }) => `${example} If it went the other way at \`${code}\`, its answer would be right.`,
    "Work out this condition by hand for that call. Which calls should it pick out?",
  ),
  runsOffEnd: entry<{ call: string }>(
    "missing-return",
    ({ call }) =>
      `${call} meets no \`return\`. It runs on past this line to the end of the function, so it gives no answer.`,
    ownResult,
  ),
  wrongType: entry<{ call: string; value: string; made: string; due: string }>(
    "wrong-result",
    ({ call, value, made, due }) =>
      `${call} returns ${value} here. That is ${made}, and the answer must be ${due}.`,
    "Two values can look alike and be of different types. Which type does the exercise ask for?",
  ),
  unguardedEmpty: entry<{ call: string; name: string; complaint: string }>(
    "missing-base-case",
    ({ call, name, complaint }) =>
      `In ${call}, \`${name}\` is empty, and nothing checks for that before this line. So it crashes: ${complaint}`,
    "What is the answer when there is nothing to work on? The function must give it before it looks inside.",
  ),
  revisits: entry<{ round: string[]; marksLate: boolean }>(
    "no-progress",
    ({ round, marksLate }) =>
      `The calls go round in a circle: ${round.join(" → ")}. ${marksLate ? "This line marks a place only after the calls, which is too late." : "Before the calls that start here, nothing marks the place as visited."}`,
    "A search that can step back to where it came from must remember where it has been.",
  ),
  unsetVariable: entry<{ name: string; at: number }>(
    "wrong-start",
    ({ name, at }) =>
      `\`${name}\` gets no first value here, and line ${at} uses it before anything gives it one.`,
    "A local variable starts with whatever was in memory. Which first value is right for every input?",
  ),
};
