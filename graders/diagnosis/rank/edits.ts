import { groupBy } from "../../model/group-by.ts";
import { changedLines } from "../../syntax/changes.ts";
import { allEdits } from "../edits/all-edits.ts";
import { cheapestFirst, type Edit } from "../edits/edit.ts";
import { isNatural } from "../edits/natural.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import type { Coverage } from "../trace/coverage.ts";
import { findingKindOf } from "../wording/catalogue.ts";
import { editCosts } from "./edit-costs.ts";
import { withLearnedCosts } from "./learned/costs.ts";
import { featuresOf } from "./learned/features.ts";

/** What each further edit of one place and operator costs more. It is less where a place has many. */
function costOfAnother({ operator }: Edit): number {
  if (/^(replace|extend|wrap|clause|supply)$/.test(operator)) return 0.03;
  return /^(swap|condition)$/.test(operator) ? 0.08 : 0.2;
}

/** Those that change something, that a person might write, and that no earlier one equals. */
function distinct(edits: Edit[], source: string): Edit[] {
  const seen = new Set<string>();
  return edits.filter(({ changes }) => {
    const { before, after, key } = changedLines(source, changes);
    return seen.size < seen.add(key).size && isNatural(before, after);
  });
}

/** Every edit with the cost that its family and its place give it, the cheapest first. */
export function statedEdits(failure: FailingCase, suspicion: Suspicion, coverage: Coverage): Edit[] {
  const { cause, sure, topics } = suspicion;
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
  const costed = alike.flatMap((group) =>
    group
      .map((edit) => ({ ...edit, cost: cost(edit) }))
      .sort(cheapestFirst)
      .map((edit, index) => {
        const total = edit.cost + index * costOfAnother(edit);
        const costInPair = coverage.didNotRun(edit.node) ? total - edit.cost + costIfRun(edit) : total;
        return Object.assign(edit, { cost: total, costInPair });
      }),
  );
  return distinct(costed.sort(cheapestFirst), failure.attempt.source);
}

/** The edits worth trying, the likeliest first and no two alike. */
export function rankedEdits(
  failure: FailingCase,
  suspicion: Suspicion,
  coverage: Coverage,
  most: number,
): Edit[] {
  const stated = statedEdits(failure, suspicion, coverage);
  // The weights know nothing of a puzzle's rules, which say more than they could.
  const ranked = failure.analysis.byRules
    ? stated
    : withLearnedCosts(stated, featuresOf(failure, suspicion, coverage)).sort(cheapestFirst);
  const { edits: foreseen = [] } = suspicion;
  return (foreseen.length > 0 ? distinct([...foreseen, ...ranked], failure.attempt.source) : ranked).slice(
    0,
    most,
  );
}
