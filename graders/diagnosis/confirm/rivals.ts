import type { Edit } from "../edits/edit.ts";
import { doubtAbout, doubts } from "../rank/doubts.ts";
import { countEvents } from "../trace/difference.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair, Tried } from "./repair.ts";

/** How much less likely than the first edit that passes its rival may be. */
const rivalMargin = 1.5;
/* These three were fitted to the labelled programs that can be fixed on several lines. They are in units of cost. */
const weightOfDoubt = 1.4;
/** What it counts for if an edit leaves twice as much of the failing run as it was. */
const worthOfKeeping = 0.3;
/** What counts against it if the fixed program then does twice as much. */
const costOfWork = 0.6;

/** As a share of the best edit's odds. A less likely rival would only distract. */
const leastOddsToName = 1 / 3;

/** The first edit, and the likeliest of each other line that does as well. */
async function passingEdits(first: Tried, fixes: Repair["fixes"], tester: EditTester): Promise<Tried[]> {
  const { failure, edits, programs } = tester;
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
  return passing;
}

async function oddsOf({ edit, card }: Tried, { failure, programs }: EditTester): Promise<number> {
  // A traced run compiles its program again, and a pack is far larger than one edit.
  const program = failure.outline.syntax.compiles ? card.program : await programs.alone(edit);
  const { all, shared } = await countEvents(failure, program);
  const cost = (edit.cost ?? 0) + weightOfDoubt * doubtAbout(edit, failure.outline);
  return Math.exp(worthOfKeeping * Math.log2(1 + shared) - costOfWork * Math.log2(1 + all) - cost);
}

/**
 * Edits of two lines can be about as likely and both pass, as when one undoes the other's mistake. The mistake is then
 * where less is added, less work is done, and more of the failing run stays as it was.
 */
export async function bestAndRival(
  first: Tried,
  fixes: Repair["fixes"],
  tester: EditTester,
): Promise<{ best: Tried; rival?: Tried }> {
  const isPlain = tester.failure.analysis.byRules || first.edit.likely || fixes === "cases";
  const passing = isPlain ? [] : await passingEdits(first, fixes, tester);
  const weighed: { tried: Tried; odds: number }[] = [];
  for (const tried of passing.length > 1 ? passing : [])
    weighed.push({ tried, odds: await oddsOf(tried, tester) });
  const [best, second] = weighed.sort((a, b) => b.odds - a.odds);
  if (!best || !second) return { best: first };
  const hasOneLine = ({ edit }: Tried): boolean => !edit.blamesNoLine && !edit.other && !edit.alsoOn?.length;
  const isWorthNaming =
    second.odds >= leastOddsToName * best.odds && hasOneLine(best.tried) && hasOneLine(second.tried);
  return { best: best.tried, ...(isWorthNaming && { rival: second.tried }) };
}
