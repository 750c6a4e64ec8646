import { groupBy } from "../../model/group-by.ts";
import { changedLines } from "../../syntax/changes.ts";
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
      ({ node, operator, alsoOn }) =>
        `${/^(literal|comparison|value)$/.test(operator) ? `at ${node.start}` : node.line} ${operator} ${alsoOn}`,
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
  const offer = (edit: Edit): void => {
    const { before, after, key } = changedLines(failure.attempt.source, edit.changes);
    if (!byResult.has(key) && isNatural(before, after)) byResult.set(key, edit);
  };
  for (const edit of edits.slice(0, most)) offer(edit);
  for (const { edit, cost: total } of ranked) {
    if (byResult.size === most) break;
    const costInPair = coverage.didNotRun(edit.node) ? total - cost(edit) + costIfRun(edit) : total;
    offer({ ...edit, cost: total, costInPair });
  }
  return [...byResult.values()];
}
