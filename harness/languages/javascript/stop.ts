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
