import { withExample } from "./difference.ts";
import { entry } from "./entry.ts";

const ownVariable = "Each call gets its own variable only if the function declares it.";
const positionIdea =
  "A position says where an item is. The item is what is there. Which does this line need?";

/** Where a variable does not hold what the code expects of it. */
export const variableEntries = {
  overwritten: entry<{ code: string; at: number }>(
    "wrong-result",
    ({ code, at }) => `This line needs the old value of \`${code}\`, but line ${at} has just replaced it.`,
    "Statements run one after the other. Keep a value somewhere before you replace it.",
  ),
  sharedScratch: entry<{ name: string; at: number }>(
    "shared-state",
    ({ name, at }) =>
      `\`${name}\` is declared outside the function, on line ${at}, so all the calls share it. An inner call overwrites the value that this line stores.`,
    ownVariable,
  ),
  secondDeclaration: entry<{ name: string; outerLine: number }>(
    "language-pitfall",
    ({ name, outerLine }) =>
      `This line declares a second \`${name}\`, which exists only inside its block. The one on line ${outerLine} does not change.`,
    "Declaring makes a new variable. How do you give a new value to one that is there already?",
  ),
  lostChange: entry<{ name: string }>(
    "language-pitfall",
    ({ name }) =>
      `This line gives the parameter \`${name}\` a new value, and nothing ever uses that value. The caller's own variable does not change.`,
    "A parameter belongs to one call. To give something back, return it, or change an object that the caller has too.",
  ),
  changesLocalCopy: entry<{ name: string; origin: string }>(
    "language-pitfall",
    ({ name, origin }) => `This line changes only the variable \`${name}\`. \`${origin}\` stays as it was.`,
    "A new value for a variable changes no list and no node. Where must this value be stored?",
  ),
  missingDefault: entry<{ name: string }>(
    "wrong-start",
    ({ name }) =>
      `The first call passes nothing for \`${name}\`, and \`${name}\` has no value to start from.`,
    "A parameter can have a default value. Which value leaves the answer unchanged?",
  ),
  sharedDefault: entry<{ name: string; isLeftOut: boolean }>(
    "shared-state",
    ({ name, isLeftOut }) =>
      `${isLeftOut ? `This call passes nothing for \`${name}\`. ` : ""}The default value of \`${name}\` is made only once. So it still holds what earlier calls put into it.`,
    "What belongs to one call must be made anew for each call.",
  ),
  freshCounter: entry<{ name: string }>(
    "wrong-start",
    ({ name }) =>
      `Each call makes its own \`${name}\` here, and starts it again. So it does not count the calls before this one.`,
    "How can one call tell the next how far the count has got?",
  ),
  staticLocal: entry(
    "shared-state",
    () => "This variable is `static`, so all the calls share it, and it gets its first value only once.",
    "What belongs to one call must be made anew for each call.",
  ),
  cutFraction: entry<{ name: string; type: string }>(
    "language-pitfall",
    ({ name, type }, _, example) =>
      withExample(
        `\`${name}\` has the type \`${type}\`, so it drops the fraction of whatever it is given.`,
        example,
      ),
    "Every variable on the way to the answer needs a type that holds fractions.",
  ),
  narrowKey: entry<{ code: string; memo: string }>(
    "shared-state",
    ({ code, memo }) =>
      `The key \`${code}\` is the same for different problems, so one of them gets another's answer from \`${memo}\`.`,
    "Two calls may share a key only if they have the same answer. What does the answer depend on?",
  ),
  lastingChange: entry<{ name: string; call: number }>(
    "missing-undo",
    ({ name, call }) =>
      `This line changes \`${name}\` for the call on line ${call}. It stays changed afterwards, so the code after the call uses the wrong value.`,
    "Each choice must start from the value that this call was given. You can pass a new value without storing it.",
  ),
  passesOldValue: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) => `\`${code}\` passes the old value to the call. The variable changes only afterwards.`,
    "You can pass a new value without storing it anywhere.",
  ),
  changesOwnValue: entry<{ code: string }>(
    "language-pitfall",
    ({ code }) =>
      `\`${code}\` changes this call's own variable too. The code after it then uses the changed value.`,
    "You can pass a new value without storing it anywhere.",
  ),
  defaultNotPassed: entry<{ name: string }>(
    "missing-argument",
    ({ name }) =>
      `This call does not pass \`${name}\` on, so the inner call starts again from the default value.`,
    "A call inherits nothing from its caller. It must be given every value that it needs, even one that stays the same.",
  ),
  skippedArgument: entry<{ name: string }>(
    "missing-argument",
    ({ name }) => `This call passes one argument too few. The one for \`${name}\` is missing.`,
    "A call inherits nothing from its caller. It must be given every value that it needs, even one that stays the same.",
  ),
  consumedList: entry<{ name: string }>(
    "shared-list",
    ({ name }) =>
      `This line takes an item out of the list \`${name}\` itself. Other calls use that same list, and they still need the item.`,
    "Passing a list does not copy it. You can read an item without removing it.",
  ),
  changedInPlace: entry<{ name: string }>(
    "shared-list",
    ({ name }) =>
      `\`+=\` changes the list \`${name}\` itself. Other code uses that same list, and sees the change too.`,
    "Passing a list does not copy it. How can you make a longer list, and leave the old one as it is?",
  ),
  addedByLetter: entry(
    "language-pitfall",
    () => "`+=` adds each letter of the text to the list as an item of its own.",
    "Look up how to add one item to a list.",
  ),
  storesNothing: entry<{ name: string }>(
    "missing-return",
    ({ name }) => `This line stores the result of ${name}, but ${name} returns nothing.`,
    "A function can change what it is given, or return something new. Which does this one do?",
  ),
  onlyNamed: entry<{ name: string }>(
    "missing-call",
    ({ name }) => `This line only names the function ${name}. It does not call it.`,
    "What must follow the name of a function for it to run?",
  ),
  missingAdvance: entry<{ name: string }>(
    "wrong-step",
    ({ name }) =>
      `Nothing moves \`${name}\` on after this line, so the same value of \`${name}\` is used again.`,
    "Follow this variable through a small case. When should it change?",
  ),
  unusedValue: entry<{ name: string; at: number }>(
    "missing-return",
    ({ name, at }, _, example) =>
      withExample(
        `Line ${at} works out \`${name}\`, but this \`return\` leaves it out of the answer.`,
        example,
      ),
    "Suppose that the inner calls are right. What turns their results into the answer of this call?",
  ),
  droppedAccumulator: entry<{ name: string }>(
    "wrong-base-case",
    ({ name }, _, example) =>
      withExample(
        `The calls build up \`${name}\`, but this base case does not use it, so that work is lost.`,
        example,
      ),
    "When the last call is reached, where is the answer that the calls have built?",
  ),
  uncheckedResult: entry<{ name: string }>(
    "wrong-result",
    ({ name }, _, example) =>
      withExample(
        `\`${name}\` is -1 when the inner call finds no answer. This line uses that -1 as an ordinary number.`,
        example,
      ),
    "A value that stands for “no answer” must be checked for before it is used.",
  ),
  positionForItem: entry<{ name: string }>(
    "wrong-result",
    ({ name }, _, example) =>
      withExample(`This line uses the position \`${name}\`, and not the item at that position.`, example),
    positionIdea,
  ),
  nodeForValue: entry<{ code: string }>(
    "wrong-result",
    ({ code }, _, example) =>
      withExample(
        `This line uses the node \`${code}\` itself, and not the value that the node holds.`,
        example,
      ),
    "A node is a box with a value and links in it. Which of them does this line need?",
  ),
  itemForPosition: entry<{ code: string }>(
    "wrong-result",
    ({ code }, _, example) =>
      withExample(`This line uses the item \`${code}\`, and not its position.`, example),
    positionIdea,
  ),
};
