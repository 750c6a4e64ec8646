import { isCall, isName } from "../../../syntax/constructs.ts";
import { tightness } from "../../../syntax/operators.ts";
import { holdsResult, sequenceOf, type TracedContext } from "../context.ts";
import type { Edit } from "../edit.ts";
import { shapeOfNode } from "../sorts.ts";
import { bracketed, holeFor, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import type { Slot } from "./slots.ts";

/* A list that is used as it is, where something must be done to each of its items. */

const mostValues = 3;
const item = "each";

function withEach({ node }: Slot, value: string, cost: number, { outline }: TracedContext): Edit[] {
  const text = outline.syntax.lists?.mapped(bracketed(holeFor(node), tightness.whole), item, value);
  return text ? [put(node, "wrap", whole(text), cost)] : [];
}

/** The answers of the smaller problem, each of which lacks this call's part. */
export function* unextendedAnswers(ingredients: Ingredients): Generator<Edit> {
  const { context, slots } = ingredients;
  const { outline, scope } = context;
  const { lists } = outline.syntax;
  for (const slot of lists && context.resultSort === "list" ? slots : []) {
    const { node, role } = slot;
    const isResult = isName(node)
      ? holdsResult(node.text, context)
      : isCall(node) && outline.callee(node) === scope;
    if (!isResult || !/^(returned|assigned|operand|given)$/.test(role)) continue;
    const own = ["number", "string"].flatMap((sort) =>
      ingredients
        .at(node, sort)
        .filter(({ form }) => form === "part" || form === "variable")
        .slice(0, mostValues),
    );
    const values = [
      { text: `${item} + 1`, rarity: 0 },
      ...own.flatMap(({ text, rarity }) =>
        [`${text} + ${item}`, lists?.joined(`[${text}]`, item) ?? item].map((each) => ({
          text: each,
          rarity: rarity + 0.3,
        })),
      ),
    ];
    for (const { text, rarity } of values)
      for (const edit of withEach(slot, text, rarity, context))
        yield { ...edit, cause: { topic: "unextendedAnswers" } };
  }
}

/** Some rows of a grid, which must also lose a column or be copied. */
export function* wholeRows({ context, slots }: Ingredients): Generator<Edit> {
  const row = sequenceOf(item, { ...context, sortOf: () => "list" });
  for (const slot of context.outline.syntax.lists && row ? slots : []) {
    const { node, role } = slot;
    const isGrid = shapeOfNode(node, context)?.endsWith("[][]");
    if (!isGrid || isName(node) || !/:|\.slice\(/.test(node.text) || !/^(passed|assigned)$/.test(role))
      continue;
    for (const text of row?.shorter ?? [])
      for (const edit of withEach(slot, text, 0, context)) yield { ...edit, cause: { topic: "keptColumns" } };
    for (const edit of row?.copy ? withEach(slot, row.copy, 0.3, context) : [])
      yield { ...edit, cause: { topic: "copiedOnlyOutside", code: node.text } };
  }
}
