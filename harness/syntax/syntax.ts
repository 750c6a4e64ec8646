import type { Packing } from "./packing.ts";
import type { Trap } from "./traps.ts";

/** The constructs that every language has in some form. */
export type Construct =
  | "function"
  | "call"
  | "block"
  | "branch"
  | "loop"
  | "binary"
  | "assignment"
  | "number"
  | "text"
  | "textPiece"
  | "name"
  | "return"
  | "expressionStatement"
  | "yield"
  | "subscript"
  | "parameterList";

/** Code that does not mean what it seems to. The diagnosis looks for those that a language lists. */
export type Pitfall =
  /** A default value is made once, and lasts from call to call. */
  | "lastingDefault"
  /** An import takes over the name of a function above it. */
  | "importReplacesFunction"
  /** Assigning to a name that was never declared makes a global. */
  | "implicitGlobal"
  /** A text or a list is copied when it is passed. */
  | "passedByValue"
  /** A function can change its caller's number only through a pointer. */
  | "needsPointer"
  /** Adding to a text copies all of it. */
  | "slowTextGrowth"
  /** `xs[-1]` is no item. */
  | "negativeIndex"
  /** `+` does not join a number to a text. */
  | "numberInText"
  /** `input()` gives a text. */
  | "inputAsNumber"
  /** `==` asks whether two texts are one object. */
  | "textIdentity"
  /** `==` on two texts compares where they are in memory. */
  | "textAddresses"
  /** `+` adds a character's code, unless its other side is a text. */
  | "letterInSum"
  /** A fraction that is stored in a whole-number variable is cut, with no error. */
  | "silentRounding"
  /** A call or a stream's `>>` can change a plain variable, and `<<` changes a stream. */
  | "hiddenChanges";

/** A text with values in it, as its pieces in order. */
export type TextTemplate = (string | { name: string; type: "int" | "char" })[];

/** What an exercise's `forbid` looks for, beyond the constructs. Each text holds names with spaces between them. */
export interface Forbiddable {
  /** The grammar's other nodes that repeat code, such as a comprehension's `for`. */
  loops: string;
  /** Its nodes, beside the `assignment` construct, that give a variable a value. */
  assignments: string;
  /** Its nodes that hold methods. */
  classes: string;
  /** The names of constructors, beside the name of the class. */
  constructors: string;
  /** Its statements that import names. */
  imports: string;
  /** Modules that only give types or the turtle. Using one is no import. */
  freeModules: string;
  /** Functions, and classes of them, whose call counts as an import, because no statement shows where they come from. */
  importedFunctions: string;
}

/** The usual ways to take one list or text apart, as source. */
export interface Sequence {
  isEmpty: string;
  first: string;
  /** Absent where that would need a header that the file may lack. */
  length?: string;
  last?: string;
  /** Its item at this position, where square brackets do not give that. */
  item?(index: string): string;
  /** Itself without its first item, its last, or both. */
  shorter: string[];
  copy?: string;
  /** Its items from this position on. */
  from?(index: string): string;
  /** All its items but the one at this position. */
  without?(index: string): string;
}

/** A way to make one value from another, which a student may leave out. */
export interface Conversion {
  /** The sorts that it takes, with spaces between them. */
  from: string;
  to: string;
  /** With `$` for the value. */
  form: string;
  /** How much more seldom it is needed than the usual ones, as a cost. */
  rarity?: number;
  /** Set if it is of use only among the items of a list or a call, as what a loop goes over, or as a first factor. */
  within?: "list" | "loop" | "product";
  /** Set if it could do a whole exercise's work, and so hide a mistake if it were put round a result. */
  doesWork?: true;
}

/** What the rules and the diagnosis need, to read a language's source and to write small pieces of it. */
export interface Syntax {
  /** The npm package of its tree-sitter grammar. */
  grammar: string;
  /** That grammar's names for each construct, with spaces between them. */
  nodes: Record<Construct, string>;
  /** Nodes of that grammar that the graders read under another grammar's name for the same thing. */
  aliases?: Record<string, string>;
  forbiddable: Forbiddable;
  /** Preparing a source is slow, so a search may try only a few. */
  compiles: boolean;
  /** How many compiles one diagnosis may take, if not the usual few. */
  searchCompiles?: number;
  packing: Packing;
  /** Types are declared and checked, so a call with too few arguments, or a list for a number, cannot run. */
  typed: boolean;
  /** A number is no truth value, and a wider number does not go into a narrower variable. */
  strictTypes?: true;
  /** A function can be called only below its declaration. */
  declaresFirst?: true;
  /** A local variable can be made to last from call to call, with `static`. */
  hasStaticLocals?: true;
  /** There are no statements outside functions. */
  startsAtMain: boolean;
  /** Assigning to a name makes it a variable of the whole function. */
  assignmentDeclares: boolean;
  /** Where whole numbers can lose digits: in a declared type, or in an operator. Absent if they never do. */
  overflow?: { in: "types"; widest: string; suffix: string } | { in: "operators" };
  pitfalls: Pitfall[];
  traps: Trap[];
  /** Names that a student may misspell. */
  libraryNames: string[];
  /** Keywords that students try as the names of parameters. */
  temptingKeywords?: string[];
  /** Library names that need a prefix, unless the file has this statement. */
  namespace?: { names: string[]; prefix: string; statement: string };

