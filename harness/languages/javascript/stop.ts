import type { GuestError, Outcome } from "../../sandbox/run.ts";

/** Ends a run or a compilation. Thrown through QuickJS, it passes every `catch` of the student's. */
export class Stop extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.kind);
  }
}

export function rejection(error: GuestError): Stop {
  return new Stop({ kind: "rejected", error });
}

/** Whether the host's own stack ran out. Firefox throws an InternalError, the others a RangeError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion|stack space/i.test(error.message);
}
