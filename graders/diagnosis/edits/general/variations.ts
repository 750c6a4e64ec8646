import { isName, isNumber, isSum, isText } from "../../../syntax/constructs.ts";
import { isComparison, signOf, tightness } from "../../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";

/* A value that has the right parts, and is put together a little wrongly. */

const mostNumbers = 4;

/** The texts that are taken for this one: a space or none, capitals or none, or its two letters in the other order. */
function otherTexts({ text, parent }: SyntaxNode): string[] {
  const [quote = "", ...inside] = text.slice(0, -1);
  if (inside.length === 2 && inside[0] !== "\\") return [quote + inside.toReversed().join("") + quote];
  if (inside.length === 0) return parent?.field === "arguments" ? [`${quote} ${quote}`] : [];
  const otherCases = isComparison(parent)
    ? [text.toLowerCase(), text.toUpperCase()].filter(() => !text.includes("\\"))
    : [];
  return [...(inside.length === 1 && quote === '"' ? ['""', '" "'] : []), ...otherCases];
}

/** Another text, or another of the function's own numbers. */
export function* otherLiterals({ context: { scope } }: Ingredients): Generator<Edit> {
  const numbers = scope.nodes.filter(isNumber);
  const unusual = [...new Set(numbers.map(({ text }) => text))].filter((text) => Number(text) > 2);
  // A number with a fraction is seldom meant in a sum with a text.
  for (const node of numbers.filter(({ text, parent }) => text.includes(".") && isSum(parent)))
    yield rewrite(node, "wrap", `"${node.text}"`);
  for (const node of numbers)
    for (const text of unusual.slice(0, mostNumbers))
      if (text !== node.text) yield { ...rewrite(node, "replace", text), extraCost: 0.7 };
  for (const node of scope.nodes.filter((each) => isText(each) && /^["']/.test(each.text)))
    for (const text of otherTexts(node).filter((each) => each !== node.text))
      yield { ...rewrite(node, "replace", text), extraCost: 0.3 };
}

/** A half that is rounded down, where it must be rounded up. */
export function* largerHalves({ slots }: Ingredients): Generator<Edit> {
  for (const { node } of slots) {
    const [dividend, divisor] = parts(node);
    if (dividend && divisor?.text === "2" && signOf(node).startsWith("/"))
      yield put(dividend, "extend", joined(holeFor(dividend), "+", whole("1")), 0);
  }
}

/** A square bracket that closes too late, as in `[first, rest]` and `[item * count]`. */
export function* lateBrackets({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const { lists, assignmentDeclares } = outline.syntax;
  for (const node of scope.nodes.filter(({ type }) => /^(list|array)$/.test(type))) {
    const [first, second, third] = parts(node);
    const [left, right] = parts(first);
    const sum = (text: string): Edit => put(node, "wrap", { text, tight: tightness.sum }, -0.3);
    if (lists && first && second && !third)
      yield* [lists.joined(`[${first.text}]`, second.text), lists.joined(first.text, `[${second.text}]`)].map(
        sum,
      );
    if (assignmentDeclares && !second && left && right && /^[*+]$/.test(signOf(first)))
      yield sum(`[${left.text}] ${signOf(first)} ${right.text}`);
  }
}

/** A whole list, where one of its items is meant. */
export function* itemsForWholes(ingredients: Ingredients): Generator<Edit> {
  const { context, slots } = ingredients;
  for (const { node, role, sort } of context.outline.syntax.typed ? [] : slots) {
    if (sort !== "list" || !isName(node) || !/^(passed|given|compared|returned)$/.test(role)) continue;
    for (const item of ingredients.at(node, undefined, 40))
      if (item.form === "part" && item.names[0] === node.text && item.sort !== sort)
        yield put(node, "replace", item, 0.3 + item.rarity);
  }
}
