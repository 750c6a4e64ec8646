/** Code that its text alone gives away as not meaning what it seems to. The diagnosis has words for each name. */
export type TrapName =
  /** Every row of a table is one and the same list. */
  | "sharedRows"
  /** A method changes a list, and what it returns is used as if it were that list. */
  | "changesInPlace"
  /** A list is printed with its brackets or commas. */
  | "printedList"
  /** A loop goes over the positions of a list, and not its items. */
  | "loopOverKeys"
  /** A loop goes over the items of a list, and uses them as positions. */
  | "loopOverItems"
  /** The name for the smallest number stands for one just above 0. */
  | "tinyMinimum"
  /** A size cannot be negative, so taking from 0 wraps round. */
  | "unsignedSize"
  /** `replace` replaces every copy. */
  | "replacesAll"
  /** `in` finds a text anywhere in another, and not only at its start. */
  | "foundAnywhere"
  /** The same, where only its end counts. */
  | "foundBeforeEnd"
  /** `in` looks among the positions of a list, and not its items. */
  | "looksAmongKeys"
  /** A `return` ends a callback, and not the function around it. */
  | "returnInCallback"
  /** The first item is taken out, and not the last. */
  | "removesFirst"
  /** The last item is taken out, and not the first. */
  | "removesLast"
  /** An item is picked by a value, and need not be the last. */
  | "removesOther"
  /** What was read still ends in its line break. */
  | "keepsLineBreak"
  /** A line is read where the end of the one before is still waiting. */
  | "readsRestOfLine"
  /** A type is compared with a text that it never equals. */
  | "typeAsText"
  /** The remainder of a negative number is negative. */
  | "negativeRemainder"
  /** Numbers are sorted as texts. */
  | "sortsAsText"
  /** `==` asks whether two lists are one object. */
  | "listIdentity"
  /** `+` turns two lists into a text. */
  | "listsAdded"
  /** Numbers that were read are kept as texts. */
  | "readsTexts"
  /** `*p++` moves the pointer. */
  | "pointerMoved"
  /** Input is read up to the first space. */
  | "readsOneWord"
  /** A character is read where a line break is still waiting. */
  | "readsLineBreak"
  /** `scanf` is given a value, and not the place for one. */
  | "readsWithoutAddress"
  /** `a < b < c` compares a truth value with `c`. */
  | "chainedComparison"
  /** A new list is never equal to one that a set or a map holds. */
  | "listAsKey"
  /** Square brackets do not reach the entries of a `Map`. */
  | "mapWithBrackets"
  /** A node is asked for a field that it does not have. */
  | "noSuchField"
  /** `*` does not repeat a text. */
  | "textMultiplied"
  /** `forEach` has no result. */
  | "forEachResult"
  /** A method gives the item that it takes out, and not the rest. */
  | "removedForRest"
  /** A map is asked whether it has a key, where the key's value is meant. */
  | "countForEntry"
  /** A stream or a scanner reads up to the first space. */
  | "streamsOneWord"
  /** A method is named, and not called. */
  | "notCalled"
  /** A character that stands between two numbers is added to them. */
  | "characterAdded"
  /** `splice` with no count takes out all the rest. */
  | "removesRest"
  /** Texts are compared by the alphabet, and not by their lengths. */
  | "comparesByAlphabet"
  /** A division of whole numbers has dropped its fraction before it is rounded up. */
  | "roundsTooLate"
  /** `round` does not always round a half up. */
  | "roundsToEven"
  /** The result of a search is a position, and 0 does not mean "not found". */
  | "positionAsTruth"
  /** `strcmp` gives 0 for equal texts. */
  | "comparisonAsTruth"
  /** An empty text is not a null pointer. */
  | "emptyIsNotNull"
  /** An empty list counts as true. */
  | "emptyCountsAsTrue"
  /** A list is emptied, where one item has to go. */
  | "removesAll"
  /** `print` puts a space between its values. */
  | "commaAddsSpace"
  /** A cast gives the code of a digit, and not its value. */
  | "codeForDigit"
  /** `return a = b` assigns. */
  | "assignsForComparing"
  /** `-1 ** n` is `-(1 ** n)`. */
  | "minusAfterPower"
  /** The places of a new array hold no number. */
  | "unfilledArray"
  /** An initialiser with one value sets only the first place to it. */
  | "firstPlaceOnly"
  /** A set or a map is asked for its `length`. */
  | "sizeOfSet"
  /** A list or a text is asked for its `size` or its `len`. */
  | "otherNameForLength"
  /** A number is asked for its `length`. */
  | "lengthOfNumber"
  /** `===` on two lists does not look at their items. */
  | "listsCompared"
  /** `||` takes its second value for a 0 too. */
  | "zeroCountsAsMissing"
  /** A search that gives a position stands as a condition. */
  | "searchAsTruth"
  /** `splice` gives what it takes out. */
  | "removedForKept"
  /** A digit or a sign is the same in both cases. */
  | "unchangedByCase"
  /** Adding 32 changes the case only of a letter. */
  | "shiftsEveryCharacter"
  /** A letter is compared with a whole text, where it must be looked for in it. */
  | "equalsForAmong"
  /** A second slice of a grid cuts its rows again. */
  | "slicedTwice"
  /** `lstrip` takes a set of letters, and not a word. */
  | "stripsLetters"
  /** A cell is read in a row that may not be there. */
  | "missingRow"
  /** Only the first digit of a number in a text is read. */
  | "firstDigitOnly"
  /** The digit `'0'` stands for the end of a text, or the other way round. */
  | "zeroForEnd"
  /** A text of binary digits is read as a decimal number. */
  | "readsAsDecimal"
  /** `max` and `min` have no answer for an empty list. */
  | "extremeOfNothing"
  /** A text's `erase` with no count takes out all the rest. */
  | "erasesRest"
  /** A value is compared with a type. */
  | "valueAgainstType"
  /** `x =+ 1` assigns. */
  | "signsReversed"
  /** `x == 1` stands as a statement. */
  | "comparesForAssigning";

