import { sharedEvents } from "../trace/difference.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair, Tried } from "./repair.ts";

const mostRivals = 60;
/** How much less likely than the first edit that passes its rival may be. */
const rivalMargin = 1.5;

/**
 * Edits of two lines can be as likely and both pass, as when one undoes the other's mistake. The one that leaves
 * more of the failing run as it was is then the mistake.
 */
export async function bestRival(first: Tried, fixes: Repair["fixes"], tester: EditTester): Promise<Tried> {
  const { analysis } = tester.failure;
  if (analysis.byRules || first.edit.likely) return first;
  const place = tester.edits.indexOf(first.edit);
  const rivals = tester.edits
    .slice(place + 1, place + mostRivals)
    .filter(({ cost = 0 }) => cost <= (first.edit.cost ?? -1) + rivalMargin);
  const passing = [first];
  for (const edit of rivals) {
    const isElsewhere = passing.every((each) => each.edit.node.line !== edit.node.line);
    const tried = isElsewhere && tester.programs.isPacked(edit) && (await tester.try(edit));
    if (tried && (await tester.wholeFix(tried)) === fixes) passing.push(tried);
  }
  if (passing.length === 1) return first;
  const kept: number[] = [];
  for (const { card } of passing) kept.push(await sharedEvents(tester.failure, card.program));
  return passing[kept.indexOf(Math.max(...kept))] ?? first;
}
