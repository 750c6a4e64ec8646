import type { Assets } from "../sandbox/assets.ts";
import type { OutputSink, RunReport, RunRequest } from "../sandbox/run.ts";
import type { Signature, SignatureParameter } from "../sandbox/signature.ts";
import type { Syntax } from "../syntax/syntax.ts";
import type { Turtle } from "./turtle.ts";

/** What is known of a language without loading its engine. */
export interface Language {
  title: string;
  /** In lower case, with the dot. The first is the one that starters get. */
  extensions: [string, ...string[]];
  /** Its folder in `dist/engines`. */
  engine: string;
  /** Files of its engine that `load` leaves, since few programs need them. */
  rareFiles?: string[];
  /** A run may take `base + perWork * limits.work` steps. */
  steps: { base: number; perWork: number };
  /** How many times the steps of a solution in this language a case allows. An interpreter takes many times a compiler's. */
  roomOverSolution: number;
  syntax: Syntax;
  /** Without one, the language is not offered for drawings. */
  turtle?: Turtle;
  /**
   * Present if an author's checker may be written in it. This code follows the checker's, and defines
   * `towers_check(json)`. That calls `check` with the items of a JSON list, and returns JSON: the boolean or the
   * text that `check` gave, or else null.
   */
  checkerCall?: string;
  /** Its mode in the Ace editor, which PrairieLearn uses. */
  aceMode: string;
  /** The extension of another language whose preludes serve this one too. */
  alsoTakesPreludes?: string;
  /** Its compiler finds a class in the file of that name, so such files are graded with the one that uses them. */
  findsClassesByFileName?: true;
  /** How many calls may be open at once. */
  callDepth: number;
  /** An empty function, or an empty program for no signature. Null if the language lacks one of the types. */
  starter(signature: Signature | null): string | null;
  /** Its word for null, if that is another. */
  nullName?: string;
  /** Its words for false and true, if those are others. */
  truthNames?: [string, string];
  /** A function that returns nothing returns null. */
  nullIsNothing?: true;
  /** The highest character code that a `char` holds. Absent where a `char` is a string, which cuts nothing. */
  largestChar?: number;
  /** For a language that TypeScript can check in the editor: the types of what the sandbox supplies. */
  suppliedTypes?(signature: Signature | null): string;
  /** What the starter calls a parameter, and then any others that come with it, such as an array's length. */
  declaredNames?(parameter: SignatureParameter, signature: Signature): string[];
  /** Whether `wideIntegers` could change what this source does. */
  dependsOnWidths?(unit: SourceUnit): boolean;
  /** Imports the engine's code dynamically, so that nobody downloads a language that they do not use. */
  load(assets: Assets): Promise<Engine>;
}

export interface SourceUnit {
  /** Decoded, with LF line ends. It may hold non-breaking spaces, which count as spaces. */
  source: string;
  /** The function to call, or null to run the file as a program. */
  signature: Signature | null;
  /** The exercise's helpers, in the same language, visible to the source. Its lines are never reported. */
  prelude?: string;
  /** Code that runs as a prelude does, but after the driver code and before the first call. */
  afterDriver?: string;
  /** Gives the integer types whose width depends on the platform 64 bits, as far as that can be done. */
  wideIntegers?: boolean;
}

export interface Engine {
  /** Throws only for a fault of ours. A file that does not compile gives a program whose runs say so. */
  prepare(unit: SourceUnit): Promise<Program>;
}

export interface Program {
  /** That of its language. Absent where the program runs outside the sandbox. */
  callDepth?: number;
  /** Every run starts from a fresh state, and the same request always gives the same report, unless it is rough. */
  run(request: RunRequest, sink: OutputSink): Promise<RunReport>;
}
