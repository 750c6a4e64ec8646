import { leadOf } from "../judging/verdict.ts";
import { afterEdit, carriedBack, carriedOver } from "./confirm/after-edit.ts";
import type { Repair } from "./confirm/repair.ts";
import type { Edit } from "./edits/edit.ts";
import { type FailingCase, traceFailure } from "./failing-case.ts";
import { firstDifference } from "./trace/difference.ts";
import { exampleOf } from "./wording/difference.ts";

/**
 * A sentence with values for the first of two mistakes, where the second hides its effect in the student's own run.
 * It comes from a visible case of the program with only the second one fixed.
 */
export async function exampleBehindSecond(
  failure: FailingCase,
  first: Edit,
  last: Repair,
): Promise<string | null> {
  const second = carriedBack(last.edit, first, failure.outline);
  if (!second) return null;
  const [edited, outline] = await afterEdit(failure, second);
  const run = leadOf(edited.runs.filter(({ planned }) => !planned.hidden));
  if (!run || run.result.verdict === "compile-error") return null;
  const remaining = await traceFailure(edited, outline, run);
  const difference = await firstDifference(remaining, last.program);
  const example = difference && exampleOf(difference, carriedOver(first, second, outline), remaining);
  return (
    example && `Another line has a mistake too. Suppose that the other line is fixed. ${example.sentence}`
  );
}
