import { counted } from "../../model/text.ts";
import { withExample } from "./difference.ts";
import { entry, type OnLine } from "./entry.ts";

const pairUp =
  "Write the function's parameters above this call's arguments, and check each pair: is this what the smaller problem needs there?";

const downAndBack =
  "What stands before a recursive call happens on the way down, and what stands after it happens on the way back.";

/** What can be wrong with the recursive step. */
export const stepEntries = {
  notASize: entry<OnLine & { call: string; name: string }>(
    "swapped-arguments",
    ({ line, call, name }, at) =>
      `${at("call", line)} becomes ${call}, so \`${name}\` is given something that is no size.`,
    pairUp,
  ),
  wrongArguments: entry(
    "swapped-arguments",
    (_facts, _, example) => withExample("This call passes a wrong value for one of its parameters.", example),
    pairUp,
  ),
  missingArgument: entry<{ given: number; name: string; parameter: string }>(
    "missing-argument",
    ({ given, name, parameter }) =>
      `This call passes only ${counted(given, "argument")}, so it gives ${name} no value for \`${parameter}\`.`,
    "A call inherits nothing from its caller. It must be given every value that it needs, even one that stays the same.",
  ),
  wrongSubproblem: entry(
    "wrong-step",
    (_facts, _, example) => withExample("This line gives the next call the wrong problem to solve.", example),
    "Suppose that the inner call is right for whatever it is given. Which smaller problem's answer do you need, to build yours?",
  ),
  wrongStart: entry(
    "wrong-start",
    (_facts, _, example) => withExample("This line starts the work from a wrong value.", example),
    "What is the answer when there is nothing yet to add to it? Which positions are the first and the last?",
  ),
  noStartingValue: entry<{ name: string }>(
    "wrong-start",
    ({ name }) =>
      `\`${name}\` is used before it is given a value. Until then it holds whatever was in memory.`,
    "A variable inside a function does not start at 0. What should it hold before anything is added to it?",
  ),
  startsUndefined: entry<{ name: string }>(
    "wrong-start",
    ({ name }) =>
      `\`${name}\` gets no first value here, so it starts as \`undefined\`. That is not a number.`,
    "A variable does not start at 0. What should it hold before anything is added to it?",
  ),
  addsNothing: entry(
    "wrong-result",
    (_facts, _, example) => withExample("This line leaves out this call's own part of the answer.", example),
    "The inner call answers only the smaller problem. What must this call add to that?",
  ),
  sharedList: entry<{ name: string }>(
    "shared-list",
    ({ name }) =>
      `This line uses the list \`${name}\` itself, and not a copy of it. When one part of the code changes that list later, the other sees the change too.`,
    "Storing or passing a list does not copy it. Which list must stay as it is now?",
  ),
  copiedOnlyOutside: entry<{ code: string }>(
    "shared-list",
    ({ code }) =>
      `\`${code}\` makes a new list, but its rows are still the same rows. A change to one of them changes the first grid too.`,
    "A grid is a list of lists. Which of those lists must be new?",
  ),
  keptColumns: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample("This line takes rows off the grid, but each row keeps all its columns.", example),
    "Draw the smaller grid. What must happen to each of its rows?",
  ),
  unextendedAnswers: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample(
        "This line uses the answers to the smaller problem as they are. Each of them needs a change first.",
        example,
      ),
    "Take one item of the smaller problem's answer. What must that item become in this call's answer?",
  ),
  wrongSideFirst: entry(
    "wrong-step",
    (_facts, _, example) => withExample("This line takes its piece from the wrong end.", example),
    "At which end can you deal with a piece without knowing how long the rest is?",
  ),
  calledTwice: entry<{ code: string; first: number }>(
    "wrong-step",
    ({ code, first }) =>
      `\`${code}\` is called on line ${first}, and this is a second call. It does all its work again, such as reading, printing or changing a list.`,
    "Each time a call is written, it runs again. How can you use one result twice?",
  ),
  wholePair: entry<{ name: string }>(
    "wrong-result",
    ({ name }) => `${name} returns two values together. This line uses both, where it needs only one.`,
    "Which of the two values is the one that you need here?",
  ),
  singleForPair: entry<{ line: number }>(
    "wrong-base-case",
    ({ line }) => `This line returns one value, but line ${line} returns two. The caller expects two.`,
    "Every `return` of a function must give the same sort of answer.",
  ),
  searchesFromFront: entry<{ code: string }>(
    "wrong-step",
    ({ code }, _, example) =>
      withExample(
        `\`${code}\` searches from the very start, so it can find a match that comes too early.`,
        example,
      ),
    "Look up how to tell a search where to start.",
  ),
  wrongUndo: entry<{ choice: number }>(
    "missing-undo",
    ({ choice }) =>
      `Line ${choice} makes a choice for this call. This line must take it back, but it does not restore the value from before the choice.`,
    "Write down the value before the choice, and after this line. They must be the same.",
  ),
  oneLevelOnly: entry<{ code: string }>(
    "missing-call",
    ({ code }, _, example) =>
      withExample(
        `With \`${code}\`, this line goes only one level down. That part can have parts of its own, and no call deals with them.`,
        example,
      ),
    "An inner part is a smaller problem of the same kind. What solves such a problem?",
  ),
  reachedTwice: entry(
    "wrong-step",
    () =>
      "Every cell makes both calls. So some cells are reached by more than one route, and count more than once.",
    "Draw the calls for a grid of two rows and two columns. How often is the last cell reached?",
  ),
  wrongEnd: entry(
    "move-order",
    (_facts, _, example) =>
      withExample("This line puts the new piece at the end, which is the wrong place for it.", example),
    "Look at what is already there when this line runs. Does the new piece come before that, or after it?",
  ),
  wrongBound: entry(
    "wrong-step",
    (_facts, _, example) => withExample("This loop goes over the wrong values.", example),
    "Write down the first and the last value that the loop takes in a small case. Which should they be?",
  ),
  needlessStatement: entry<{ prints: boolean }>(
    "wrong-step",
    ({ prints }, _, example) =>
      prints && example?.did === "print"
        ? `This statement prints something that is no part of the answer. ${example.sentence}`
        : `This statement ${prints ? "prints something" : "does something"} that is no part of the answer.`,
    "Say in words what one call has to do, then match each statement to a part of that sentence.",
  ),
  needlessCall: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample("This line makes a call, where the answer needs only something printed.", example),
    downAndBack,
  ),
  wrongCallee: entry<{ name: string }>(
    "wrong-step",
    ({ name }, _, example) =>
      withExample(`This line calls ${name}, which is the wrong function for this step.`, example),
    "Say in one sentence what each of your functions does. Which of them does this step need?",
  ),
  missingUndo: entry<{ choice: number }>(
    "missing-undo",
    ({ choice }) =>
      `Line ${choice} makes a choice for this call, and nothing takes it back after the call. So the next choice starts from what this one left behind.`,
    "All the calls work on the same data. Each must leave it as it found it: choose, explore, then take the choice back.",
  ),
  lacksPrint: entry<{ side: "before" | "after" }>(
    "wrong-step",
    ({ side }) =>
      `A line is printed only ${side === "after" ? "before" : "after"} this call. The answer has that line ${side} this call's lines too.`,
    downAndBack,
  ),
  lacksCall: entry(
    "missing-call",
    () => "The answer holds the smaller problem's answer twice, and your function calls itself only once.",
    "Look for the answer to the next smaller case inside this one. How often does it appear, and where?",
  ),
  wrongOrder: entry<{ lines: [number, number] }>(
    "move-order",
    ({ lines }, _, example) =>
      withExample(
        `The parts are all there, but they happen in the wrong order. Look at lines ${lines[0]} to ${lines[1]}.`,
        example,
      ),
    downAndBack,
  ),
  wrongResult: entry(
    "wrong-result",
    (_facts, _, example) => withExample("This line works out a wrong value.", example),
    "Suppose that the inner calls are right. Take one small case, write down what they give, and work out what turns that into your answer.",
  ),
  lacksBranch: entry(
    "missing-call",
    (_facts, _, example) =>
      withExample("This step leaves out one of the smaller problems that its answer depends on.", example),
    "List every choice that this call has. Each choice leaves a smaller problem. Does each get a call?",
  ),
  leftovers: entry<{ loop: number }>(
    "wrong-result",
    ({ loop }, _, example) =>
      withExample(
        `The loop on line ${loop} stops when one list runs out. This \`return\` loses what the other list still holds.`,
        example,
      ),
    "Follow the loop on two short lists. Which items has it not taken when it ends?",
  ),
  pastTheMiddle: entry(
    "wrong-base-case",
    () =>
      "Each step deals with both ends at once, but this condition lets the steps go on past the middle. So every pair is dealt with twice.",
    "Follow a list of four items. After how many steps is the work done?",
  ),
  unlinkedResult: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample(
        "This line returns only the part that the inner call worked on, so the current node is lost.",
        example,
      ),
    "The inner call gives the new form of one part. Where does that part belong, and what is the whole?",
  ),
  storedNotReturned: entry(
    "missing-return",
    (_facts, _, example) =>
      withExample("This line has the answer, but it only stores it, and the function goes on.", example),
    "What do the later statements, or the later rounds of a loop, do to this value?",
  ),
  returnsOnePart: entry<{ name: string }>(
    "wrong-result",
    ({ name }, _, example) =>
      withExample(
        `This \`return\` ends the call with only one part of the answer, before \`${name}\` is complete.`,
        example,
      ),
    "A call that returns is over. What else belongs to its answer?",
  ),
  missingTwin: entry(
    "wrong-step",
    (_facts, _, example) =>
      withExample(
        "This deals with one side of the problem, and nothing does the same for the other side.",
        example,
      ),
    "The two sides play the same part. Whatever one of them needs, the other needs too.",
  ),
  missingTwinCall: entry(
    "missing-call",
    (_facts, _, example) =>
      withExample(
        "This call deals with one side of the problem. No call deals with the other side.",
        example,
      ),
    "The two sides play the same part. Whatever one of them needs, the other needs too.",
  ),
  nestedList: entry<{ name: string }>(
    "wrong-result",
    ({ name }, _, example) =>
      withExample(
        `This line adds a whole list to \`${name}\` as one item, and not each of its items.`,
        example,
      ),
    "The inner call returns a list. Look up how to add all the items of one list to another.",
  ),
};
