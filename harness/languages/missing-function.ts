import type { GuestError } from "../sandbox/run.ts";

/** For a file that defines the function, but where no caller can reach it. */
export function enclosedFunction(name: string, line: number): GuestError {
  const message = `${name} is defined inside a class or another block, where it cannot be called. Define it at the top level of the file.`;
  return { kind: "missing-function", message, line };
}
