import type { Outcome } from "../../sandbox/run.ts";
import type { Guest, Statement } from "./guest.ts";
import { driverLimits } from "./limits.ts";

/** A statement that exits has the outcome `finished`. */
interface Failure {
  index: number;
  outcome: Outcome;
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
    for (const [index, { kind }] of statements.entries()) {
      if (this.failures.has(index) || (kind === "driver" && index > this.onlyDefinitionsAfter)) continue;
      const own = kind === "import" ? driverLimits.importSteps : driverLimits.statementSteps;
      // A definition must not suffer for what driver code has spent.
      const budget = kind === "driver" ? Math.max(1, Math.min(own, stepsLeft)) : own;
      const { outcome, exited, steps } = guest.ask(budget * allowance, "run_statement", index);
      if (outcome.kind !== "finished" || exited) return { index, outcome };
      stepsLeft -= steps / allowance;
    }
    this.settled = true;
    return null;
  }

  /** Returns false if the file has been loaded too often to try again. */
  skip({ index, outcome }: Failure, statements: Statement[]): boolean {
    if (this.failures.size === driverLimits.reloads) return false;
    const line = statements[index]?.line;
    this.failures.set(index, outcome);
    this.notes.push(`Skipped the top-level statement on line ${line}: ${reason(outcome)}`);
    if (this.failures.size === driverLimits.singleSkips) {
      this.onlyDefinitionsAfter = index;
      this.notes.push(
        `So many statements failed that after line ${line} only imports and definitions were run.`,
      );
    }
    return true;
  }

  /** Why those of these statements that were skipped failed. */
  failuresOf(indices: number[]): Outcome[] {
    return indices.flatMap((index) => this.failures.get(index) ?? []);
  }
}
