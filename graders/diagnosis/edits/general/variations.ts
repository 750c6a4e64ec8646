import { inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isCall,
  isLoop,
  isName,
  isNumber,
  isReturn,
  isSum,
  isText,
  namesIn,
  operatorOf,
  receiverOf,
} from "../../../syntax/constructs.ts";
import { isComparison, signOf, tightness } from "../../../syntax/operators.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { sequenceOf, truthValues } from "../context.ts";
import { type Edit, rewrite } from "../edit.ts";
import { visibleVariables } from "../shapes.ts";
import { itemShape, sortOfNode } from "../sorts.ts";
import { hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isSize } from "./measures.ts";
import { isNodeSort } from "./next-calls.ts";
import { isLiteral } from "./slots.ts";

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

/** A position that must start again at 0 when it reaches the end of its table. */
export function* wrappedPositions({ context, slots, measures }: Ingredients): Generator<Edit> {
  const tables = visibleVariables(context).map(({ name }) => name);
  for (const { node, role } of slots.filter(({ sort }) => sort === "number")) {
    const [counter = ""] = namesIn(node);
    const steps = /^(assigned|passed)$/.test(role) && signOf(node) === "+" && measures.positions.has(counter);
    for (const table of steps
      ? tables.filter((name) => context.scope.body.text.includes(`${name}[${counter}]`))
      : []) {
      const length = sequenceOf(table, context)?.length;
      if (length) yield put(node, "extend", joined(holeFor(node), "%", whole(length)), 0.3);
    }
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

/** A search that starts at the front, and so finds what has been dealt with already. */
export function* laterSearches(ingredients: Ingredients): Generator<Edit> {
  for (const call of ingredients.context.scope.nodes.filter(isCall)) {
    const [sought, start] = argumentsOf(call);
    if (!sought || start || !receiverOf(call) || !/^(index|indexOf|find)$/.test(calleeOf(call))) continue;
    if (/^Array|List</.test(sortOfNode(receiverOf(call) ?? call, ingredients.context) ?? "")) continue;
    const names = ingredients
      .at(call, "number")
      .filter(({ form }) => form === "variable")
      .slice(0, mostNumbers);
    for (const text of ["1", ...names.flatMap(({ text }) => [text, `${text} + 1`])])
      yield {
        operator: "extend",
        node: call,
        changes: [inserted(sought.end, `, ${text}`)],
        cause: { topic: "searchesFromFront", code: call.text },
        extraCost: -0.3,
      };
  }
}

/** A position, where the item at that position is meant: a loop's counter, or what a search of a list has found. */
export function* itemsForPositions({ context, slots }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  for (const { node, role, sort } of slots.filter(({ role }) => /^(passed|returned|given)$/.test(role))) {
    const loop = closest(
      node,
      (each) => isLoop(each) && namesIn(each)[0] === node.text && contains(field(each, "body"), node),
    );
    const size = within(loop).find((each) => isSize(each) && !contains(field(loop, "body"), each));
    const isStart =
      role === "returned" && isCall(node) && outline.callee(node) && outline.callee(node) !== scope;
    const lists =
      isStart && sort === "number"
        ? scope.parameters
            .map(({ name }) => name)
            .filter((name) => itemShape(context.shapeOf?.(name), context) === "number")
        : [];
    const counted = size?.text.replace(/^len\((.*)\)$|\.(length|size\(\))$/, "$1");
    for (const list of counted?.endsWith("]") ? [counted] : lists)
      yield put(node, "wrap", whole(`${list}[${hole}]`), counted ? -0.3 : 0.5);
  }
}

/** A loop that takes in the two ends of its range, where only what lies between them is meant, or the reverse. */
export function* otherRanges({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const loop of scope.nodes.filter(isLoop)) {
    const test = conditionOf(loop);
    const [start] = within(field(loop, "initializer") ?? field(loop, "init"))
      .filter(isAssignment)
      .flatMap((each) => assignedBy(each) ?? []);
    const sign = test && operatorOf(test);
    if (!start || !sign || !/^<=?$/.test(sign.text)) continue;
    const isNarrowed = sign.text === "<=";
    const first = isNumber(start)
      ? String(Number(start.text) + (isNarrowed ? 1 : -1))
      : `${start.text} ${isNarrowed ? "+" : "-"} 1`;
    if (first !== "-1")
      yield {
        operator: "replace",
        node: start,
        changes: [replaced(start, first), replaced(sign, isNarrowed ? "<" : "<=")],
        extraCost: -0.3,
      };
  }
}

/** A helper's "nothing found" that the wrapper hands on, where the exercise asks for another answer. */
export function* missingFallbacks({ context }: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const { typed, logic } = outline.syntax;
  const fallback = { list: "[]", string: '""', number: "0", boolean: truthValues(context)[1] }[
    String(resultSort)
  ];
  for (const value of fallback && !typed ? scope.nodes.filter(isReturn).flatMap(parts) : []) {
    const helper = isCall(value) ? outline.callee(value) : undefined;
    const givesNull = helper !== scope && helper?.nodes.some((each) => /^(null|none)$/.test(each.type));
    if (givesNull && fallback)
      yield put(value, "extend", joined(holeFor(value), logic?.or ?? "||", whole(fallback)), 0);
  }
}

/** Two nodes that are compared, where their values are meant. */
export function* nodesForValues({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const value = outline.source.includes("->") ? "->val" : ".val";
  for (const node of scope.nodes.filter(isComparison)) {
    const sides = parts(node).filter((side) => !isLiteral(side) && /^[\w.>-]+$/.test(side.text));
    const sorts = sides.map((side) => sortOfNode(side, context));
    if (sides.length === 2 && sorts.some(isNodeSort) && sorts.every((sort) => !sort || isNodeSort(sort)))
      yield {
        operator: "wrap",
        node,
        changes: sides.map(({ end }) => inserted(end, value)),
        cause: { topic: "comparesNodes", code: node.text },
        extraCost: -1,
      };
  }
}
