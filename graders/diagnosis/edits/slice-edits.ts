import {
  argumentsOf,
  calleeOf,
  conditionOf,
  isBinary,
  isBranch,
  isCall,
  isLoop,
  isNumber,
  isSubscript,
  isTarget,
  namesIn,
  operatorOf,
  receiverOf,
} from "../../syntax/constructs.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { closest, contains, parts, within } from "../../syntax/tree.ts";
import type { TracedContext } from "./context.ts";
import { localsAt, sequenceOf } from "./context.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { isNode } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

/** `xs[1:]`, `xs[0]`, `xs.slice(1)` and the like, by the name of the list. */
function takenFrom(node: SyntaxNode): string | undefined {
  if (isSubscript(node)) return parts(node)[0]?.text;
  return isCall(node) && /^(s[p]?lice|substr|substring|charAt|at)$/.test(calleeOf(node))
    ? receiverOf(node)?.text
    : undefined;
}

/** Another part of the same list. */
function otherParts(node: SyntaxNode, context: TracedContext): Edit[] {
  const owner = isCall(node) ? receiverOf(node) : parts(node)[0];
  // The list may itself be an item of another.
  const sequence =
    takenFrom(node) &&
    owner &&
    context.outline.syntax.sequence?.(owner.text, sortOfNode(owner, context) ?? "");
  if (!sequence || isTarget(node)) return [];
  const items = [sequence.first, ...(sequence.last ? [sequence.last] : [])];
  const isItem = isSubscript(node) ? !node.text.includes(":") : /At$|^at$/.test(calleeOf(node));
  const [alike, unlike] = isItem ? [items, sequence.shorter.slice(0, 1)] : [sequence.shorter, items];
  const isFixed = namesIn(node).every((name) => namesIn(owner).includes(name) || name === "len");
  return [
    ...alike.map((text) => ({ ...rewrite(node, "slice", text), extraCost: isFixed ? 0 : 2.5 })),
    ...(context.outline.syntax.typed ? [] : unlike).map((text) => ({
      ...rewrite(node, "slice", text),
      extraCost: 2,
    })),
    ...(isItem ? [] : [{ ...rewrite(node, "slice", takenFrom(node) ?? ""), extraCost: 1.5 }]),
  ];
}

/** The choices after the one that a loop has taken, where all the others are meant. */
function otherChoices(node: SyntaxNode, context: TracedContext): Edit[] {
  const list = takenFrom(node) ?? "";
  const [counter] = namesIn(closest(node, isLoop));
  const isPart = isCall(node) || node.text.includes(":");
  const rest = counter && isPart && !isBinary(node.parent) && sequenceOf(list, context)?.without?.(counter);
  return rest && counter && context.sortOf(counter) !== "string" ? [rewrite(node, "slice", rest)] : [];
}

/** `xs[:k]` for `xs[k:]`, and the other way round; and either without the item at its open end. */
function flippedSlice(node: SyntaxNode): Edit[] {
  const [before, after] = node.type === "slice" && node.named ? node.text.split(":") : [];
  return before === undefined || Boolean(before) === Boolean(after)
    ? []
    : [
        rewrite(node, "slice", `${after}:${before}`),
        { ...rewrite(node, "slice", before ? `${before}:-1` : `1:${after}`), extraCost: 1.5 },
      ];
}

/** A recursive call that is given a whole parameter, or takes the wrong bite out of it. */
function* smallerArguments(call: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  const { wholeDivision } = outline.syntax;
  const divided = (name: string, by: string): string =>
    wholeDivision && "function" in wholeDivision
      ? `${wholeDivision.function}(${name} / ${by})`
      : `${name} ${wholeDivision?.sign ?? "/"} ${by}`;
  const divisors = new Set(
    scope.nodes
      .filter((node) => node.field === "right" && operatorOf(node.parent ?? node)?.text === "%")
      .map(({ text }) => text),
  );
  for (const [index, argument] of argumentsOf(call).entries()) {
    const name = outline.callee(call) === scope ? scope.parameters[index]?.name : undefined;
    if (name === undefined) continue;
    const extraCost = argument.text === name ? 0 : 1.5;
    const smaller =
      sortOf(name) === "number"
        ? [...divisors].map((by) => divided(name, by))
        : (sequenceOf(name, context)?.shorter ?? []);
    const [counter = ""] = namesIn(closest(call, isLoop));
    const later = sortOf(counter) === "number" && extraCost === 0 && sequenceOf(name, context)?.from;
    for (const start of later ? [counter, `${counter} + 1`] : [])
      if (later) yield { ...rewrite(argument, "slice", later(start)), extraCost: 0.5 };
    const isPointer = argument.text === name && sortOf(name)?.endsWith("*") && !isNode(name, context);
    if (isPointer) yield rewrite(argument, "slice", `${name} + 1`);
    for (const { name: middle } of isPointer
      ? localsAt(call, context).filter((each) => sortOf(each.name) === "number")
      : [])
      for (const more of ["", " + 1"])
        yield { ...rewrite(argument, "slice", `${name} + ${middle}${more}`), extraCost: 1 };
    const steps = sortOf(name) === "number" && extraCost > 0 ? [`${name} - 1`, `${name} + 1`, name] : [];
    for (const text of [...smaller, ...steps]) yield { ...rewrite(argument, "slice", text), extraCost };
    // A value that every call must hand on, and that this one starts afresh.
    if (/^(-?\d+|""|''|\[\])$/.test(argument.text))
      yield { ...rewrite(argument, "value", name), extraCost: -0.5 };
    // An accumulator that is passed on without what it held, or without what this call adds.
    const isAccumulator =
      !namesIn(argument).includes(name) && /^(number|string|list)$/.test(sortOf(name) ?? "");
    for (const sign of isAccumulator ? ["+", ...(sortOf(name) === "number" ? ["*"] : [])] : [])
      yield { ...rewrite(argument, "combine", `${name} ${sign} ${argument.text}`), extraCost: -1 };
  }
}

/** A call that moves on by one letter, where a whole word has been dealt with. */
function wordLengths(call: SyntaxNode, context: TracedContext): Edit[] {
  const tested = namesIn(
    conditionOf(closest(call, (each) => isBranch(each) && !contains(conditionOf(each), call)) ?? call),
  );
  const words = localsAt(call, context).filter(({ name }) => tested.includes(name));
  const ones = within(call).filter((node) => isNumber(node) && node.text === "1");
  return words
    .flatMap(({ name }) => sequenceOf(name, context)?.length ?? [])
    .flatMap((length) => ones.map((one) => rewrite(one, "slice", length)));
}

/** The edits that change which part of its problem a function looks at, or hands on. */
export function* sliceEditsOf(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  for (const node of scope.nodes)
    yield* [...otherParts(node, context), ...otherChoices(node, context), ...flippedSlice(node)];
  for (const call of outline.recursiveCalls(scope))
    yield* [...smallerArguments(call, context), ...wordLengths(call, context)];
}
