import { changedLines } from "../../../syntax/changes.ts";
import { isCall, isReturn, statementOf } from "../../../syntax/constructs.ts";
import { within } from "../../../syntax/tree.ts";
import type { TracedContext } from "../context.ts";
import { cheapestFirst, type Edit } from "../edit.ts";
import { ownCost } from "../operator-costs.ts";
import { missingExceptions, missingFallbacks, missingReturns } from "./answers.ts";
import { countsForSums, missingAssignments, otherStores, unstoredValues } from "./assignments.ts";
import { askingBaseCases, missingGuards, otherBaseCases } from "./base-cases.ts";
import { closedElses, forgottenElses, missingElses, needlessConditions, openElses } from "./branches.ts";
import {
  changedConditions,
  edgeOnlySteps,
  nodesForValues,
  nullTests,
  otherEnds,
  singleSteps,
  unguardedStatements,
} from "./clauses.ts";
import { missingAmounts, otherBases, otherBounds, otherSigns } from "./constants.ts";
import { unextendedAnswers, wholeRows } from "./each-item.ts";
import { exchangedNeighbours, exchangedPieces, exchangedValues } from "./exchanged-values.ts";
import { earlyExits, missingExits } from "./exits.ts";
import { extensions } from "./extensions.ts";
import { extremeValues } from "./extremes.ts";
import { Ingredients } from "./ingredients.ts";
import { atLikePlaces } from "./like-places.ts";
import { changedLocalCopies } from "./local-copies.ts";
import { missingMarks, missingStores } from "./missing-marks.ts";
import {
  copiedStatements,
  missingBreaks,
  missingEndMarks,
  missingSides,
  missingSignSteps,
  missingUpdates,
  uncalledHelpers,
} from "./missing-steps.ts";
import { movedStatements } from "./moves.ts";
import { oneLevelOnly } from "./one-level.ts";
import { bareNames, furtherArguments, missingCalls, missingDefaults, otherCallees } from "./other-calls.ts";
import { fromOtherEnd } from "./other-end.ts";
import { otherUses } from "./other-uses.ts";
import { outerForInner } from "./outer-names.ts";
import { singlesForPairs, unopenedPairs } from "./pairs-of-values.ts";
import { itemsForPositions, laterSearches, otherRanges, wrappedPositions } from "./positions.ts";
import { repeatedCalls } from "./repeated-calls.ts";
import { droppedOperands, replacements } from "./replacements.ts";
import { lastResets, missingResets } from "./resets.ts";
import { secondStarts } from "./second-starts.ts";
import { itemsForWholes, largerHalves, lateBrackets, otherLiterals } from "./variations.ts";
import { conversions, ownWrappings, unwrappings } from "./wrappings.ts";

/* These families know no particular mistake. Each builds its edits from the function's own parts, wherever they fit. */

const families = [
  droppedOperands,
  replacements,
  extensions,
  ownWrappings,
  conversions,
  unwrappings,
  changedConditions,
  nullTests,
  singleSteps,
  unguardedStatements,
  otherBaseCases,
  askingBaseCases,
  missingExceptions,
  missingGuards,
  missingReturns,
  missingResets,
  missingMarks,
  missingStores,
  missingEndMarks,
  missingUpdates,
  missingSides,
  uncalledHelpers,
  missingBreaks,
  copiedStatements,
  extremeValues,
  otherUses,
  exchangedValues,
  exchangedPieces,
  exchangedNeighbours,
  missingExits,
  earlyExits,
  openElses,
  needlessConditions,
  movedStatements,
  missingAssignments,
  unstoredValues,
  otherStores,
  missingCalls,
  furtherArguments,
  otherCallees,
  bareNames,
  closedElses,
  missingElses,
  forgottenElses,
  countsForSums,
  otherLiterals,
  largerHalves,
  wrappedPositions,
  lateBrackets,
  itemsForWholes,
  secondStarts,
  changedLocalCopies,
  missingDefaults,
  missingSignSteps,
  missingAmounts,
  otherBases,
  otherSigns,
  otherBounds,
  unextendedAnswers,
  wholeRows,
  fromOtherEnd,
  repeatedCalls,
  unopenedPairs,
  singlesForPairs,
  laterSearches,
  itemsForPositions,
  otherRanges,
  missingFallbacks,
  oneLevelOnly,
  nodesForValues,
  outerForInner,
  lastResets,
  edgeOnlySteps,
  otherEnds,
];

/** The work grows faster than the code does, so only this much of a long program gets these edits. */
const mostNodes = 2500;
/** Each family keeps its likeliest, however many cheaper edits the others have. */
const leastOfFamily = 40;
const editsPerNode = 7;
const mostEdits = { least: 1300, most: 3500 };

/** A call that is added to a `return` without one shows that the recursion had to go on there. */
function withCause(edit: Edit, { outline, scope }: TracedContext): Edit {
  const addsCall = scope.name !== "" && edit.changes.some(({ text }) => text.includes(`${scope.name}(`));
  if (edit.cause || !addsCall) return edit;
  const exit = statementOf(edit.node);
  const ended =
    isReturn(exit) &&
    !outline.recursesBefore(exit) &&
    !within(exit).some((node) => isCall(node) && outline.callee(node) === scope);
  return ended ? { ...edit, cause: { topic: "givesUp" } } : edit;
}

/**
 * The likeliest general edits of these functions, as a `share` from 0 to 1 of the usual number. None repeats an edit
 * in `known`, whose cause says more.
 */
export function generalEdits(contexts: TracedContext[], known: Edit[], share: number): Edit[] {
  let nodes = 0;
  const chosen: Ingredients[] = [];
  // Where the rules fix each step, their own detectors say what is missing.
  for (const context of contexts.filter(({ labels }) => labels.length === 0)) {
    if (nodes + context.scope.nodes.length > mostNodes) continue;
    nodes += context.scope.nodes.length;
    chosen.push(new Ingredients(context));
  }
  const outline = chosen[0]?.context.outline;
  if (!outline) return [];
  const byFamily = families.map((family) =>
    chosen
      .flatMap((each) =>
        [...family(each)].map((edit) => ({ edit, cost: ownCost(edit), context: each.context })),
      )
      .sort(cheapestFirst),
  );
  const candidates = [
    ...byFamily.flatMap((edits) => edits.slice(0, leastOfFamily)).sort(cheapestFirst),
    ...byFamily.flatMap((edits) => edits.slice(leastOfFamily)).sort(cheapestFirst),
  ];
  const keyOf = ({ changes }: Edit): string => changedLines(outline.source, changes).key;
  const knownKeys = new Set(known.map(keyOf));
  const seen = new Set(knownKeys);
  const isNew = (edit: Edit): boolean => seen.size < seen.add(keyOf(edit)).size;
  const most = share * Math.min(mostEdits.most, Math.max(mostEdits.least, nodes * editsPerNode));
  const kept: Edit[] = [];
  for (const { edit, context } of candidates)
    if (kept.length < most && isNew(edit)) kept.push(withCause(edit, context));
  // A far-fetched edit may happen to do the same as one of these, and the ranking keeps the cheaper.
  const repeated = atLikePlaces([...known, ...kept], outline).filter((edit) => !knownKeys.has(keyOf(edit)));
  return [...kept, ...repeated];
}
