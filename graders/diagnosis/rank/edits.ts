import { groupBy } from "../../model/group-by.ts";
import { applyChanges, type Change } from "../../syntax/changes.ts";
import { allEdits } from "../edits/all-edits.ts";
import type { Edit } from "../edits/edit.ts";
import { isNatural } from "../edits/natural.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import type { Coverage } from "../trace/coverage.ts";
import { findingKindOf } from "../wording/catalogue.ts";
import { editCosts } from "./edit-costs.ts";

/** What each further edit of one place and operator costs more. It is less where a place has many. */
function costOfAnother({ operator }: Edit): number {
  if (/^(replace|extend|wrap|clause|supply)$/.test(operator)) return 0.03;
  return /^(swap|condition)$/.test(operator) ? 0.08 : 0.2;
}

/** The whole lines that the changes lie in, as they are and as they become. */
function changedLines(source: string, changes: Change[]): { start: number; before: string; after: string } {
  const start = source.lastIndexOf("\n", Math.min(...changes.map((each) => each.start)) - 1) + 1;
  const end = source.indexOf("\n", Math.max(...changes.map((each) => each.end)));
  const before = source.slice(start, end < 0 ? undefined : end);
  const shifted = changes.map((each) => ({ ...each, start: each.start - start, end: each.end - start }));
  return { start, before, after: applyChanges(before, shifted) };
}

function cheapestFirst(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}

/** The edits worth trying, the likeliest first and no two alike. */
export function rankedEdits(
  failure: FailingCase,
  suspicion: Suspicion,
  coverage: Coverage,
  most: number,
): Edit[] {
  const { cause, sure, edits = [], topics } = suspicion;
  const suspected = cause && findingKindOf(cause);
  const cost = editCosts(failure, suspicion, coverage);
  const costIfRun = editCosts(failure, suspicion, { ...coverage, didNotRun: () => false });
  const generated = allEdits(failure)
    .filter(({ cause }) => !topics || (cause && topics.includes(cause.topic)))
    // A second base case would only hide the one that is wrong.
    .filter(
      (edit) =>
        !(
          sure &&
          failure.analysis.byRules &&
          suspected === "wrong-base-case" &&
          edit.cause?.topic === "lacksBaseCase"
        ),
    );
  // One line has dozens of edits of one operator, which would otherwise use up the search.
  const alike = [
    ...groupBy(
      generated,
      ({ node, operator }) =>
        `${/^(literal|comparison|value)$/.test(operator) ? `at ${node.start}` : node.line} ${operator}`,
    ).values(),
  ];
  const ranked = alike
    .flatMap((group) =>
      group
        .map((edit) => ({ edit, cost: cost(edit) }))
        .sort(cheapestFirst)
        .map(({ edit, cost }, index) => ({ edit, cost: cost + index * costOfAnother(edit) })),
    )
    .sort(cheapestFirst);
  const byResult = new Map<string, Edit>();
  const priced = ranked.map(({ edit, cost: total }) => ({
    ...edit,
    cost: total,
    costInPair: coverage.didNotRun(edit.node) ? total - cost(edit) + costIfRun(edit) : total,
  }));
  for (const edit of [...edits, ...priced]) {
    if (byResult.size === most) break;
    const { start, before, after } = changedLines(failure.attempt.source, edit.changes);
    const key = `${start} ${before.length} ${after}`;
    if (!byResult.has(key) && isNatural(before, after)) byResult.set(key, edit);
  }
  return [...byResult.values()];
}
