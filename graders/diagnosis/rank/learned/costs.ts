import { cached } from "../../../model/cached.ts";
import type { Edit } from "../../edits/edit.ts";
import type { Features } from "./features.ts";
import table from "./weights.json" with { type: "json" };

/** What an edit's stated cost counts for, beside the weights of its features. */
export const statedShare = 0.8;
/** An edit that costs 1 more is e to this power times less likely. */
const steepness = 1.2;
/** The chance that the weights are misleading in a program. It keeps them from burying an edit. */
const doubt = 0.2;

const weights = new Map<string, number>(Object.entries(table));

/** The odds that no edit is the fix. Without them, the best of a few far-fetched edits would seem likely. */
const oddsOfNone = 0.3;

function oddsOf(edits: Edit[], scoreOf: (edit: Edit) => number): { each: number[]; all: number } {
  const each = edits.map((edit) => (edit.likely ? 0 : Math.exp(-scoreOf(edit))));
  return { each, all: each.reduce((sum, odds) => sum + odds, 0) };
}

/** The edits with the costs that known mistakes suggest. An edit of code that looks wrong by itself keeps its own. */
export function withLearnedCosts(edits: Edit[], featuresOf: (edit: Edit) => Features): Edit[] {
  const sums = new Map<string[], number>();
  const weightOf = (group: string[]): number =>
    cached(sums, group, () => group.reduce((sum, name) => sum + (weights.get(name) ?? 0), 0));
  const learned = oddsOf(edits, (edit) =>
    featuresOf(edit).reduce((sum, group) => sum + weightOf(group), statedShare * (edit.cost ?? 0)),
  );
  const unlearned = oddsOf(edits, ({ cost = 0 }) => steepness * cost);
  // As chances, costs mean the same in every program.
  const chanceOf = (index: number): number => {
    const byWeights = ((learned.each[index] ?? 0) / learned.all) * unlearned.all;
    return ((1 - doubt) * byWeights + doubt * (unlearned.each[index] ?? 0)) / (unlearned.all + oddsOfNone);
  };
  return edits.map((edit, index) => {
    const { likely, cost: stated = 0, costInPair = stated } = edit;
    if (likely) return edit;
    const cost = -Math.log(chanceOf(index)) / steepness;
    return { ...edit, cost, costInPair: cost + costInPair - stated };
  });
}
