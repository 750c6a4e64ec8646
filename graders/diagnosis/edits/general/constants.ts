import { replaced } from "../../../syntax/changes.ts";
import { isBinary, isNumber, isSubscript, isText, operatorOf } from "../../../syntax/constructs.ts";
import { isComparison, signOf } from "../../../syntax/operators.ts";
import { contains, parts } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isLiteral } from "./slots.ts";

/* A number or a sign that the source does not have anywhere. */

const bases = ["2", "8", "10", "16"];

/** An amount that is wrong, or missing, by just as much as the answer is. */
export function* missingAmounts({ context, slots }: Ingredients): Generator<Edit> {
  const { outline, scope, shortfall = 0 } = context;
  // Other families add and take away 1.
  if (Math.abs(shortfall) < 2) return;
  const calls = outline.recursiveCalls(scope);
  for (const node of scope.nodes.filter(
    (each) => isNumber(each) && each.field !== "key" && !isComparison(each.parent),
  )) {
    const [number, isStep] = [Number(node.text), isBinary(node.parent) || isSubscript(node.parent)];
    if ((number > 1 || !isStep) && number + shortfall > 1)
      yield { ...rewrite(node, "replace", String(number + shortfall)), extraCost: 0.5 };
  }
  for (const { node, role, sort } of slots) {
    const isOwnPart = /^(returned|assigned)$/.test(role) && !calls.some((call) => contains(node, call));
    if (sort === "number" && isOwnPart && !isLiteral(node))
      yield put(
        node,
        "extend",
        joined(holeFor(node), shortfall > 0 ? "+" : "-", whole(String(Math.abs(shortfall)))),
        0.5,
      );
  }
}

/** Digits that are counted in another base than the exercise's. */
export function* otherBases({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const node of scope.nodes.filter((each) => isNumber(each) && bases.includes(each.text)))
    if (/^(\*\*?|\/\/?|%)$/.test(signOf(node.parent)))
      for (const base of bases.filter((each) => each !== node.text))
        yield { ...rewrite(node, "replace", base), extraCost: node.text === "10" ? 0.8 : 1.5 };
}

/** A character that is looked for, where the question has another sign, which the source never names. */
export function* otherSigns({ context: { outline, scope, signsOfQuestion } }: Ingredients): Generator<Edit> {
  const named = outline.nodes.filter(isText).map(({ text }) => text);
  const unnamed = signsOfQuestion.filter((sign) => !named.some((text) => text.includes(sign)));
  for (const node of scope.nodes.filter((each) => isText(each) && each.text.length === 3))
    for (const sign of isComparison(node.parent) || node.parent?.field === "arguments" ? unnamed : [])
      yield rewrite(node, "replace", node.text[0] + sign + node.text[0]);
}

/** A comparison whose sign and number are both wrong, as `== 0` is for `!= 1`, and `== 1` for `<= 2`. */
export function* otherBounds({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const node of scope.nodes.filter(isComparison)) {
    const [sign, [, bound]] = [operatorOf(node), parts(node)];
    if (!sign || !bound || !isNumber(bound) || !/^[=!]==?$/.test(sign.text)) continue;
    const asksForEqual = sign.text.startsWith("=");
    const opposite = (asksForEqual ? "!" : "=") + sign.text.slice(1);
    const value = Number(bound.text);
    const others = [
      [opposite, value + 1],
      [opposite, value - 1],
      [asksForEqual ? "<=" : ">", value + 1],
    ] as const;
    for (const [text, number] of others.filter(([, each]) => each >= 0))
      yield { operator: "replace", node, changes: [replaced(sign, text), replaced(bound, String(number))] };
  }
}
