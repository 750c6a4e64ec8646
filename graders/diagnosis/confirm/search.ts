import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import { doubtAbout } from "../rank/doubts.ts";
import { findingKindOf } from "../wording/catalogue.ts";
import type { Budget } from "./budget.ts";
import { EditTester } from "./edit-tester.ts";
import { type Effort, glanceAt } from "./glance.ts";
import { bestPair, leavesCertain, type PairLimits, shareOf } from "./pairs.ts";
import { partFixes } from "./part-fixes.ts";
import { promiseOf } from "./progress.ts";
import type { Repair, Tried } from "./repair.ts";
import { bestAndRival } from "./rivals.ts";
import { endsRecursion, withoutShutting } from "./shut-branch.ts";

/** The edit that fixes the program, or else those that bring it nearer, the best first. */
export interface SearchResult {
  repair: Repair | null;
  steps: Repair[];
  /** A less likely fix, for use if the steps come to nothing. */
  fallback?: Repair | null;
}

/** Below 0, because each of two right edits takes some of the other's chance. */
const costOfSecondMistake = -0.5;
/** How much likelier a pair must be if one of its edits is on the single edit's line. It may mend that in two steps. */
const sameLineMargin = 2;
/** A single edit that is likelier than this is believed without a look at any pair. */
const leastDoubtfulCost = 2.5;
/** A pair that is likelier than this is believed without a look at the unlikely single edits. */
const plainPairCost = 7.5;
/** It must also be about as likely as the best of those. */
const untriedMargin = 1.2;
/** Where most edits never end, trying each would leave no steps for the likely pairs. */
const shareForSingles = 0.55;

class Search {
  /** The edits that have been tried and leave some answer wrong, and those that leave only something else wrong. */
  private readonly others: Tried[] = [];
  readonly nearlyWhole: Repair[] = [];

  constructor(private readonly tester: EditTester) {}

  private async confirmed(tried: Tried, fixes: Repair["fixes"]): Promise<Repair | null> {
    const found = await this.tester.confirm(tried, fixes);
    return found && !(await endsRecursion(found, this.tester)) ? found : null;
  }

  /** The student is told of a rival, so it must bear the same checks as the fix. */
  private async lineIfFix(rival: Tried): Promise<number | undefined> {
    const found = await this.confirmed(rival, "all");
    const kept = found?.fixes === "all" && (await withoutShutting(found, this.tester));
    return kept && kept.edit === rival.edit ? rival.edit.node.line : undefined;
  }

  /** Null unless one of the edits makes the answers right before that share of the search's steps is spent. */
  async singly(edits: Edit[], mostSpent = 1): Promise<SearchResult | null> {
    const { tester } = this;
    const wordingIsWrongToo = tester.failure.runs.some(({ result }) => result.verdict === "wrong-format");
    for (const edit of edits) {
      if (tester.shareSpent > mostSpent) break;
      const tried = await tester.try(edit);
      if (!tried) continue;
      const fixes = await tester.wholeFix(tried);
      if (!fixes) this.others.push(tried);
      if (!fixes || fixes === "none") continue;
      if (!edit.likely && this.others.length > (await tester.trials.mostGuesses())) continue;
      const { best, rival } = await bestAndRival(tried, fixes, tester);
      const found =
        (await this.confirmed(best, fixes)) ?? (best === tried ? null : await this.confirmed(tried, fixes));
      if (!found) continue;
      if (found.fixes === "answers" && wordingIsWrongToo) return { repair: null, steps: [found] };
      if (found.fixes !== "all") this.nearlyWhole.push(found);
      const repair = found.fixes === "all" && (await withoutShutting(found, tester));
      if (!repair) continue;
      const rivalLine = rival && repair.edit === best.edit ? await this.lineIfFix(rival) : undefined;
      return { repair: { ...repair, rivalLine }, steps: [] };
    }
    return null;
  }

  /** The edits so far that help. The first has a partner if a pair of them passes. */
  async inPairs(limits: PairLimits, effort: Effort): Promise<Repair[]> {
    const { tester } = this;
    const cheapest = Math.min(...this.others.map(({ edit }) => shareOf(edit)));
    const inReach = this.others.filter(({ edit }) => cheapest + shareOf(edit) < limits.below);
    const glances = await glanceAt(inReach, tester.trials, effort);
    const helping = await partFixes(tester, glances, effort);
    const paired = await bestPair(tester, glances, helping, limits);
    const steps = [...this.nearlyWhole, ...helping].sort((a, b) => promiseOf(b) - promiseOf(a));
    return paired ? [paired, ...steps] : steps;
  }

