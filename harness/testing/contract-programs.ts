import type { ScalarType, Type } from "../values/type.ts";
import type { StructurePrograms } from "./contract-values.ts";

/**
 * One small source text per behaviour that every language must show. Unless an entry says otherwise it
 * defines `f(n)`, which takes an `int` and gives `lines`. Where a line matters, put the word HERE in a
 * comment on it. An optional entry is for what some languages cannot express.
 */
export interface ContractPrograms {
  /** Prints `line 1` to `line n`, each with a newline. */
  prints: string;
  /** Prints `é→😀` and a newline, and `warning` and a newline to stderr. */
  printsUnicodeAndStderr: string;
  /** Returns the same lines as `prints`, as one string. */
  returnsText?: string;
  /** Returns them as a list. */
  returnsList?: string;
  /** Yields them. */
  yieldsLines?: string;
  /** Prints them, and returns n. */
  returnsCount: string;
  /** `f(x)`, which takes this type and returns x. Null if the language lacks the type. */
  identity(type: Type): string | null;
  structures: StructurePrograms;
  /** Adds n to a global that starts at 0, and prints it and a newline. */
  accumulates: string;
  /** `prints`, with driver code (top-level statements or `main`) that prompts, reads a number and calls f. */
  withDriver: string;
  /** `prints`, with a top-level statement HERE that never ends. */
  withEndlessDriver?: string;
  /** `prints`, with a top-level statement HERE that throws. */
  withThrowingDriver?: string;
  /** `prints`, with a top-level statement HERE that exits, placed before f. */
  withExitingDriver?: string;
  /** A program: prints `Number: `, reads a number, prints twice that and a newline, and exits with status 3. */
  doublesInput: string;
  /** The prelude defines `helper(n)`, which prints `helped n` and a newline. f calls it HERE. */
  prelude: { prelude: string; source: string };

  /** Has a syntax error HERE. */
  syntaxError: string;
  /** f uses the undefined name `missing` HERE. */
  undefinedName: string;
  /** Defines only `g`. */
  missingFunction: string;
  /** f uses, HERE, something that real toolchains accept and the sandbox does not. */
  unsupported?: string;
  /** f prints `before` and a newline, then calls `g`, which fails at run time HERE. */
  crashes: string;

  /** f prints `before` and a newline, then loops for ever. The whole loop is on one line, HERE. */
  endlessLoop: string;
  /** f calls itself for ever, HERE. */
  endlessRecursion: string;
  endlessPrinting: string;
  endlessAllocation: string;
  /** f recurses n calls deep, then prints `bottom` and a newline. */
  recursesDeep: string;
  /** Prints the time and a random number, and sleeps for a minute. */
  clockAndRandom: string;

  /**
   * Exactly this, in the language's own syntax, with each word in a comment on its line. f returns an `int`.
   *
   *     f(n):                         DEFINED
   *       if n == 0: return 0         BASE
   *       print n and a newline       PRINT
   *       return n + f(n - 1)         STEP
   *
   * Add driver code that calls f.
   */
  traced: string;
  /** A program: `even(n)` and `odd(n)` call each other down to 0, starting from `even(3)`. It prints nothing. */
  mutualRecursion: string;
  /**
   * For a language that supplies a state trace. Exactly this, where `count` is a global that starts at 0 (a static
   * field will do), and `walk` may take the list's length as well.
   *
   *     walk(xs, i):
   *       if i == 2: return          BASE
   *       twice = 2 * xs[i]          LOCAL
   *       xs[i] = twice              STORE
   *       count += 1                 COUNT
   *       walk(xs, i + 1)            STEP
   *     f(n):
   *       xs = [n, 5]
   *       walk(xs, 0)                START
   */
  changesState?: string;
  /**
   * Exactly this, where `s0` and `s63` are switches, and `total` is a global that starts at 0. Driver code reads a
   * number and calls f with it. Given `wrong`, that many more lines of f each use an undefined name.
   *
   *     f(n):
   *       total += n + s63
   *       print total and a newline
   *       if s0 == 1: fail at run time
   *       if s0 == 2: call, for ever, a function that prints nothing
   *       if s0 == 3: loop for ever
   *       if s0 == 4: allocate for ever
   *       if s0 == 5: print for ever
   */
  switched(wrong?: number): string;
}

export const sampleValues = {
  int: [0, -7, 2147483647],
  long: [2 ** 53 - 1, -(2 ** 40), { big: "9223372036854775807" }, { big: "-9223372036854775808" }],
  bigint: [5, { big: `-${"123456789".repeat(500)}` }],
  float: [1.5, -0.25],
  bool: [true, false],
  char: ["A"],
  string: ["", 'say "é"\\\n'],
} satisfies Record<ScalarType, unknown[]>;

/** The number of the first line that holds `marker`. */
export function markedLine(source: string, marker = "HERE"): number {
  const index = source.split("\n").findIndex((line) => line.includes(marker));
  if (index < 0) throw new Error(`This program has no line marked ${marker}:\n${source}`);
  return index + 1;
}
