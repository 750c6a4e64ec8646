import { withExample } from "./difference.ts";
import { entry } from "./entry.ts";

/** A branch or an exit that is taken at the wrong times. */
export const branchEntries = {
  misnested: entry<{ noun: string; line: number; belongs: "inside" | "after" }>(
    "wrong-step",
    ({ noun, line, belongs }) =>
      `This statement is ${belongs === "inside" ? "outside" : "inside"} the ${noun} on line ${line}, so it runs at the wrong times.`,
    "Indentation, or braces, decide which statements belong together. When should this one run?",
  ),
  askedTooEarly: entry<{ first: string; second: string; line: number }>(
    "move-order",
    ({ first, second, line }, _, example) =>
      withExample(
        `When \`${first}\` and \`${second}\` are both true, this branch runs. The branch on line ${line} is then skipped.`,
        example,
      ),
    "Only the first true condition in a chain counts. Which one should win when both are true?",
  ),
  wrongChoice: entry(
    "wrong-step",
    (_facts, _, example) =>
      example?.condition
        ? `${example.call} takes the wrong branch, because ${example.condition}. ${example.sentence.replace(example.call, "It")}`
        : withExample("This condition sends some calls down the wrong branch.", example),
    "Work one small case by hand, and note which branch each call should take. Look closely at the values on the boundary.",
  ),
  earlyReturn: entry(
    "wrong-step",
    () => "The function returns here, so the statements after this call never run.",
    "A call that returns is over. Only the last thing that it has to do can be returned.",
  ),
  skipsWork: entry(
    "wrong-step",
    (_facts, _, example) => withExample("This statement skips work that is still needed.", example),
    "Follow the failing case to this line. Which statements does it then leave out?",
  ),
  leavesLoop: entry(
    "wrong-step",
    () => "This `return` ends the whole call, so the later rounds of the loop never run.",
    "To skip one choice is not the same as to give up on all the others.",
  ),
  openElse: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample("This `else` takes every call that is left, but some of them must skip it.", example),
    "List the cases that reach this branch. Does each of them need what it does?",
  ),
  closedElse: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample(
        "Some calls need this branch, but meet neither this condition nor those before it.",
        example,
      ),
    "List the cases that can reach these conditions. Which one does none of them cover?",
  ),
  needlessCondition: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample(
        "This condition holds back a step that is needed when the condition is false too.",
        example,
      ),
    "Follow the failing case to this line. What is lost when the step is skipped?",
  ),
  unreachable: entry(
    "wrong-step",
    () =>
      "Nothing after this `return` in the same block can ever run, and that includes every recursive call.",
    "Indentation, or braces, decide which statements belong to an `if`. Which belong to the base case, and which to all other calls?",
  ),
  returnInLoop: entry(
    "wrong-step",
    () => "This `return` is inside the loop, so the function ends in the loop's first round.",
    "A call that returns is over, whatever its loops had still to do.",
  ),
  untestedResult: entry<{ name: string }>(
    "wrong-step",
    ({ name }) =>
      `This line returns even if \`${name}\` says that this choice led nowhere. So the loop never tries the other choices.`,
    "When is the search over, and when must the loop go on?",
  ),
  runsInEveryCall: entry<{ call: number }>(
    "wrong-step",
    ({ call }, _, example) =>
      withExample(
        `This line also runs once the call on line ${call} is over. It is meant only for the calls that skip that line.`,
        example,
      ),
    "When an inner call ends, its caller goes on with the next statement. Which calls should reach this one?",
  ),
  needlessElse: entry<{ line: number }>(
    "wrong-step",
    ({ line }) => `This branch is skipped whenever the one on line ${line} runs, but some calls need both.`,
    "Is there a call that must do what both branches do?",
  ),
  missingElse: entry<{ line: number }>(
    "wrong-step",
    ({ line }) =>
      `This \`if\` is checked even when the one on line ${line} has just run, so one call can take both branches.`,
    "Which of these branches exclude each other? Say so in the code.",
  ),
  unguardedStep: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample("This statement also runs at times when it should be skipped.", example),
    "Follow the failing case to this line. What must be true for this step to be needed?",
  ),
  testForLoop: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample(
        "This `if` takes its step only once, but sometimes the step is needed several times in a row.",
        example,
      ),
    "After the step, can the condition still be true? What should happen then?",
  ),
};
