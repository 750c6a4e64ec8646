import { counted, listed } from "../../model/text.ts";
import { shortText } from "../../model/value-text.ts";
import { entry } from "./entry.ts";

const exactText =
  "The text is compared character by character. Put your line under the expected one, and read them together.";
const freshStart =
  "What belongs to one use of the function must be made anew for each use. A global, a static variable or a Python default value is made only once. A memo may last, if its key holds all that the answer depends on.";
const handOver = "Only what is printed, returned or yielded can be judged.";

const signNames: Record<string, string> = {
  ",": "a comma",
  '"': "a quotation mark",
  " ": "a space",
  "\n": "a line break",
  "\t": "a tab",
};

function named(text: string): string {
  return signNames[text] ?? shortText(text);
}

/** What can be wrong with the output as a whole. */
export const outputEntries = {
  wording: entry<{ actual: string; expected: string }>(
    "wording",
    ({ actual, expected }) =>
      `This writes ${JSON.stringify(actual)} where the exercise asks for ${JSON.stringify(expected)}.`,
    exactText,
  ),
  wrongLiteral: entry<{ made: string; due: string }>(
    "wording",
    ({ made, due }) => {
      if (!made) return `This line leaves out ${named(due)}, which the exercise asks for.`;
      if (!due) return `This line prints ${named(made)}, which the expected text does not have there.`;
      return `This line prints ${named(made)} where the exercise asks for ${named(due)}.`;
    },
    exactText,
  ),
  numberFormat: entry<{ made: string; due: string; decimals: number }>(
    "wording",
    ({ made, due, decimals }) =>
      `This line prints a number as ${made}. The exercise shows it with ${decimals > 0 ? counted(decimals, "decimal") : "zeros in front"}, as in ${due}.`,
    "A format can say how many digits or decimals to show. Decimals also need a type that holds fractions.",
  ),
  wholeList: entry<{ text: string }>(
    "wording",
    ({ text }) =>
      `This line prints a whole list at once, which comes out as ${shortText(text)}. The answer has no brackets.`,
    "Print the items themselves, and put between them what the expected text has.",
  ),
  neverPrinted: entry<{ name: string }>(
    "no-output",
    ({ name }) => `This line calls ${name}, but nothing prints or keeps the result that it returns.`,
    "Returning a value does not show it. This exercise judges only what your program prints.",
  ),
  missingLineEnd: entry("wording", () => "A line break is missing after this line.", exactText),
  runTogether: entry(
    "wording",
    () => "The answer is right, but what should be separate lines comes out as one.",
    "Each line of the answer must end with a line break.",
  ),
  missingLine: entry<{ expected: string }>(
    "wording",
    ({ expected }) =>
      `The answer is right, but the exercise also asks for ${expected ? `the line ${JSON.stringify(expected)}` : "a blank line"}.`,
    exactText,
  ),
  extraOutput: entry<{ text: string; others?: number[] }>(
    "extra-output",
    ({ text, others = [] }) =>
      `This writes ${text.trim() ? JSON.stringify(text) : "a blank line"}, which is no part of the answer.${others.length > 0 ? ` The same goes for what is printed on line${others.length > 1 ? "s" : ""} ${listed(others.map(String))}.` : ""}`,
    "Print only what the exercise asks for. A line that starts with DEBUG: is shown to you and never judged.",
  ),
  emptyFunction: entry<{ name: string }>(
    "no-output",
    ({ name }) => `${name} does nothing yet.`,
    "Start with the smallest case, and get that one right before the others.",
  ),
  neverShown: entry(
    "no-output",
    () => "This line builds the text, but nothing prints it or returns it.",
    handOver,
  ),
  neverCalled: entry<{ name: string }>(
    "no-output",
    ({ name }) => `The file defines ${name}, but nothing calls it.`,
    "This exercise runs your file as a whole program. Defining a function does not run it.",
  ),
  noOutput: entry(
    "no-output",
    () => "The code runs to its end without printing or returning an answer.",
    handOver,
  ),
  unreadOutput: entry(
    "no-output",
    () => "The code gives some text, but none of it can be read as an answer.",
    exactText,
  ),
  cachedPrinting: entry(
    "shared-state",
    () => "A cached function runs only once for the same arguments, so each later call prints nothing.",
    "A cache remembers what a function returns, not what it prints.",
  ),
  leakedState: entry<{ holders: string[]; earlier: "call" | "driver"; startOf: string | null }>(
    "shared-state",
    ({ holders, earlier, startOf }) =>
      `The function is right on a fresh start, but ${holders.join(" or ") || "something"} keeps its value between calls, and still holds what ${earlier === "call" ? "the call before" : "your own test call"} left in it.${
        startOf
          ? ` Nothing resets it when ${startOf} starts.`
          : holders.length === 1
            ? " It gets its first value only once."
            : ""
      }`,
    freshStart,
  ),
  changingAnswer: entry<{ call: string; holders: string[] }>(
    "shared-state",
    ({ call, holders }) =>
      `${call} gives another answer when it is called a second time. ${holders.join(" or ")} keeps its value between calls, and still holds what the first call left in it.`,
    freshStart,
  ),
  missingSeparator: entry<{ name: string }>(
    "wording",
    ({ name }) => `This line prints the right values, but ${name} is missing beside them.`,
    exactText,
  ),
  missingJoint: entry<{ name: string }>(
    "wording",
    ({ name }) => `This line adds a piece to the text, but ${name} is missing between the pieces.`,
    exactText,
  ),
  wrongSeparator: entry<{ name: string | null }>(
    "wording",
    ({ name }) =>
      `This line prints the right values, but ${name ? `${name} must follow them` : "what it puts after them is wrong"}.`,
    exactText,
  ),
  keptInGlobal: entry<{ name: string; entry: string }>(
    "no-output",
    ({ name, entry: called }) =>
      `This line puts the answer in \`${name}\`, but ${called} neither prints \`${name}\` nor returns it. The exercise calls only ${called}, so what the rest of the file prints does not count.`,
    handOver,
  ),
  emptyList: entry(
    "no-output",
    () => "The function returns an empty list in every case.",
    "Follow the smallest case. Where would the first item come from?",
  ),
};
