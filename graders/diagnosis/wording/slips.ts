import { clipped } from "../../model/text.ts";
import { withExample } from "./difference.ts";
import { entry } from "./entry.ts";

const linkIdea =
  "Draw the nodes of a small case with their arrows. Where should each arrow point at the end?";

/** Where one line has the right idea, and overlooks a part of its job. */
export const slipEntries = {
  uncheckedNeighbour: entry<{ code: string }>(
    "wrong-step",
    ({ code }) => `This condition uses \`${clipped(code, 60)}\` without first checking that it exists.`,
    "The first item has nothing before it, and the last has nothing after it. What does this condition do there?",
  ),
  noLowerBound: entry<{ names: string[] }>(
    "wrong-base-case",
    ({ names }) =>
      `This condition checks that ${names.map((name) => `\`${name}\``).join(" and ")} are not too large. Nothing checks that they are not below 0.`,
    "A grid has four edges. What happens to a step up from the top row?",
  ),
  checkedTooLate: entry<{ code: string }>(
    "wrong-step",
    ({ code }) => `This condition works out \`${clipped(code, 60)}\` before it checks that the place exists.`,
    "The parts of a condition are worked out from left to right. Which must come first?",
  ),
  changesSlice: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` is a copy of that part of the list. This call changes only the copy.`,
    "How can the next call know which part to work on, and still have the list itself?",
  ),
  unsetLink: entry<{ code: string }>(
    "wrong-result",
    ({ code }) => `Nothing sets the new node's link \`${code}\` before this line returns.`,
    linkIdea,
  ),
  oldLinkKept: entry<{ code: string }>(
    "wrong-result",
    ({ code }) =>
      `When this line returns, \`${code}\` still points to its old neighbour. That neighbour now points back, so the two make a circle.`,
    linkIdea,
  ),
  resultBesideLink: entry<{ code: string }>(
    "wrong-result",
    ({ code }) => `This line stores the result in a variable. The link \`${code}\` stays as it was.`,
    linkIdea,
  ),
  valueForNode: entry<{ code: string }>(
    "wrong-result",
    ({ code }) => `This line stores the plain value \`${code}\` in a link. A link must point to a node.`,
    linkIdea,
  ),
  reusedNode: entry<{ code: string }>(
    "shared-list",
    ({ code }) =>
      `This line gives the node \`${code}\` a second name, and makes no new node. So a later line changes the nodes that you were given.`,
    "An assignment never copies a node. How do you make a new one with the same value?",
  ),
  readOrder: entry(
    "move-order",
    () => "The values of the input are read in the wrong order here.",
    "Put the input of a small case beside your code. Which value does each variable get?",
  ),
  lostZeros: entry(
    "wrong-result",
    () =>
      "This line writes a group of digits as a plain number. The zeros at the front of the group are lost.",
    "The number 7 has one digit, even if it came from 007. Look up how to write a number with a fixed width.",
  ),
  firstChoiceOnly: entry(
    "wrong-step",
    () =>
      "This `return` hands back whatever the first choice that fits leads to. The loop never gets to try the later choices.",
    "A choice can fit now and still lead nowhere. For which result of the call should the loop go on?",
  ),
  overwrittenResult: entry<{ name: string }>(
    "wrong-result",
    ({ name }, _, example) =>
      withExample(`This line replaces \`${name}\`, so what it held from the earlier work is lost.`, example),
    "Each choice gives a result. How do they all make one answer?",
  ),
  helperReturnsNothing: entry<{ name: string }>(
    "missing-return",
    ({ name }) => `This line returns the result of ${name}, but ${name} does not return anything.`,
    "When the helper has done its work, which variable holds the answer?",
  ),
  unshiftedPosition: entry(
    "wrong-result",
    () =>
      "The inner call gives a position in the shorter list. This line returns it as if it were a position in the whole list.",
    "How many items were cut from the front? And what should happen if the inner call finds nothing?",
  ),
  shiftedMarker: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample(
        "The inner call gives -1 when it finds no answer. This line adds to that -1 as well.",
        example,
      ),
    "A value that stands for “no answer” must be checked for before it is used.",
  ),
  unconvertedMarker: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample(
        "Your helper gives a huge number when there is no answer. This line returns that number as it is.",
        example,
      ),
    "What does the exercise ask for when there is no answer?",
  ),
  unfilledEntry: entry<{ code: string }>(
    "missing-call",
    ({ code }) => `This line reads \`${code}\`, but nothing has worked that entry out yet.`,
    "A memo only keeps answers. What works an answer out the first time that it is needed?",
  ),
  emptySideWins: entry(
    "wrong-result",
    (_facts, _, example) =>
      withExample(
        "A child that is not there gives 0, and this line then picks that 0 as the smallest.",
        example,
      ),
    "Try a node with only one child. Which of its sides can lead to a leaf?",
  ),
  missingDirections: entry(
    "missing-call",
    () => "The search does not go to all the cells next to this one. Some directions are left out here.",
    "Draw a cell and its neighbours. Which of them does your code reach?",
  ),
  extraDirections: entry(
    "wrong-step",
    () => "These steps include some that go to a corner, and those do not count as neighbours here.",
    "Draw a cell and its neighbours. Which of them does the exercise allow?",
  ),
  pastTheEnd: entry<{ code: string }>(
    "wrong-step",
    ({ code }) => `\`${clipped(code, 60)}\` is one place past the last item. Positions start at 0.`,
    "In a list of 3 items, what is the position of the last one?",
  ),
  returnedNotPrinted: entry(
    "wrong-base-case",
    (_facts, _, example) =>
      withExample(
        "This line returns a value, but the other calls print theirs. Nothing prints this one.",
        example,
      ),
    "A value that is returned goes to the caller. Does any caller use it?",
  ),
  madeUpAnswer: entry<{ value: string }>(
    "wrong-base-case",
    ({ value }) =>
      `This base case gives ${value} for the empty list. But an empty list has no answer here, so the recursion must stop sooner.`,
    "What is the shortest list that has an answer of its own?",
  ),
  declaredShared: entry<{ name: string }>(
    "shared-state",
    ({ name }) =>
      `This line makes all the calls share one \`${name}\`. An inner call overwrites the value that its caller still needs.`,
    "What belongs to one call must be in a variable of that call.",
  ),
};
