import type { Outcome } from "../sandbox/run.ts";

const limitReasons = {
  steps: "ran for too long",
  memory: "used too much memory",
  output: "printed too much",
  depth: "made calls that went too deep",
};

/** Tells the student why a top-level statement was skipped. One that exits has the outcome `finished`. */
export function skippedNote(line: number, outcome: Outcome): string {
  const reason =
    outcome.kind === "finished"
      ? "ends the program"
      : outcome.kind === "stopped"
        ? limitReasons[outcome.limit]
        : `failed (${outcome.error.message})`;
  return `Line ${line} was skipped while your function was tested, because it ${reason}.`;
}

export function restSkippedNote(line: number): string {
  return `Statements after line ${line} that define nothing were skipped too.`;
}
