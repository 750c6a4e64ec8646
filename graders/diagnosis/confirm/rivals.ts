import type { Edit } from "../edits/edit.ts";
import { doubtAbout, doubts } from "../rank/doubts.ts";
import { countEvents } from "../trace/difference.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair, Tried } from "./repair.ts";

/** How much less likely than the first edit that passes its rival may be. */
const rivalMargin = 1.5;
/** What it counts for, against an edit's cost, if it leaves twice as much of the failing run as it was. */
const worthOfKeeping = 0.4;
/** What counts against it if the fixed program then does twice as much. */
const costOfWork = 0.5;

/**
 * Edits of two lines can be about as likely and both pass, as when one undoes the other's mistake. The mistake is then
 * where less is added, less work is done, and more of the failing run stays as it was.
 */
export async function bestRival(first: Tried, fixes: Repair["fixes"], tester: EditTester): Promise<Tried> {
  const { failure, edits, programs } = tester;
  if (failure.analysis.byRules || first.edit.likely) return first;
  const doubt = doubtAbout(first.edit, failure.outline);
  const mostCost = (first.edit.cost ?? -1) + doubt + rivalMargin;
  // Only an edit that is in doubt is worth a further pack.
  const isAtHand = (edit: Edit): boolean => programs.isPacked(edit) || doubt > doubts.offset;
  const rivals = edits
    .slice(edits.indexOf(first.edit) + 1, Math.max(...programs.packSizes, programs.offered))
    .filter((edit) => (edit.cost ?? 0) <= mostCost && isAtHand(edit));
  const passing = [first];
  for (const edit of rivals) {
    const tried = passing.every((each) => each.edit.node.line !== edit.node.line) && (await tester.try(edit));
    if (tried && (await tester.wholeFix(tried)) === fixes) passing.push(tried);
  }
  if (passing.length === 1) return first;
  const [kept, work]: [number[], number[]] = [[], []];
  for (const { edit, card } of passing) {
    // A traced run compiles its program again, and a pack is far larger than one edit.
    const program = failure.outline.syntax.compiles ? card.program : await programs.alone(edit);
    const { all, shared } = await countEvents(failure, program);
    kept.push(Math.log2(1 + shared));
    work.push(Math.log2(1 + all));
  }
  const costs = passing.map(({ edit }, index) => {
    // Code that makes up for a mistake runs after it, so it always leaves more of the run as it was.
    const own = doubtAbout(edit, failure.outline);
    const credit = own > doubts.offset ? Math.min(...kept) : (kept[index] ?? 0);
    return (edit.cost ?? 0) + own + costOfWork * (work[index] ?? 0) - worthOfKeeping * credit;
  });
  return passing[costs.indexOf(Math.min(...costs))] ?? first;
}
