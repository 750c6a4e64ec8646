import { gradeAttempt, readAttempt } from "../grade.ts";
import { submissionText } from "../reports/text.ts";
import type { Submission } from "../result.ts";
import { submissionOf } from "../score.ts";
import { assignmentFor, checkPath } from "./checking/check-path.ts";
import { createGrader } from "./kit.ts";
import { type AssignmentChoice, loadAssignment } from "./loading/load.ts";

export { InputError } from "../../exercises/input-error.ts";
export { moveAt, stateAt } from "../../reference/classic.ts";
export { classicPuzzle, type Move, type Puzzle } from "../../reference/puzzle.ts";
export { fewestMoves, solve } from "../../reference/solver.ts";
export type { Finding, FindingKind } from "../diagnosis/finding.ts";
export { concealHidden } from "../reports/hidden.ts";
export type { CaseResult, ExerciseResult, Submission, Verdict } from "../result.ts";

/** As the flags of `towers check`. */
export interface CheckOptions extends AssignmentChoice {
  signal?: AbortSignal;
}

/** Grades with one warm sandbox, one job at a time. Bad input rejects with an `InputError`. */
export class Checker {
  readonly #grader = createGrader();

  /** Grades a file, or a folder with its `towers.yaml`. */
  async check(path: string, options: CheckOptions = {}): Promise<Submission> {
    const assignment = await assignmentFor(path, options);
    return (await checkPath(this.#grader, path, assignment, { signal: options.signal })).submission;
  }

  /** Grades source text. The file name's extension gives its language. */
  async checkSource(
    fileName: string,
    source: string | Uint8Array,
    options: CheckOptions = {},
  ): Promise<Submission> {
    const assignment = await loadAssignment(options);
    const file = {
      name: fileName,
      bytes: typeof source === "string" ? new TextEncoder().encode(source) : source,
    };
    const attempts = assignment.exercises.map((exercise) =>
      readAttempt(exercise, file, assignment.languages),
    );
    const results = attempts.map((attempt) =>
      gradeAttempt(this.#grader, attempt, fileName, { signal: options.signal }),
    );
    return submissionOf(await Promise.all(results), assignment);
  }

  /** Frees the sandbox's memory. An idle checker does not keep the process alive. */
  close(): void {
    this.#grader.close();
  }
}

/** Grades one file or folder, as `towers check` does. For many, a `Checker` is quicker. */
export async function check(path: string, options: CheckOptions = {}): Promise<Submission> {
  const checker = new Checker();
  try {
    return await checker.check(path, options);
  } finally {
    checker.close();
  }
}

/** The report that `towers check` prints, without colour. */
export function formatText(submission: Submission): string {
  return submissionText(submission);
}