  statementEnd: ";" | "";
  emptyStatement: string;
  /** What stands for no value. */
  nothing: string;
  /** A second such value, which is not equal to the first. */
  otherNothing?: string;
  /** A number that is larger than any answer, and can still be added to. */
  huge: string;
  /** The names for the largest whole number, where adding to it wraps round. */
  largestWhole?: RegExp;
  truth: string;
  not: string;
  /** Absent where there is no operator for it. */
  powerSign?: string;
  /** A whole-number power, where there is no operator for it. */
  power?(base: string, exponent: string): string;
  /** Absent where `/` already drops the fraction. */
  wholeDivision?: { sign: string } | { function: string };
  /** A plain text's placeholder, what would fill it in, and the text rewritten as that. */
  filledText?: { placeholder: RegExp; name: string; rewrite(text: string): string };
  /** Absent where the diagnosis does not write code for lists. */
  lists?: {
    length(list: string): string;
    /** The method call that adds these items. */
    extend(items: string): string;
    /** Two lists as one. */
    joined(list: string, items: string): string;
    /** A new list, of this value for each item. */
    mapped(list: string, item: string, value: string): string;
    /** A statement that takes every item out of it. */
    emptied(list: string): string;
    /** Yields all that another generator does. */
    yieldAll: string;
  };
  /** `sort` is `list`, `string`, or a declared type. Null if that is no list or text. */
  sequence?(name: string, sort: string): Sequence | null;
  /** Asks whether an item of a nested list is itself a list. It needs no brackets after a `not`. */
  isList?(value: string): string;
  conversions: Conversion[];
  /** The number that a digit in a text stands for. */
  asNumber?(digit: string): string;
  /** In a typed language: an expression that adds the items of one list to another. */
  addAll?(list: string, items: string): string;
  /** The call that adds an item at the end of a list, and a replacement that adds it in front. */
  addsAtEnd?: { pattern: RegExp; inFront: string };
  /** A text, so many times over. */
  repeated?(text: string, times: string): string;
  /** A number as a text. */
  asText?(number: string): string;
  /** A number as a text of this width, with zeros in front. */
  padded?(number: string, width: number): string;
  /** One of the functions `max`, `min` and `abs`, applied to these values. */
  math(name: "max" | "min" | "abs", ...values: string[]): string;
  /** A statement that makes a variable. `type` is for a language that needs one. */
  declare(name: string, value: string, type: string): string;
  /** A key for a memo, made of these values. */
  keyOf?(values: string[]): string;
  /** The keyword argument of `print` that replaces its line end. */
  printEnding?: string;
  /** By default `||`, `&&`, `== null` and `!= null`. */
  logic?: { or: string; and: string; isNull: string; isNotNull: string };
  /** A statement that prints this text, given as the inside of a literal, and no line end. */
  write?(text: string, source: string): string;
  /** The method that stores a value in a map, if not `set`. */
  putInMap?: string;
  /** A call that takes back what this method added at the end of a list or a text, if `pop` does not. */
  dropLast?(name: string, method: string): string | null;
  /** The method that takes an item out of a set. */
  removeFromSet: string;
  ifThen(condition: string, statement: string): string;
  print(value: string): string;
  /** A statement that prints the items of a list as one text. `separator` is the inside of a literal. */
  printItems?(list: string, separator: string): string;
  /** In the style of this source. */
  printTemplate(template: TextTemplate, source: string): string;
  /** Code that runs this block as the file loads. Present where the file cannot simply hold it. */
  runOnLoad?(name: string, block: string): string;
}

export function templateText(
  template: TextTemplate,
  slot: (value: Exclude<TextTemplate[number], string>) => string,
): string {
  return template.map((piece) => (typeof piece === "string" ? piece : slot(piece))).join("");
}