  /** A new base case also passes where the student's own returns nothing. That one is mended first, if it can be. */
  async orOwnBaseCase({ repair }: SearchResult): Promise<SearchResult | null> {
    const isLostAnswer = ({ certain, cause }: Edit): boolean =>
      certain === true && cause?.topic === "droppedResult";
    const addsBaseCase = repair?.edit.cause && findingKindOf(repair.edit.cause) === "missing-base-case";
    if (!addsBaseCase || !this.tester.edits.some(isLostAnswer)) return null;
    const steps = await this.inPairs({ most: 0, below: plainPairCost }, "brief");
    return { repair: null, steps: steps.filter(({ edit }) => isLostAnswer(edit)), fallback: repair };
  }

  /** Two ordinary slips are likelier than one far-fetched one. */
  async orLikelierPair(found: SearchResult, most: number): Promise<SearchResult> {
    if (!found.repair) return found;
    const { outline } = this.tester.failure;
    const { cost: own = 0, node } = found.repair.edit;
    const cost = own + doubtAbout(found.repair.edit, outline);
    const below = cost - costOfSecondMistake;
    if (most === 0 || cost < leastDoubtfulCost) return found;
    const steps = await this.inPairs({ most, below }, "brief");
    const { edit, partner } = steps[0] ?? {};
    if (!edit || !partner) return found;
    const pair = [edit, partner];
    const pairCost = pair.reduce((sum, each) => sum + shareOf(each) + doubtAbout(each, outline), 0);
    const sharesLine = pair.some((each) => each.node.line === node.line);
    return pairCost < (sharesLine ? cost - sameLineMargin : below)
      ? { repair: null, steps, fallback: found.repair }
      : found;
  }
}

/** The edits that do what these two do together, as one slip that was made twice. */
function sameSlips(a: Edit, b: Edit, edits: Edit[]): Edit[] {
  const both = [...a.changes, ...b.changes];
  return edits.filter(
    ({ changes }) => changes.length === both.length && both.every((each) => changes.includes(each)),
  );
}

/** Tries the edits in order, until one is the whole fix. */
export async function firstFix(failure: FailingCase, edits: Edit[], budget: Budget): Promise<SearchResult> {
  const search = new Search(await EditTester.of(failure, edits, budget));
  return (await search.singly(edits)) ?? { repair: null, steps: search.nearlyWhole };
}

/** Tries the edits a pack at a time, with as many pairs as edits after each, and at last up to `most` pairs of any. */
export async function searchEdits(
  failure: FailingCase,
  edits: Edit[],
  most: number,
  budget: Budget,
): Promise<SearchResult> {
  if (edits.length === 0) return { repair: null, steps: [] };
  const tester = await EditTester.of(failure, edits, budget);
  const search = new Search(tester);
  const ends = [...tester.programs.packSizes.filter((size) => size < edits.length), edits.length];
  for (const [round, end] of ends.entries()) {
    const found = await search.singly(edits.slice(ends[round - 1] ?? 0, end), most > 0 ? shareForSingles : 1);
    if (found) return (most > 0 && (await search.orOwnBaseCase(found))) || search.orLikelierPair(found, most);
    if (most === 0 || end === edits.length) continue;
    const below = Math.min(plainPairCost, (edits[end]?.cost ?? 0) + untriedMargin);
    const steps = await search.inPairs({ most: Math.min(most, end), below }, "brief");
    // One mistake can also be mended in two steps, but as a rule neither of those fixes a case by itself.
    const [step] = steps;
    if (
      step?.partner &&
      step.fixedCases > 0 &&
      step.brokenCases === 0 &&
      !leavesCertain([step.edit, step.partner], edits)
    )
      return (await search.singly(sameSlips(step.edit, step.partner, edits))) ?? { repair: null, steps };
  }
  const effort = failure.ownLine ? "brief" : "full";
  return { repair: null, steps: await search.inPairs({ most, below: Number.POSITIVE_INFINITY }, effort) };
}
