import { cached } from "../../model/cached.ts";
import { groupBy } from "../../model/group-by.ts";
import type { Edit } from "../edits/edit.ts";
import { doubtAbout } from "../rank/doubts.ts";
import type { EditTester } from "./edit-tester.ts";
import { costOfBreaking, type Glance } from "./glance.ts";
import { progressOf } from "./progress.ts";
import type { Repair } from "./repair.ts";
import { Scorecard } from "./trials.ts";

/* With two mistakes, fixing one often helps nothing that can be seen. So likely edits are tried two at a time. */

/** What it counts for if an edit that was run only on the smallest trial brings that nearer, or further. */
const worthOfChange = 3;
const mostWorth = 5;
/** Edits of one line that do the same would otherwise take all the pairs. */
const costOfTwin = 0.6;
/** Even an edit that looks plainly right is often no part of the fix. */
const leastCost = 0.5;
/** Code that looks wrong can be right, and a single edit that passes without it suggests so. */
const costOfLikely = 1.2;
/** For a pair that gets round a line which is known to be wrong. */
const costOfAvoiding = 4;
/** Two edits of one sort on one line mend one slip, which is likelier than two. So many of each sort are all paired. */
const worthOfOneSlip = 1.5;
const mostOfOneSlip = 10;
/** Two edits that are less likely than this together pass more often by luck than by right. */
const mostPairCost = 12.5;
/** The same for a pair that fails a few of the further trials. */
const mostNearlyCost = 9;
/** How many more pairs are tried after one passes, in case a less doubtful one passes too. */
const mostRivalPairs = { plain: 100, doubtful: 1200 };

export interface PairLimits {
  /** How many are tried. */
  most: number;
  /** What each must cost less than. */
  below: number;
}

type Pair = [Glance, Glance];

/** What an edit adds to the cost of a pair. */
export function shareOf(edit: Edit): number {
  return Math.max(edit.likely && !edit.certain ? costOfLikely : 0, edit.costInPair ?? 0);
}

function slipOf({ edit: { node, operator } }: Glance): string {
  return `${node.line} ${operator}`;
}

function pairCost([a, b]: Pair): number {
  return shareOf(a.edit) + shareOf(b.edit) - (slipOf(a) === slipOf(b) ? worthOfOneSlip : 0);
}

/** Whether a pair gets round a line that is known to be wrong. */
export function leavesCertain(pair: Edit[], edits: Edit[]): boolean {
  return edits.some(({ certain, node }) => certain && !pair.some((each) => each.node.line === node.line));
}

/** Two edits that only make up for each other tend to add code, and each alone breaks what worked. */
function costWithDoubts(pair: Pair, doubtOf: (edit: Edit) => number, certain: Edit[]): number {
  const avoids = leavesCertain(
    pair.map(({ edit }) => edit),
    certain,
  );
  return pair.reduce(
    (sum, { edit, breaksOne }) => sum + doubtOf(edit) + (breaksOne && !edit.likely ? costOfBreaking / 2 : 0),
    pairCost(pair) + (avoids ? costOfAvoiding : 0),
  );
}

/** How much likelier its runs make an edit, in the units of its cost. */
function worthOf({ edit, change, fixesOne, breaksOne }: Glance, step: Repair | undefined): number {
  if (step && step.fixedCases > step.brokenCases && step.gain > 0)
    return Math.min(
      mostWorth,
      1.3 * (1 + Math.log2(1 + step.fixedCases)) - costOfBreaking * Math.min(2, step.brokenCases),
    );
  const worth = fixesOne && !step ? 1 : worthOfChange * Math.min(change, 0.4);
  return worth - (breaksOne && !edit.likely ? costOfBreaking : 0);
}

