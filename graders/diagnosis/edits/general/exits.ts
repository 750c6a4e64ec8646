import { ended } from "../../../syntax/changes.ts";
import { isBlock, isInLoop, isLoop, isReturn, neighbourOf } from "../../../syntax/constructs.ts";
import { closest, contains, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { answersAt } from "./answers.ts";
import type { Ingredients } from "./ingredients.ts";
import { added, blockOf, endsBlock, statementsOf } from "./places.ts";

/* A call that goes on where it should end, or ends where it should go on. */

const mostAnswers = 4;

/** Whether the function has anything left to do after this statement, if it does not end there. */
function isFollowed(statement: SyntaxNode, body: SyntaxNode): boolean {
  const hasMore = (node: SyntaxNode): boolean =>
    node !== body &&
    contains(body, node) &&
    (isLoop(node) || (isBlock(node.parent) && !!neighbourOf(node, 1)));
  return closest(statement, hasMore) !== undefined;
}

/** A branch that runs on into the code for other calls. */
export function* missingExits(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope, resultSort } = context;
  if (scope === outline.top) return;
  const calls = outline.recursiveCalls(scope);
  for (const place of statementsOf(context).filter(endsBlock)) {
    const holder = closest(place.parent, (each) => !isBlock(each));
    // After a call that gives nothing, it is the code below that lacks an `else`, and that has an edit of its own.
    const recurses = !resultSort && calls.some((call) => contains(place, call));
    if (isLoop(holder) || recurses || !isFollowed(place, scope.body)) continue;
    const answers = resultSort ? answersAt(place, ingredients) : [{ text: "", rarity: 0 }];
    for (const { text, rarity } of answers.slice(0, mostAnswers))
      yield added(
        context,
        "after",
        place,
        ended(outline, `return ${text}`.trim()),
        { topic: "goesOn", ...blockOf(place) },
        0.5 + rarity,
      );
  }
}

/** A `return`, `break` or `continue` that skips work which is needed. */
export function* earlyExits({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  for (const exit of statementsOf(context).filter((each) => isFollowed(each, scope.body))) {
    const [value] = parts(exit);
    const nothing = outline.syntax.emptyStatement;
    if (/^(break|continue)\b/.test(exit.text))
      yield { ...rewrite(exit, "supply", nothing), cause: { topic: "skipsWork" }, extraCost: 0.5 };
    if (!isReturn(exit)) continue;
    if (isInLoop(exit))
      yield { ...rewrite(exit, "supply", ended(outline, "continue")), cause: { topic: "leavesLoop" } };
    const calls = value !== undefined && outline.recursiveCalls(scope).includes(value);
    yield {
      ...rewrite(exit, "supply", calls ? ended(outline, value.text) : nothing),
      cause: { topic: "skipsWork" },
      extraCost: calls ? 0 : 1,
    };
  }
}
