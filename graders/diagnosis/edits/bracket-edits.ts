import { inserted } from "../../syntax/changes.ts";
import {
  argumentsOf,
  conditionOf,
  isBinary,
  isBranch,
  isCall,
  isNumber,
  isSum,
  isText,
} from "../../syntax/constructs.ts";
import {
  isComparison,
  isLogical,
  operandsOf,
  signOf,
  tightness,
  unbracketed,
} from "../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { put } from "./general/code.ts";

function regroup(node: SyntaxNode, text: string, extraCost = 0): Edit {
  return { ...rewrite(node, "regroup", text), extraCost };
}

/** Whether the two signs could be taken to group the other way, as in `a + b / 2`, `a << 1 + b` and `a || b && c`. */
function mayMislead(outer: SyntaxNode, inner: SyntaxNode): boolean {
  if (!isBinary(inner) || signOf(inner) === signOf(outer)) return false;
  if (isLogical(outer) || isLogical(inner)) return isLogical(outer) && isLogical(inner);
  const isSum = (node: SyntaxNode): boolean => /^[-+]$/.test(signOf(node));
  return !isComparison(outer) && !(isSum(outer) && isSum(inner));
}

function* otherGroupings(
  node: SyntaxNode,
  left: SyntaxNode,
  right: SyntaxNode,
  isTyped: boolean,
): Generator<Edit> {
  const sign = signOf(node);
  const [[factor, last], [first, second]] = [parts(left), parts(right)];
  if (mayMislead(node, right))
    yield regroup(node, `(${left.text} ${sign} ${first?.text}) ${signOf(right)} ${second?.text}`);
  if (mayMislead(node, left))
    yield regroup(node, `${factor?.text} ${signOf(left)} (${last?.text} ${sign} ${right.text})`);
  for (const side of /^(\*\*?|\/\/?|%)$/.test(sign) ? [left, right] : [])
    if (side.type === "parenthesized_expression") yield regroup(side, side.text.slice(1, -1), 0.5);
  // A term that is inside the brackets, and belongs after the product.
  const inner = unbracketed(left);
  for (const [kept, moved] of sign === "*" && inner !== left && signOf(inner) === "+"
    ? [parts(inner), parts(inner).toReversed()]
    : [])
    yield put(
      node,
      "regroup",
      { text: `${kept?.text} * ${right.text} + ${moved?.text}`, tight: tightness.sum },
      0.8,
    );
  // `f(n) - 1` for `f(n - 1)`
  const call = [left, last].find((each) => each?.end === left.end && isCall(each));
  if (call && argumentsOf(call).length > 0 && /^[-+]$/.test(sign) && (isNumber(right) || !isTyped))
    yield regroup(node, `${left.text.slice(0, -1)} ${sign} ${right.text})`, isNumber(right) ? 0 : 1.5);
}

/** The operands of a long sum, where a product or a quotient stands next to a term that belongs inside it. */
function* widerFactors(sum: SyntaxNode): Generator<Edit> {
  const termsOf = (node: SyntaxNode): SyntaxNode[] =>
    /^[-+]$/.test(signOf(node)) ? parts(node).flatMap(termsOf) : [node];
  const terms = /^[-+]$/.test(signOf(sum.parent)) ? [] : termsOf(sum);
  const endOf = (node: SyntaxNode, side: 0 | -1): SyntaxNode => {
    const inner = /^(\*|\/\/?|%)$/.test(signOf(node)) && parts(node).at(side);
    return inner ? endOf(inner, side) : node;
  };
  for (const [index, after] of terms.length > 2 ? [...terms.entries()] : []) {
    const before = terms[index - 1];
    const [from, to] = before ? [endOf(before, -1), endOf(after, 0)] : [];
    if (from && to && (from !== before || to !== after))
      yield {
        operator: "regroup",
        node: from,
        changes: [inserted(from.start, "("), inserted(to.end, ")")],
        extraCost: 0.3,
      };
  }
}

/** Numbers that are joined to a text one by one, where their sum is meant. */
function* sumsInText(chain: SyntaxNode): Generator<Edit> {
  const pieces = isSum(chain) && !isSum(chain.parent) ? operandsOf(chain) : [];
  for (const [index, first] of pieces.entries()) {
    const rest = pieces.slice(index);
    const end = rest.findIndex(isText);
    const last = (end < 0 ? rest : rest.slice(0, end)).at(-1);
    if (isText(pieces[index - 1]) && last && last !== first)
      yield {
        operator: "regroup",
        node: first,
        changes: [inserted(first.start, "("), inserted(last.end, ")")],
        cause: { topic: "joinedNotAdded" },
        extraCost: -0.8,
      };
  }
}

/** Whole numbers lose their fraction if they are divided before they are multiplied. */
function divisionLast(node: SyntaxNode, left: SyntaxNode, right: SyntaxNode): Edit[] {
  const quotient = unbracketed(left);
  if (signOf(node) !== "*" || !signOf(quotient).startsWith("/")) return [];
  const [dividend, divisor] = parts(quotient).map(({ text }) => text);
  const text = `${dividend} * ${right.text} ${signOf(quotient)} ${divisor}`;
  return [{ ...regroup(node, text), cause: { topic: "dividesFirst" } }];
}

/** A choice between two values takes in all that stands beside it, as in `found ? 1 : 0 + rest`. */
function* narrowerChoices(choice: SyntaxNode): Generator<Edit> {
  const [first, last] = [parts(choice)[0], parts(choice).at(-1)];
  const piece = (from: number, to: number): string =>
    choice.text.slice(from - choice.start, to - choice.start);
  const [kept] = isBinary(last) ? parts(last) : [];
  if (kept) yield regroup(choice, `(${piece(choice.start, kept.end)})${piece(kept.end, choice.end)}`, -0.5);
  // In `rest + x > 0 ? 1 : 0`, the sum is inside the comparison.
  const sum = first && first === conditionOf(choice) && isComparison(first) ? parts(first)[0] : first;
  const [, from] = isBinary(sum) && !isComparison(sum) && !isLogical(sum) ? parts(sum) : [];
  if (from)
    yield regroup(choice, `${piece(choice.start, from.start)}(${piece(from.start, choice.end)})`, -0.5);
}

/** The edits that group the same operands in another way. */
export function* bracketEdits({ outline, scope }: TracedContext): Generator<Edit> {
  for (const node of scope.nodes) {
    const [left, right] = parts(node);
    if (isBranch(node) && node.type.endsWith("_expression")) yield* narrowerChoices(node);
    if (isBinary(node) && left && right && !/^(std::)?c(out|in)\b/.test(node.text))
      yield* [
        ...otherGroupings(node, left, right, outline.syntax.typed),
        ...widerFactors(node),
        ...sumsInText(node),
        ...divisionLast(node, left, right),
      ];
  }
}