export interface Trap {
  name: TrapName;
  /** Matches the whole text of one node. */
  pattern: RegExp;
  /** What was meant, as a replacement for the pattern. */
  meant: string;
  /** Set if it is a trap only in this role. A `value` is used, and a `statement` is not. */
  as?: "value" | "statement" | "uncalled" | "condition" | "comparison" | "call";
  /** Set if it is a trap only where the code gives a number. */
  givesNumber?: true;
  /** Set if it is a trap only where the first value in the code is of this sort. */
  about?: string;
  /** Set if it is a trap only in a source that matches this. `$1` is what the pattern's first group took. */
  beside?: string;
  /** Set if right programs often have such code too. */
  oftenRight?: true;
}

/** Those that every language has. */
export const commonTraps: Trap[] = [
  { name: "signsReversed", pattern: /^([\w.[\]]+ ?)=([-+]) (.+)$/, meant: "$1$2= $3" },
  { name: "comparesForAssigning", pattern: /^([\w.[\]]+) ?===? ?(.+)$/, meant: "$1 = $2", as: "statement" },
];

/** A value or a sum of values, and a sign that compares two by size. */
const value = String.raw`(?:[\w'.[\]]|->|\(\))+`;
const operand = `(${value}(?: [-+*/] ${value})*)`;
const order = "((?<!-)[<>]=?)";

/** Those of the languages that take their operators from C. */
export const braceTraps: Trap[] = [
  ...commonTraps,
  {
    name: "assignsForComparing",
    pattern: /^(return \w+ ?)=( ?[\w.]+;?)$/,
    meant: "$1==$2",
    oftenRight: true,
  },
  {
    name: "negativeRemainder",
    pattern: /^([\w.[\]>-]+ ?% ?2) ?===? ?1$/,
    meant: "$1 != 0",
    oftenRight: true,
  },
  {
    name: "roundsTooLate",
    pattern: /^((?:Math\.)?ceil\(.+ ?\/ ?\d+)\)$/,
    meant: "$1.0)",
    beside: String.raw`\bint\b`,
    oftenRight: true,
  },
  {
    name: "shiftsEveryCharacter",
    pattern: /^([\w[\]]+) ?- ?32$/,
    meant: "($1 >= 'a' && $1 <= 'z' ? $& : $1)",
    beside: String.raw`\bchar\b|\bstring\b`,
    oftenRight: true,
  },
  {
    name: "shiftsEveryCharacter",
    pattern: /^([\w[\]]+) ?\+ ?32$/,
    meant: "($1 >= 'A' && $1 <= 'Z' ? $& : $1)",
    beside: String.raw`\bchar\b|\bstring\b`,
    oftenRight: true,
  },
  {
    name: "readsAsDecimal",
    pattern: /^((?:Integer\.)?parseInt\([^,]+|parseInt\(\w+\(.*\))\)$/,
    meant: "$1, 2)",
    as: "call",
    oftenRight: true,
  },
  {
    name: "chainedComparison",
    pattern: new RegExp(`^${operand} ?${order} ?${operand} ?${order} ?${operand}$`),
    meant: "($1 $2 $3 && $3 $4 $5)",
    as: "comparison",
  },
];
