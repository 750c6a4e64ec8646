import type { Signature, Value } from "./signature.ts";
import type { StateTrace } from "./state.ts";
import type { Trace } from "./trace.ts";

export interface Limits {
  /**
   * The size of the job, in a unit that all languages share: one unit is enough to work out and print one
   * move in the slowest honest style, three times over. Each language turns it into steps.
   */
  work: number;
  /** Above the engine's own needs. */
  memoryBytes: number;
  /** Stdout, stderr and returned text together. */
  outputBytes: number;
  /** Caps the step budget, for a run that only probes and need not wait long for an endless loop. */
  steps?: number;
  /** Multiplies the step budget. */
  allowance?: number;
  /** Lowers the language's limit on open calls, so that a runaway recursion ends soon. JavaScript allows a few more. */
  depth?: number;
}

export type Limit = "steps" | "memory" | "output" | "depth";

export type RunTarget =
  /** The whole file, as written. Prompts are printed, and the exit status is ignored. */
  | { kind: "program"; stdin: string }
  /** Load the file without its driver's effects, then call the function once per list, in one instance. */
  | { kind: "calls"; calls: Value[][] };

export interface RunRequest {
  target: RunTarget;
  limits: Limits;
  /**
   * `record` reports a trace, under a larger step budget; driver code is left out of it. `stub-recursion`
   * does the same, but a function that is entered while it is already running returns nothing at once.
   */
  trace?: "record" | "stub-recursion";
  /**
   * With `record`, also reports the variables at each line, if the language can. The events are those of a run
   * without it, but the run ends when the state trace is full, so its outcome and its steps mean nothing.
   */
  state?: boolean;
  /**
   * Up to 64 whole numbers, by which one compiled program behaves as many. The rest are 0. The guest finds them in
   * `towers_switches`: a global list in Python and JavaScript, and in C and C++ an `int[64]` that the source defines.
   * In Java they are the fields `s0` to `s63` of the source's class `TowersSwitches`. Where a function is called,
   * Python's and JavaScript's top-level code sees only zeros.
   */
  switches?: number[];
  /**
   * The run only sifts, and is many times cheaper. Its output, its outcome's kind, `limit` and `raised`, and roughly its
   * steps are right, but it may lack lines, messages, stacks and notes. The student's own state is fresh, but the
   * library's may be as an earlier rough run of the same program left it. A traced run is never rough.
   */
  rough?: true;
}

/** Bytes are UTF-8, in chunks that may end anywhere, and are valid only during the call. */
export interface OutputSink {
  /** How many of the bytes so far do not count towards the output limit. */
  readonly freeBytes?: number;
  /** Call number `index` of the target is about to start. Not used for a program. */
  startCall(index: number): void;
  stdout(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
  /**
   * What the call returned. For `lines`: a string as it is, or each item of a list or generator on a line
   * of its own, strings as they are and other items as JSON without spaces; anything else gives nothing.
   * For any other return type: one `Value` as JSON, or nothing if the function returned nothing. Each argument
   * that is read back follows, after a `readBackMark`.
   */
  returned(bytes: Uint8Array): void;
}

export interface GuestError {
  /** `unsupported` is for what real toolchains accept and this sandbox does not. */
  kind: "syntax" | "undefined-name" | "missing-function" | "unsupported" | "exception";
  /** In the language's own words where they are clear. Names no path and no line of the harness. */
  message: string;
  /** The student's own line and column, from 1. */
  line: number | null;
  column?: number;
  /** The student's innermost calls, innermost first, at most ten. */
  stack?: { name: string; line: number }[];
  /** Where the signature asks for errors: this is one that the program raised, and no fault of another kind. */
  raised?: true;
  /** With `unsupported`: the program may well be right, so it must not be graded. */
  lacking?: true;
}

export type Outcome =
  | { kind: "finished" }
  /** The file does not compile, or lacks the function. */
  | { kind: "rejected"; error: GuestError }
  | { kind: "crashed"; error: GuestError }
  | { kind: "stopped"; limit: Limit; line?: number };

export function markRaised(outcome: Outcome, signature: Signature | null): Outcome {
  if (!signature?.throws || outcome.kind !== "crashed" || outcome.error.kind !== "exception") return outcome;
  return { ...outcome, error: { ...outcome.error, raised: true } };
}

export interface RunReport {
  outcome: Outcome;
  steps: number;
  /** For the student: which driver statements were skipped, and why. */
  notes: string[];
  /** For a file that does not compile: the line of every error, where the compiler lists more than the first. */
  errorLines?: number[];
  trace?: Trace;
  state?: StateTrace;
}
