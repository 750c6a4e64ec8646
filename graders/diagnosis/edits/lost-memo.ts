import { conditionOf, isBranch } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { within } from "../../syntax/tree.ts";
import { answerTableOf } from "../detect/support/memo.ts";
import type { Edit } from "./edit.ts";
/** Tells whether an edit keeps a condition from looking in the memo. That only hides what is wrong with the memo. */
export function lossOfMemo(outline: Outline): (edit: Edit) => boolean {
  const lookUps = outline.functions.flatMap((scope) => {
    const memo = answerTableOf(scope);
    const tests = scope.nodes.filter(isBranch).flatMap((branch) => within(conditionOf(branch)));
    return memo && outline.recursiveCalls(scope).length > 0 ? tests.filter(({ text }) => text === memo) : [];
  });
  const [only, other] = lookUps;
  // A list that is tested in several places is the problem itself, and no memo.
  return ({ changes, likely }) =>
    only !== undefined &&
    !other &&
    !likely &&
    changes.some(({ start, end }) => start <= only.start && only.end <= end) &&
    !changes.some(({ text }) => text.includes(only.text));
}
