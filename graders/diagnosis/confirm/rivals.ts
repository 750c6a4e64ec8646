import { sharedEvents } from "../trace/difference.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair, Tried } from "./repair.ts";

/** How much less likely than the first edit that passes its rival may be. */
const rivalMargin = 1.5;
/** What it counts for, against an edit's cost, if it leaves twice as much of the failing run as it was. */
const worthOfKeeping = 1;

/**
 * Edits of two lines can be about as likely and both pass, as when one undoes the other's mistake. The one that leaves
 * much more of the failing run as it was is then the mistake.
 */
export async function bestRival(first: Tried, fixes: Repair["fixes"], tester: EditTester): Promise<Tried> {
  const { failure, edits, programs } = tester;
  if (failure.analysis.byRules || first.edit.likely) return first;
  const rivals = edits
    .slice(edits.indexOf(first.edit) + 1)
    .filter((edit) => (edit.cost ?? 0) <= (first.edit.cost ?? -1) + rivalMargin && programs.isPacked(edit));
  const passing = [first];
  for (const edit of rivals) {
    const tried = passing.every((each) => each.edit.node.line !== edit.node.line) && (await tester.try(edit));
    if (tried && (await tester.wholeFix(tried)) === fixes) passing.push(tried);
  }
  if (passing.length === 1) return first;
  const costs: number[] = [];
  for (const { edit, card } of passing)
    costs.push(
      (edit.cost ?? 0) -
        worthOfKeeping * Math.log2(1 + Math.max(0, await sharedEvents(failure, card.program))),
    );
  return passing[costs.indexOf(Math.min(...costs))] ?? first;
}
