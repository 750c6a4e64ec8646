import type { GuestError, Outcome } from "../../sandbox/run.ts";
import type { FailureKind } from "./guest/protocol.ts";

/** The name under which QuickJS knows the student's file. */
export const studentFile = "student.js";

const framePattern = /^\s*at (?:(.*) \()?student\.js:(\d+)(?::(\d+))?\)?$/gm;

export interface Frame {
  name: string;
  line: number;
  column: number;
}

/** The student's frames in a QuickJS backtrace, innermost first. */
export function studentFrames(backtrace: string): Frame[] {
  return [...backtrace.matchAll(framePattern)].map(([, name = "<anonymous>", line, column]) => ({
    name: name === "<anonymous>" ? "(anonymous)" : name,
    line: Number(line),
    column: Number(column ?? 0),
  }));
}

export interface Failure {
  kind: FailureKind;
  message: string;
  backtrace: string;
  /** Of the last `throw`, for a value that carries no backtrace. */
  thrownAt: number | null;
}

/** `code` is the text that QuickJS ran, and `topLevel` the name of the function that wraps it. */
export function outcomeOfFailure(failure: Failure, code: string, topLevel: string): Outcome {
  const { kind } = failure;
  const frames = studentFrames(failure.backtrace);
  const [innermost] = frames;
  if (kind === "memory" || kind === "depth") {
    return { kind: "stopped", limit: kind, ...(innermost && { line: innermost.line }) };
  }
  const error: GuestError = {
    kind,
    message: innermost ? nameCulprit(failure.message, code, innermost) : failure.message,
    line: innermost?.line ?? failure.thrownAt,
    stack: frames
      .filter(({ name }) => name !== topLevel)
      .slice(0, 10)
      .map(({ name, line }) => ({ name, line })),
  };
  return { kind: "crashed", error };
}

/** QuickJS says only "not a function", and points at the bracket after the name. */
function nameCulprit(message: string, code: string, { line, column }: Frame): string {
  if (message !== "TypeError: not a function") return message;
  const text = code.split("\n")[line - 1] ?? "";
  if (text[column - 1] !== "(") return message;
  const callee = /[\w$][\w$.]*$/.exec(text.slice(Math.max(0, column - 81), column - 1))?.[0];
  return callee ? `TypeError: ${callee} is not a function` : message;
}
