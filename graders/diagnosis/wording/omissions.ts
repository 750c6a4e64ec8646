import { withExample } from "./difference.ts";
import { entry } from "./entry.ts";

export interface Block {
  /** Where the statement that ends on the blamed line starts, if that is further up. */
  block?: number;
}

function place(block: number | undefined): string {
  return block === undefined ? "this line" : `the block that starts on line ${block} and ends here`;
}

/** Where a statement is missing. The blamed line is where it belongs. */
export const omissionEntries = {
  missingGuard: entry(
    "missing-base-case",
    (_facts, _, example) =>
      withExample(
        "A special case needs an answer of its own before this line, and nothing catches it.",
        example,
      ),
    "Try the smallest inputs by hand: zero, one, or nothing at all. For which of them does the code from here on not work?",
  ),
  missingException: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample("This `return` is right for some calls, but others need another answer.", example),
    "Compare a call that it gets right with one that it gets wrong. What tells the two apart?",
  ),
  missingElseBranch: entry<{ name: string; test: number }>(
    "wrong-step",
    ({ name, test }, _, example) =>
      withExample(
        `\`${name}\` also needs to change when the condition on line ${test} is false, and nothing changes it then.`,
        example,
      ),
    "Follow a case in which this condition is false. What should the variable hold afterwards?",
  ),
  missingStep: entry<{ like: number }>(
    "wrong-step",
    ({ like }, _, example) =>
      withExample(`The function returns here without doing what line ${like} does for other calls.`, example),
    "Follow a small case that leaves by this `return`. What is still undone at that point?",
  ),
  missingRepeat: entry<{ like: number; side: "before" | "after" } & Block>(
    "wrong-step",
    ({ like, side, block }, _, example) =>
      withExample(
        `What line ${like} does is also needed ${side} ${place(block)}, and nothing does it there.`,
        example,
      ),
    "Follow a small case to this point. What is still undone there?",
  ),
  missingExit: entry<{ loop: number } & Block>(
    "wrong-step",
    ({ loop, block }, _, example) =>
      withExample(
        `The loop on line ${loop} goes on after ${place(block)}, although it should stop there.`,
        example,
      ),
    "What do the later rounds of the loop do to the result that you have here?",
  ),
  goesOn: entry<Block>(
    "missing-return",
    ({ block }, _, example) =>
      withExample(
        `The function goes on after ${place(block)}, although this call should end there.`,
        example,
      ),
    "When a branch is over, the code below it runs. Is that code meant for this call too?",
  ),
  missingRecursion: entry<{ name: string } & Block>(
    "missing-call",
    ({ name, block }) =>
      `${name} takes only one step. After ${place(block)}, no call deals with the rest of the problem.`,
    "When this step is done, which smaller problem is left?",
  ),
  missingHelper: entry<{ name: string } & Block>(
    "wrong-step",
    ({ name, block }, _, example) =>
      withExample(
        `The work of ${name} is needed after ${place(block)}, and nothing calls it there.`,
        example,
      ),
    "Follow a small case to this point. What is still undone there?",
  ),
  missingMark: entry<{ test: number }>(
    "wrong-step",
    ({ test }) =>
      `Nothing marks this place as visited before the calls that start here, so the condition on line ${test} lets them come back to it.`,
    "Two neighbours can each reach the other. How can a call tell that a place has been dealt with?",
  ),
  missingBreak: entry(
    "language-pitfall",
    () => "This `case` does not end after this line. The code of the next `case` runs too.",
    "In a `switch`, what ends a `case`?",
  ),
  neverStarted: entry<{ name: string }>(
    "missing-call",
    ({ name }) => `Nothing calls ${name}, so it never runs. The call that starts it is missing here.`,
    "Defining a function does not run it. Which call starts the work?",
  ),
  missingSign: entry<{ sign: string }>(
    "wrong-result",
    ({ sign }) => `The answer needs ${sign} after what this line adds, and nothing adds it.`,
    "Write the expected answer down. Which of your lines adds each of its characters?",
  ),
  oneStartOnly: entry(
    "missing-call",
    (_facts, _, example) => withExample("This line tries one way to start, but there is a second.", example),
    "List the choices for the very first step. Which of them does this line try?",
  ),
  missingReset: entry<{ name: string }>(
    "shared-state",
    ({ name }) =>
      `When this line starts, \`${name}\` still holds what earlier work left in it. Nothing sets it back first.`,
    "A variable keeps its value until something changes it. What should it hold each time this work begins?",
  ),
  missingUpdate: entry<{ name: string } & Block>(
    "wrong-step",
    ({ name, block }, _, example) =>
      withExample(
        `\`${name}\` needs to change after ${place(block)}, and nothing changes it there.`,
        example,
      ),
    "Follow this variable through a small case. When should it change?",
  ),
  missingStore: entry<{ memo: string }>(
    "repeated-work",
    ({ memo }) =>
      `The function looks for answers in \`${memo}\`, but it returns this one without storing it there.`,
    "A memo saves work only if each answer is put into it before it is returned.",
  ),
  missingEndMark: entry<{ name: string }>(
    "wrong-step",
    ({ name }) =>
      `The loop that ends here writes letters into \`${name}\`, but nothing then marks where the new text ends.`,
    "A text in an array goes on until its end mark. What comes after the last letter that you wrote?",
  ),
};
