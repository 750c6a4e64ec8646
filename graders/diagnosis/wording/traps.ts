import type { TrapName } from "../../../harness/syntax/traps.ts";
import { clipped } from "../../model/text.ts";
import type { Entry } from "./entry.ts";
import { entry } from "./entry.ts";

interface Quoted {
  /** The student's code that has the trap. */
  code: string;
}

function trap(message: (code: string) => string, idea: string): Entry<Quoted> {
  return entry<Quoted>("language-pitfall", ({ code }) => message(`\`${clipped(code, 60)}\``), idea);
}

/** The code means what it seems to, but the step needs another. */
function wrongStep(message: (code: string) => string, idea: string): Entry<Quoted> {
  return { ...trap(message, idea), kind: "wrong-step" };
}

const whichItem = "Write down the list before this line. Which of its items has to go?";

/** The words for each of the languages' traps. */
export const trapEntries: Record<TrapName, Entry<Quoted>> = {
  sharedRows: {
    ...trap(
      (code) =>
        `${code} makes one row, and puts that same row in every place. A change to one row changes them all.`,
      "Each row must be made anew.",
    ),
    kind: "shared-list",
  },
  changesInPlace: trap(
    (code) => `${code} changes the list, but it does not return the list. This line uses what it returns.`,
    "Change the list in a statement of its own, or build a new list.",
  ),
  printedList: {
    ...trap(
      (code) => `${code} writes the list with brackets or commas, which the answer does not have.`,
      "Look up how to join the items of a list with a separator of your choice.",
    ),
    kind: "wording",
  },
  assignsForComparing: trap(
    (code) => `The single \`=\` in ${code} stores a value. It does not compare two values.`,
    "Look up the sign that asks whether two values are equal.",
  ),
  minusAfterPower: trap(
    (code) =>
      `In ${code}, the power is worked out first and the minus comes after it. So the result is always -1.`,
    "Brackets decide what is raised to the power.",
  ),
  unfilledArray: trap(
    (code) => `The places of ${code} start as \`undefined\`, and not as 0.`,
    "Give every place a value before you work with it.",
  ),
  firstPlaceOnly: trap(
    (code) => `${code} puts -1 in the first place only. All the other places start as 0.`,
    "Each place needs its own assignment. A loop can make them.",
  ),
  loopOverKeys: trap(
    () => 'A loop with `in` goes over the positions of a list ("0", "1" and so on), and not over its items.',
    "Look up the loop that gives the items themselves.",
  ),
  loopOverItems: trap(
    () => "A loop with `of` goes over the items of a list, but this one needs their positions.",
    "A position says where an item is. Which kind of loop gives you that?",
  ),
  tinyMinimum: trap(
    (code) =>
      `${code} is not the lowest number. It is a tiny number just above 0, so 0 and every negative number are below it.`,
    "Look up the value that is below every number.",
  ),
  unsignedSize: trap(
    (code) => `A size can never be negative. Where ${code} should go below 0, it becomes a huge number.`,
    "What is this value for an empty list? Keep it in a type that can be negative, or avoid the subtraction.",
  ),
  replacesAll: trap(
    (code) => `${code} replaces every copy that it finds, and not only the first.`,
    "Try a text that has the same letter twice. `replace` can be told how many copies to replace.",
  ),
  foundAnywhere: trap(
    (code) => `${code} is true if the one is anywhere in the other, and not only if it is at the start.`,
    "Which part of the text is this call responsible for?",
  ),
  foundBeforeEnd: wrongStep(
    (code) => `${code} looks for a match anywhere, so it also finds some that do not count here.`,
    "Try a case in which the same value comes back later, with something else in between.",
  ),
  looksAmongKeys: trap(
    (code) => `${code} looks among the positions of the list (0, 1 and so on), and not among its items.`,
    "Look up how to ask whether a list holds a value.",
  ),
  returnInCallback: trap(
    () =>
      "A `return` inside `forEach` ends only the small function that `forEach` runs. Your own function goes on.",
    "Which kind of loop lets a `return` end the function around it?",
  ),
  removesFirst: wrongStep(
    (code) => `${code} takes out the first item, which is the wrong one here.`,
    whichItem,
  ),
  removesLast: wrongStep(
    (code) => `${code} takes out the last item, which is the wrong one here.`,
    whichItem,
  ),
  removesOther: wrongStep(
    (code) => `${code} does not always take out the item that was added last.`,
    whichItem,
  ),
  keepsLineBreak: trap(
    () => "The text that this line reads still ends in a line break. That counts as one more character.",
    "Print the length of what you read. Is it what you expect?",
  ),
  readsRestOfLine: trap(
    () => "This reads only the empty rest of the line that the last value was on, and not the next line.",
    "Reading a number leaves the line break after it unread.",
  ),
  typeAsText: trap(
    (code) => `${code} gives the same answer for every value. No value's type is equal to that text.`,
    "Look up how to ask what kind of value you have.",
  ),
  negativeRemainder: trap(
    (code) => `${code} is false for a negative odd number. Its remainder is -1.`,
    "Which remainder do all even numbers have, whatever their sign?",
  ),
  sortsAsText: trap(
    (code) => `${code} sorts the numbers as if they were texts, so 10 comes before 9.`,
    "`sort` can be given a function that compares two items.",
  ),
  listIdentity: trap(
    (code) => `${code} asks whether the two lists are one and the same object. A new \`[]\` never is.`,
    "What else can tell you that a list is empty?",
  ),
  listsAdded: trap(
    () => "`+` does not join lists in JavaScript. It turns them into one text.",
    "Look up how to make one list from two.",
  ),
  readsTexts: trap(
    () =>
      '`split` gives texts, and this line leaves them as texts. Your code then needs numbers, and "2" is not 2.',
    "Turn what you read into numbers before you work with it.",
  ),
  pointerMoved: trap(
    (code) => `${code} moves the pointer. It does not change the number that the pointer points to.`,
    "`++` and `--` are applied before `*`, unless brackets say otherwise.",
  ),
  readsOneWord: trap(
    () => "`%s` stops reading at the first space, so this reads only one word of the line.",
    "Look up how to read a whole line.",
  ),
  readsLineBreak: trap(
    () => "This `%c` reads the space or line break that the last value left behind, and not the next letter.",
    "`%c` takes any character. A space in the format skips spaces and line breaks.",
  ),
  readsWithoutAddress: trap(
    () => "`scanf` is given the variable's value here, so it has nowhere to put what it reads.",
    "`scanf` needs the address of each variable.",
  ),
  chainedComparison: trap(
    (code) =>
      `${code} is not two comparisons here. The first gives true or false, and that is then compared with the last value.`,
    "Write each comparison by itself, and join them.",
  ),
  listAsKey: trap(
    (code) =>
      `${code} makes a new list each time. A Set or a Map never finds a new list, even if it holds one with the same items.`,
    "Two texts or two numbers are equal if they look the same. Can you make your key one of those?",
  ),
  mapWithBrackets: trap(
    (code) =>
      `${code} does not reach the entries of a Map. Square brackets work only on plain objects and lists.`,
    "Look up the methods that read from a Map and write to it.",
  ),
  noSuchField: trap(
    (code) => `${code} is always \`undefined\`, because a node has no field with that name.`,
    "Look at how the exercise describes a node. What is the field with its value called?",
  ),
  textMultiplied: trap(
    (code) => `${code} does not repeat the text. In JavaScript, \`*\` works only on numbers.`,
    "Look up the method that repeats a text.",
  ),
  forEachResult: trap(
    () =>
      "`forEach` always gives `undefined`, whatever the function inside it returns. This line uses that result.",
    "Which loop, or which other method of a list, gives you the results back?",
  ),
  removedForRest: trap(
    (code) => `${code} gives the item that it takes out, and not the rest of the list.`,
    "Which part of the list does the next call need?",
  ),
  countForEntry: trap(
    () =>
      "`count` only says whether the map has the key: it gives 0 or 1. It does not give the stored value.",
    "How do you read the value that belongs to a key?",
  ),
  streamsOneWord: trap(
    (code) => `${code} stops reading at the first space, so it reads only one word of the line.`,
    "Look up how to read a whole line.",
  ),
  notCalled: trap(
    (code) => `${code} only names the method. Nothing calls it, so this is not its result.`,
    "What must follow the name of a function for it to run?",
  ),
  characterAdded: trap(
    (code) =>
      `${code} adds two numbers, and makes no text. A character in single quotes counts as its number.`,
    "`+` joins only if one of its two sides is a String.",
  ),
  removesRest: trap(
    (code) => `${code} takes out the item at that position, and all the items after it too.`,
    "Look up how to tell `splice` how many items to take out.",
  ),
  removesAll: wrongStep(
    (code) => `${code} takes out every item, also those that other calls put in.`,
    whichItem,
  ),
  comparesByAlphabet: trap(
    (code) =>
      `${code} compares the values item by item, as a dictionary orders words. It does not compare their lengths.`,
    "What makes one of them better than the other in this exercise?",
  ),
  roundsTooLate: trap(
    (code) =>
      `In ${code}, the division of whole numbers drops the fraction first. Then nothing is left to round up.`,
    "Work out 7 / 2 as this language does. What would keep the fraction?",
  ),
  roundsToEven: trap(
    (code) => `${code} rounds a half to the nearest even number, so 2.5 becomes 2.`,
    "Which way must a half go here? Whole-number division can do that.",
  ),
  positionAsTruth: trap(
    (code) =>
      `${code} is true for position 0, where the search has found something. It is false for -1, which means “not found”.`,
    "Look up what the search gives when it finds nothing.",
  ),
  comparisonAsTruth: trap(
    (code) => `${code} gives 0 when the texts are equal, and 0 counts as false.`,
    "Look up what this function returns.",
  ),
  emptyIsNotNull: trap(
    (code) =>
      `${code} looks at the address of the text, and not at its letters. An empty text has an address too.`,
    "What is the first character of an empty text?",
  ),
  emptyCountsAsTrue: trap(
    (code) => `${code} is false for every list in JavaScript, even for an empty one.`,
    "What else can tell you that a list is empty?",
  ),
  commaAddsSpace: {
    ...trap(
      (code) => `${code} puts a space between its values, which the answer does not have.`,
      "Join the pieces into one text before you print it.",
    ),
    kind: "wording",
  },
  codeForDigit: trap(
    (code) => `${code} gives the character's code, and not the digit that it shows. For '7' it is 55.`,
    "The codes of the digits follow each other. How far is each from the code of '0'?",
  ),
  sizeOfSet: trap(
    (code) => `${code} is always \`undefined\`. A Set or a Map has no \`length\`.`,
    "Look up how to ask a Set or a Map how many items it has.",
  ),
  otherNameForLength: trap(
    (code) => `${code} is always \`undefined\`. A list or a text has no field with that name.`,
    "Look up how to ask a list how many items it has.",
  ),
  lengthOfNumber: trap(
    (code) => `${code} is always \`undefined\`, because a number has no \`length\`.`,
    "A text has a length. How can you get the digits as a text?",
  ),
  listsCompared: trap(
    (code) =>
      `${code} asks whether the two lists are one and the same object. It does not look at their items.`,
    "How else can you find out whether two lists hold the same items?",
  ),
  zeroCountsAsMissing: trap(
    (code) =>
      `${code} gives the second value whenever the first is 0 or an empty text, and not only when it is missing.`,
    "Is 0 a real value here? Ask only whether the value is missing.",
  ),
  searchAsTruth: trap(
    (code) =>
      `${code} gives a position, and not a yes or a no. Position 0 counts as false, and the -1 for “not found” counts as true.`,
    "Look up what the search gives when it finds nothing.",
  ),
  removedForKept: trap(
    (code) => `${code} gives the items that it takes out, and not those that stay.`,
    "Which part of the list does the next call need?",
  ),
  unchangedByCase: trap(
    (code) => `${code} is also true for a digit, a space or a sign. They have no small or capital form.`,
    "Try a character that is no letter. Which way must it go?",
  ),
  shiftsEveryCharacter: trap(
    (code) =>
      `${code} changes the case of a letter. But it also changes a digit, a space or a letter that has that case already.`,
    "Which characters must stay as they are?",
  ),
  equalsForAmong: trap(
    (code) =>
      `${code} compares one item with the whole of the other. It does not ask whether the item is in it.`,
    "Look up how to ask whether a text or a list holds an item.",
  ),
  slicedTwice: trap(
    (code) => `In ${code}, the second slice cuts rows again. It does not cut columns.`,
    "A grid is a list of rows. To lose a column, each row must lose an item.",
  ),
  stripsLetters: trap(
    (code) =>
      `${code} takes off every leading letter that is anywhere in its argument. It does not take off one word.`,
    "How many letters must go?",
  ),
  missingRow: trap(
    (code) => `${code} crashes if there is no such row. The row is then \`undefined\`, which has no items.`,
    "What must you check before you look into a row?",
  ),
  firstDigitOnly: trap(
    (code) => `${code} reads only the first digit. The number can have more.`,
    "Look up how to turn a whole text into a number.",
  ),
  zeroForEnd: trap(
    (code) =>
      `${code} mixes up the digit \`'0'\` with the mark for the end of a text. They are two different characters.`,
    "The end mark has the code 0. What code has the digit?",
  ),
  readsAsDecimal: trap(
    (code) => `${code} reads the digits as a decimal number, so "10" becomes ten.`,
    "Look up how to say which base the digits are in.",
  ),
  extremeOfNothing: trap(
    (code) => `${code} has no answer when the list is empty, so it stops with an error.`,
    "What must this value be when there are no items?",
  ),
  erasesRest: trap(
    (code) => `${code} takes out the character at that position, and all the characters after it too.`,
    "Look up how to tell `erase` how many characters to take out.",
  ),
  valueAgainstType: trap(
    (code) => `${code} compares the value itself with a type. It does not ask what type the value has.`,
    "Look up how to ask what kind of value you have.",
  ),
  signsReversed: trap(
    (code) =>
      `${code} replaces the old value. The sign after the \`=\` belongs to the number that follows it.`,
    "The order of the two signs matters.",
  ),
  comparesForAssigning: trap(
    (code) => `${code} only compares the two sides. It stores nothing.`,
    "One sign stores a value, and another asks whether two values are equal.",
  ),
};
