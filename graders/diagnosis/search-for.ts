import { type Budget, searchLimits } from "./confirm/budget.ts";
import { firstFix, type SearchResult, searchEdits } from "./confirm/search.ts";
import type { Edit } from "./edits/edit.ts";
import type { FailingCase, Suspicion } from "./failing-case.ts";
import { rankedEdits } from "./rank/edits.ts";
import { coverageOf } from "./trace/coverage.ts";

/**
 * Every edit; many, after an edit that fixes some cases and breaks none; only the likeliest, after one that may not have
 * helped; or the rest of a pair that has passed.
 */
export type ToTry = "all" | "many" | "likely" | Edit;

/** How much less likely than the rest of a pair another edit may be, to be tried in its place. */
const partnerMargin = 1.5;
/** The rest of a pair that is as likely as this is taken as it is. */
const plainPartnerCost = 4;

async function editsToTry(failure: FailingCase, suspicion: Suspicion, most: number): Promise<Edit[]> {
  const { run } = failure;
  if (!run.planned.small) return [];
  return suspicion.onlyThese || run.result.verdict === "compile-error"
    ? (suspicion.edits ?? []).slice(0, most)
    : rankedEdits(failure, suspicion, await coverageOf(failure), most);
}

/** With the first mistake fixed, the run may point to a likelier second edit than the one that is known to pass. */
async function finishPair(
  failure: FailingCase,
  suspicion: Suspicion,
  partner: Edit,
  budget: Budget,
): Promise<SearchResult> {
  const { costInPair = 0 } = partner;
  const looksAgain = budget.canPack && costInPair > plainPartnerCost;
  const ranked = looksAgain ? await editsToTry(failure, suspicion, searchLimits.furtherEdits) : [];
  const likelier = ranked.filter(({ cost = 0 }) => cost <= costInPair + partnerMargin);
  const others = likelier.length > 0 ? await firstFix(failure, likelier, budget) : null;
  return others?.repair ? others : firstFix(failure, [partner], budget);
}

/** Chooses how wide the search of one source is. `depth` is the number of edits that have led to that source. */
export async function searchFor(
  failure: FailingCase,
  suspicion: Suspicion,
  toTry: ToTry,
  budget: Budget,
  depth: number,
): Promise<SearchResult> {
  if (typeof toTry !== "string") return finishPair(failure, suspicion, toTry, budget);
  const { analysis, outline } = failure;
  const all = analysis.byRules ? "editsByRules" : outline.syntax.compiles ? "compiledEdits" : "edits";
  // A slow compiler has time for only one large pack.
  const isNarrow = toTry === "likely" || (depth > 0 && all === "compiledEdits");
  const most = searchLimits[isNarrow ? "furtherEdits" : toTry === "many" ? "editsAfterProgress" : all];
  const edits = depth === 0 || budget.canPack ? await editsToTry(failure, suspicion, most) : [];
  // In a puzzle, two edits can undo each other's effect on the names, and so pass with any program.
  const triesPairs = toTry === "all" && !analysis.byRules && !suspicion.oneEditOnly && depth < 2;
  return searchEdits(
    failure,
    edits,
    triesPairs ? searchLimits[depth === 0 ? "pairs" : "furtherPairs"] : 0,
    budget,
  );
}