/** The pairs worth a run, the likeliest first. Of the two, the likelier edit is in front. */
function likelyPairs(glances: Glance[], steps: Repair[], most: number): Pair[] {
  const stepOf = new Map(steps.map((step) => [step.edit, step]));
  const twins = groupBy(steps, ({ edit, gain }) => `${edit.node.line} ${gain}`);
  const scored = glances.map((each) => {
    const step = stepOf.get(each.edit);
    const earlier = step?.fixedCases
      ? (twins.get(`${step.edit.node.line} ${step.gain}`)?.indexOf(step) ?? 0)
      : 0;
    const cost = Math.max(leastCost, each.edit.costInPair ?? 0) + costOfTwin * Math.min(earlier, 4);
    return { each, cost: cost - worthOf(each, step) };
  });
  scored.sort((a, b) => a.cost - b.cost);
  // A pair is among the first `most` only if fewer than that many pairs beat it in both its edits.
  const pairsIn = (
    list: typeof scored,
    partners: (index: number) => number,
  ): { pair: Pair; cost: number }[] =>
    list.flatMap((first, index) =>
      list.slice(index + 1, index + 1 + partners(index)).map((second) => ({
        pair: [first.each, second.each],
        cost: first.cost + second.cost,
      })),
    );
  const ofOneSlip = [...groupBy(scored, ({ each }) => slipOf(each)).values()]
    .flatMap((group) => pairsIn(group.slice(0, mostOfOneSlip), () => mostOfOneSlip))
    .map(({ pair, cost }) => ({ pair, cost: cost - worthOfOneSlip }));
  const pairs = [
    ...ofOneSlip,
    ...pairsIn(scored, (index) => Math.floor(most / (index + 1))).filter(
      ({ pair: [a, b] }) => slipOf(a) !== slipOf(b),
    ),
  ];
  // Two edits seldom end a loop that neither ends alone, and such runs are the dearest.
  return pairs
    .filter(({ pair }) => pairCost(pair) <= mostPairCost && !pair.every(({ runsAway }) => runsAway))
    .sort((a, b) => a.cost - b.cost)
    .map(({ pair }) => pair);
}

/** Of the `most` likeliest pairs that cost less than `below`, the one that passes: its first edit, with a partner. */
export async function bestPair(
  tester: EditTester,
  glances: Glance[],
  steps: Repair[],
  { most, below }: PairLimits,
): Promise<Repair | null> {
  const { trials, programs } = tester;
  const doubts = new Map<Edit, number>();
  const doubtOf = (edit: Edit): number =>
    cached(doubts, edit, () => doubtAbout(edit, tester.failure.outline));
  const packed = glances.filter(({ edit }) => programs.isPacked(edit));
  const certain = tester.edits.filter((edit) => edit.certain);
  const guesses = await trials.mostGuesses();
  let last = Math.min(most, guesses);
  let count = 0;
  let [best, nearly]: (Pair | undefined)[] = [];
  const isLastChance = below === Number.POSITIVE_INFINITY;
  let leastDoubt = Number.POSITIVE_INFINITY;
  const isWorthARun = (pair: Pair): boolean =>
    pairCost(pair) < Math.min(below, leastDoubt) &&
    (!best || costWithDoubts(pair, doubtOf, certain) < leastDoubt);
  // Some of them share a site, and cannot be run.
  for (const pair of likelyPairs(packed, steps, 2 * (most + mostRivalPairs.doubtful))) {
    const [{ edit }, { edit: partner }] = pair;
    const program = isWorthARun(pair) && programs.withBoth(edit, partner);
    if (!program) continue;
    if (++count > last || !tester.canGoOn) break;
    const card = new Scorecard(program, trials);
    const fixes = await tester.wholeFix({ edit, card, isPacked: true });
    if (
      fixes === "cases" &&
      isLastChance &&
      !nearly &&
      pairCost(pair) < mostNearlyCost &&
      (await card.passesMostFurther())
    )
      nearly = pair;
    if (fixes !== "all") continue;
    leastDoubt = costWithDoubts(pair, doubtOf, certain);
    const rivals = mostRivalPairs[leastDoubt > pairCost(pair) ? "doubtful" : "plain"];
    last = Math.min(best ? last : guesses, count + rivals);
    best = pair;
  }
  best ??= nearly;
  if (!best) return null;
  const [{ edit, card }, { edit: partner }] = best;
  const progress = await progressOf(card, trials, trials.cases, Number.POSITIVE_INFINITY);
  const fixes = progress?.fixedCases ? "some" : "none";
  return progress && { edit, program: card.program, fixes, partner, ...progress };
}
