import type { Edit } from "../edits/edit.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import type { Repair } from "./repair.ts";

/** An edit that passes every case is believed only if it is this likely, by the further trials that it fails. */
const mostDoubtfulCost = { known: 4, similar: 5, few: 7 };

/** Many edits end a crash by making the recursion do less. These have more to show for themselves. */
function explainsCrash({ cause, node, changes }: Edit): boolean {
  const widensBaseCase = node.text.startsWith("==") && changes[0]?.text === "<=";
  return cause !== undefined || widensBaseCase;
}

/** Whether an edit that is not the whole fix still shows a mistake. Fixing a case or two can be luck. */
export function isTrustworthy(step: Repair, suspicion: Suspicion, { analysis }: FailingCase): boolean {
  const byRules = analysis.byRules !== null;
  const { edit, fixes, fixedCases, failingCases, brokenCases, endsCrash } = step;
  const { cost = 0 } = edit;
  if (edit.certain) return true;
  // The smallest case can be an exception, which the right fix of all the others then gets wrong.
  if (brokenCases > 0)
    return edit.likely === true && brokenCases === 1 && fixedCases >= Math.max(4, failingCases);
  const isForeseen = suspicion.edits?.some(({ changes }) => changes === edit.changes) ?? false;
  const fixedShare = fixedCases >= 2 ? fixedCases / failingCases : 0;
  const isClear =
    (fixedShare >= 2 / 3 && cost < 4) ||
    ((fixedShare >= 1 / 2 || (endsCrash && (byRules || explainsCrash(edit)))) && cost < 3);
  return (
    isForeseen ||
    (fixes === "answers" && cost < 4.5) ||
    (fixes === "cases" &&
      cost < mostDoubtfulCost[step.passesMost ? "few" : step.passesKnown ? "similar" : "known"]) ||
    (fixes === "some" && (edit.likely === true || isClear))
  );
}
