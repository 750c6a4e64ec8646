import { beside, removed } from "../../../syntax/changes.ts";
import {
  isBlock,
  isExpressionStatement,
  isFunction,
  isName,
  isReturn,
  namesIn,
} from "../../../syntax/constructs.ts";
import { contains, parts, within } from "../../../syntax/tree.ts";
import { isChanged } from "../../../syntax/variables.ts";
import type { Edit } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";

const furthest = 4;

/** A statement that is on the wrong side of a recursive call, or of a line that reads what it changes. */
export function* movedStatements(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  const calls = outline.recursiveCalls(scope);
  for (const block of scope.nodes.filter(isBlock)) {
    const statements = parts(block).filter((each) => !isFunction(each));
    for (const [from, moved] of statements.entries()) {
      const isPlain = isExpressionStatement(moved) && moved.line === moved.endLine;
      if (!isPlain || scope.variables.some(({ node }) => contains(moved, node))) continue;
      const changed = within(moved)
        .filter((node) => isName(node) && isChanged(node))
        .map(({ text }) => text);
      for (const [to, place] of statements.entries()) {
        const readsIt = to > from && namesIn(place).some((name) => changed.includes(name));
        if (
          to === from ||
          Math.abs(to - from) > furthest ||
          !(readsIt || calls.some((call) => contains(place, call)))
        )
          continue;
        const side = to < from ? "before" : "after";
        if (side === "after" ? isReturn(place) : !ingredients.areKnown(namesIn(moved), place)) continue;
        const [first, last] = to < from ? [place, moved] : [moved, place];
        yield {
          operator: "reorder",
          node: moved,
          changes: [...removed(outline, moved), ...beside(outline, place, side, moved.text)],
          cause: { topic: "wrongOrder", lines: [first.line, last.line] },
          extraCost: 0.5,
        };
      }
    }
  }
}
