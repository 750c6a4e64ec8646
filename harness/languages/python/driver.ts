import type { Outcome } from "../../sandbox/run.ts";
import type { Guest, Reply, Statement } from "./guest.ts";
import { driverLimits } from "./limits.ts";

/** The top-level statements that are left out when a file is loaded for its function, by index. */
export type Skipped = Map<number, { outcome: Outcome; note: string | null }>;

export interface DriverFailure {
  index: number;
  reply: Reply;
}

/** Runs the top-level statements that are not skipped, as far as the first that fails or exits. */
export function runDriver(
  guest: Guest,
  statements: Statement[],
  skipped: Skipped,
  allowance: number,
): DriverFailure | null {
  let stepsLeft = driverLimits.totalSteps;
  for (const [index, { kind }] of statements.entries()) {
    if (skipped.has(index)) continue;
    const own = kind === "import" ? driverLimits.importSteps : driverLimits.statementSteps;
    // A definition must not suffer for what driver code has spent.
    const budget = kind === "driver" ? Math.max(1, Math.min(own, stepsLeft)) : own;
    const reply = guest.ask(budget * allowance, "run_statement", index);
    if (reply.outcome.kind !== "finished" || reply.exited) return { index, reply };
    stepsLeft -= reply.steps / allowance;
  }
  return null;
}

function reason(outcome: Outcome): string {
  if (outcome.kind === "finished") return "it ends the program.";
  if (outcome.kind !== "stopped") return outcome.error.message;
  return {
    steps: "it ran for too long.",
    memory: "it used too much memory.",
    depth: "its calls went too deep.",
    output: "it printed too much.",
  }[outcome.limit];
}

/** Adds the failed statement to `skipped`. Returns false if the file has been loaded too often to try again. */
export function skip({ index, reply }: DriverFailure, statements: Statement[], skipped: Skipped): boolean {
  if (skipped.size >= driverLimits.reloads) return false;
  const { outcome } = reply;
  let note = `Skipped the top-level statement on line ${statements[index]?.line}: ${reason(outcome)}`;
  if (skipped.size === driverLimits.reloads - 1) {
    note += " So many have failed that, from there on, only imports and definitions were run.";
    for (const [later, { kind }] of statements.entries()) {
      if (later > index && kind === "driver")
        skipped.set(later, { outcome: { kind: "finished" }, note: null });
    }
  }
  skipped.set(index, { outcome, note });
  return true;
}
