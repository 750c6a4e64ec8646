import type { Program } from "../../../harness/languages/language.ts";
import type { Edit } from "../edits/edit.ts";
import type { Progress } from "./progress.ts";
import type { Scorecard } from "./trials.ts";

export interface Repair extends Progress {
  edit: Edit;
  program: Program;
  /**
   * `all`: every trial passes. `cases`: every case does, but not every known call or similar question.
   * `answers`: the answers are right, but the wording or a rule is not. `some`: more trials pass. `none`: no more do.
   */
  fixes: "all" | "cases" | "answers" | "some" | "none";
  /** With `cases`: only similar questions fail, and the task may not allow those. */
  passesKnown?: boolean;
  /** With `cases`: only a few known calls and similar questions fail. */
  passesMost?: boolean;
  /** An edit of the same source with which this one passes every trial. */
  partner?: Edit;
  /** Another line where an edit passes too, and is nearly as likely. */
  rivalLine?: number;
}

/** An edit that has been run. */
export interface Tried {
  edit: Edit;
  card: Scorecard;
  /** A pack only sifts, so what passes in one must still be compiled by itself. */
  isPacked: boolean;
}
