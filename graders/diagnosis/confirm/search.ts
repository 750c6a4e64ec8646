import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Budget } from "./budget.ts";
import { EditTester } from "./edit-tester.ts";
import { glanceAt } from "./glance.ts";
import { bestPair } from "./pairs.ts";
import { partFixes } from "./part-fixes.ts";
import { promiseOf } from "./progress.ts";
import type { Repair, Tried } from "./repair.ts";
import { bestRival } from "./rivals.ts";
import { withoutShutting } from "./shut-branch.ts";
import { Trials } from "./trials.ts";

/** The edit that fixes the program, or else those that bring it nearer, the best first. */
export interface SearchResult {
  repair: Repair | null;
  steps: Repair[];
}

const costOfSecondMistake = 0.5;
/** Hardly any two edits cost less than this together. */
const leastPairCost = 4.5;

/**
 * Tries the edits in order, and then so many pairs of them, until the cases come out right. With null for that number,
 * only a whole fix is of interest.
 */
export async function searchEdits(
  failure: FailingCase,
  edits: Edit[],
  mostPairs: number | null,
  budget: Budget,
): Promise<SearchResult> {
  if (edits.length === 0) return { repair: null, steps: [] };
  const trials = await Trials.of(failure, budget);
  const tester = new EditTester(failure, edits, budget, trials);
  const wordingIsWrongToo = failure.runs.some(({ result }) => result.verdict === "wrong-format");
  const nearlyWhole: Repair[] = [];
  const others: Tried[] = [];
  let repair: Repair | null = null;
  for (const edit of edits) {
    const tried = await tester.try(edit);
    if (!tried) continue;
    const fixes = await tester.wholeFix(tried);
    if (!fixes) others.push(tried);
    if (!fixes || fixes === "none") continue;
    if (!edit.likely && others.length > (await trials.mostGuesses())) continue;
    const found = await tester.confirm(
      fixes === "cases" ? tried : await bestRival(tried, fixes, tester),
      fixes,
    );
    if (found?.fixes === "answers" && wordingIsWrongToo) return { repair: null, steps: [found] };
    if (found?.fixes === "all") repair = await withoutShutting(found, tester);
    else if (found) nearlyWhole.push(found);
    if (repair) break;
  }
  // Two ordinary slips are likelier than one far-fetched one.
  const below = repair ? (repair.edit.cost ?? 0) - costOfSecondMistake : Number.POSITIVE_INFINITY;
  if (mostPairs === null || below < leastPairCost || (repair && mostPairs === 0))
    return { repair, steps: [] };
  const glances = await glanceAt(others, trials, failure.ownLine ? "further" : "first");
  const helping = await partFixes(tester, glances);
  const paired = await bestPair(tester, glances, helping, { most: mostPairs, below });
  // A pair that changes the same line only mends that one mistake in two steps.
  const isOtherFix =
    paired && ![paired.edit, paired.partner].some((each) => each?.node.line === repair?.edit.node.line);
  if (repair && !isOtherFix) return { repair, steps: [] };
  const steps = [...nearlyWhole, ...helping].sort((a, b) => promiseOf(b) - promiseOf(a));
  return { repair: null, steps: paired ? [paired, ...steps] : steps };
}
