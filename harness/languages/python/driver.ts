import type { Outcome } from "../../sandbox/run.ts";
import { restSkippedNote, skippedNote } from "../driver-notes.ts";
import type { Guest, Statement } from "./guest.ts";
import { driverLimits } from "./limits.ts";

/** A statement that exits has the outcome `finished`. */
interface Failure {
  index: number;
  line: number;
  outcome: Outcome;
}

/** The top-level code of a file that is loaded for its function, and which statements of it must be skipped. */
export class Driver {
  readonly notes: string[] = [];
  /** Whether a load has got to the end, so that no more will be skipped. */
  settled = false;
  private readonly failures = new Map<number, Outcome>();
  private onlyDefinitionsAfter = Number.POSITIVE_INFINITY;

  /** Runs what is not skipped, as far as the first failure. `allowance` multiplies the budgets. */
  run(guest: Guest, statements: Statement[], allowance: number): Failure | null {
    let stepsLeft = driverLimits.totalSteps;
    for (const [index, { kind, line }] of statements.entries()) {
      if (this.skips(index, kind)) continue;
      const own = kind === "import" ? driverLimits.importSteps : driverLimits.statementSteps;
      // A definition must not suffer for what driver code has spent.
      const budget = kind === "driver" ? Math.max(1, Math.min(own, stepsLeft)) : own;
      const { outcome, exited, steps } = guest.ask(budget * allowance, "run_statement", index);
      if (outcome.kind !== "finished" || exited) return { index, line, outcome };
      stepsLeft -= steps / allowance;
    }
    this.settled = true;
    return null;
  }

  skips(index: number, kind: Statement["kind"]): boolean {
    return this.failures.has(index) || (kind === "driver" && index > this.onlyDefinitionsAfter);
  }

  /** Returns false if the file has been loaded too often to try again. */
  skip({ index, line, outcome }: Failure): boolean {
    if (this.failures.size === driverLimits.reloads) return false;
    this.failures.set(index, outcome);
    this.notes.push(skippedNote(line, outcome));
    if (this.failures.size === driverLimits.singleSkips) {
      this.onlyDefinitionsAfter = index;
      this.notes.push(restSkippedNote(line));
    }
    return true;
  }

  /** Why those of these statements that were skipped failed. */
  failuresOf(indices: number[]): Outcome[] {
    return indices.flatMap((index) => this.failures.get(index) ?? []);
  }
}
