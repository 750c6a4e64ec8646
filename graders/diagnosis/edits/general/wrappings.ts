import { replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  callsMinOrMax,
  conditionOf,
  isBinary,
  isBranch,
  isCall,
  isReturn,
  isSubscript,
  isText,
  namesIn,
  receiverOf,
  targetOf,
} from "../../../syntax/constructs.ts";
import { isComparison, isNegation, signOf, tightness } from "../../../syntax/operators.ts";
import type { Outline, Scope } from "../../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import { sortOfNode, sortOfShape } from "../sorts.ts";
import { bracketed, codeOf, hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isSize } from "./measures.ts";
import { calleesOf } from "./other-calls.ts";
import { isLiteral, type Slot } from "./slots.ts";

/** The calls of a function that take the slot's value for one parameter, and what is at hand for the others. */
function callsWith({ node, sort }: Slot, callee: Scope, ingredients: Ingredients): string[] {
  const { context } = ingredients;
  const sorts = callee.parameters.map((parameter) => context.sortOfParameter(callee, parameter));
  const atHand = callee.parameters.map(({ name }, index) => {
    const alike = ingredients.at(node, sorts[index]);
    return (alike.find(({ text }) => text === name) ?? alike.find(({ text }) => text !== node.text))?.text;
  });
  // A call that is there already shows how the other parameters move on.
  const models = ingredients.slots
    .filter(
      (each) =>
        isCall(each.node) && context.outline.callee(each.node) === callee && !contains(each.node, node),
    )
    .filter((each) => ingredients.areKnown(namesIn(each.node), node))
    .slice(0, 1)
    .map((each) => argumentsOf(each.node).map(({ text }) => text));
  return [atHand, ...models].flatMap((others) =>
    sorts.flatMap((wanted, index) => {
      const given = others.with(Math.min(index, others.length - 1), hole);
      return [undefined, sort, "Object"].includes(wanted) && !given.includes(undefined)
        ? `${callee.name}(${given.join(", ")})`
        : [];
    }),
  );
}

/** A value that should first have gone through one of the student's functions. */
export function* ownWrappings(ingredients: Ingredients): Generator<Edit> {
  const { context, slots } = ingredients;
  const { outline, scope } = context;
  for (const callee of calleesOf(ingredients)) {
    const result = sortOfShape(context.resultOf?.(callee), context);
    const isUnused = outline.callsTo(callee).length === 0;
    for (const slot of result ? slots : []) {
      const { node, role, sort } = slot;
      const isResult = role === "returned" || role === "assigned";
      if (!sort || isLiteral(node) || /^(owner|position|tested)$/.test(role)) continue;
      const name =
        isCall(node) && !outline.callee(node) && !receiverOf(node) ? field(node, "function") : undefined;
      if (name && sort === result && argumentsOf(node).length === callee.parameters.length)
        yield {
          operator: "wrap",
          node,
          changes: [replaced(name, callee.name)],
          extraCost: callee === scope ? 1.2 : 0.2,
        };
      const fits =
        sort === result ||
        (result === "Object" && role === "given") ||
        (role === "returned" && result === context.resultSort);
      if (!fits && (outline.syntax.typed || role === "passed" || role === "compared")) continue;
      // Hardly any exercise passes the result of one recursive call to another.
      if (callee === scope && closest(node.parent, (each) => isCall(each) && outline.callee(each) === scope))
        continue;
      const lacksRecursion = callee === scope && !outline.reach(scope).has(scope);
      const isAgain = callee === scope && scope.parameters.some(({ name }) => name === node.text);
      const cost =
        (isResult ? 0.2 : role === "passed" && !lacksRecursion ? 1.5 : lacksRecursion ? 0.2 : 0.8) +
        (isCall(node) && outline.callee(node) === callee ? 0.8 : 0) +
        (fits ? 0 : 0.8) +
        (isAgain ? 1.5 : 0) +
        (isUnused ? -0.5 : 0);
      for (const [index, text] of [...new Set(callsWith(slot, callee, ingredients))].entries())
        yield put(node, "wrap", whole(text), cost + index * 0.3);
    }
  }
}

/** Whether a wider number could stand here, where nothing narrows it unasked. */
function takesWider(node: SyntaxNode, outline: Outline): boolean {
  const user = closest(
    node.parent,
    (each) => isComparison(each) || !(isBinary(each) || each.type === "parenthesized_expression"),
  );
  const scope = outline.scopeOf(node);
  if (isComparison(user) || user?.type === "cast_expression") return true;
  if (isReturn(user)) return field(scope.node, "type")?.text !== "int";
  const call = user?.field === "arguments" ? user.parent : null;
  const holder = call
    ? outline.callee(call)?.parameters[argumentsOf(call).findIndex((each) => contains(each, node))]
    : scope.variables.find(({ name }) => user && name === targetOf(user)?.text);
  return holder?.type !== "int" && !isSubscript(user);
}

/** A value that lacks one of the language's conversions. */
export function* conversions({ slots, context }: Ingredients): Generator<Edit> {
  const { conversions: known, math, not, typed, strictTypes } = context.outline.syntax;
  const calls = context.outline.recursiveCalls(context.scope);
  for (const { node, role, sort } of slots) {
    if (isLiteral(node) && (role !== "returned" || typed)) continue;
    const it = holeFor(node);
    const base =
      role === "returned"
        ? 0.4
        : /^(owner|position|tested)$/.test(role) && (role !== "position" || sort !== "string")
          ? 1.6
          : 0.9;
    const other =
      node.parent && signOf(node.parent) ? parts(node.parent).find((side) => side !== node) : undefined;
    const wanted =
      role === "returned"
        ? context.resultSort
        : role === "position"
          ? "number"
          : (other && sortOfNode(other, context)) || sort;
    const places = {
      list: role === "given",
      loop: role === "walked",
      product:
        signOf(node.parent) === "*" &&
        node.field === "left" &&
        !isBinary(node) &&
        (!strictTypes || takesWider(node, context.outline)),
    };
    const call = role === "given" ? node.parent?.parent : null;
    // The length of a list that is made on the spot says nothing of the problem.
    const isMeasured = call ? isSize(call) : role === "owner" && node.parent !== null && isSize(node.parent);
    const isResult = role === "returned" || calls.some((each) => contains(node, each));
    for (const { from, to, form, rarity = 0, within, doesWork } of known) {
      if ((doesWork && isResult) || (isMeasured && to !== "string" && !/set\(/i.test(form))) continue;

      if (within && !places[within]) continue;
      const isKnown = typed || /^(number|string|list|boolean|node)$/.test(sort ?? "");
      if (isKnown && !from.split(" ").includes(sort ?? "")) continue;
      const isAlike = to === sort || (/^(number|char)$/.test(to) && /^(number|char)$/.test(sort ?? ""));
      if (typed && !isAlike && to !== wanted) continue;
      const isEnclosed = /[([]\$[,)\]]|, \$\)|\.\.\.\$/.test(form);
      const text = form.replace("$", () => (isEnclosed ? hole : bracketed(it, tightness.whole)));
      // Two sorts that meet without a conversion are a sign in themselves.
      const isLetter = to === "char" && isBinary(node) && node.text.includes("'");
      const fit =
        within || isLetter || (to === wanted && to !== sort) ? -0.7 : isAlike || role === "given" ? 0.2 : 1;
      const tight = /^\([\w ]+\) /.test(form) ? tightness.prefix : tightness.whole;
      yield put(node, "wrap", { text, tight }, base + rarity + fit);
    }
    if (sort === "number" && !isLiteral(node) && role !== "position")
      yield put(
        node,
        "wrap",
        whole(math("abs", typed ? bracketed(it, tightness.sum) : hole)),
        base + (signOf(node) === "-" ? -0.2 : 0.8),
      );
    if (sort === "boolean" && !isNegation(node) && !isLiteral(node))
      yield put(node, "wrap", { text: not + bracketed(it, tightness.whole), tight: tightness.and }, 0.6);
  }
}

/** What an expression is made from, where that could stand by itself. */
function contentsOf(node: SyntaxNode): SyntaxNode[] {
  if (isCall(node)) return [...argumentsOf(node), ...[receiverOf(node) ?? []].flat()];
  if (isBranch(node)) return parts(node).filter((arm) => !contains(arm, conditionOf(node) ?? node));
  if (node.type === "cast_expression") return [field(node, "value") ?? []].flat();
  if (isSubscript(node)) return parts(node).slice(0, 1);
  return /^(list|array|not_operator|unary_\w+)$/.test(node.type) && parts(node).length === 1
    ? parts(node)
    : [];
}

/** A value that goes through a function or a conversion that it does not need, or through the wrong one. */
export function* unwrappings({ slots, context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  for (const { node, sort } of slots) {
    for (const inner of contentsOf(node).filter((each) => !isText(each) && each.type !== "spread_element")) {
      const innerSort = sortOfNode(inner, context);
      const isAlike = innerSort === sort;
      if (
        !isAlike &&
        (outline.syntax.typed
          ? node.type !== "cast_expression"
          : !innerSort || parts(field(node, "arguments")).length > 1)
      )
        continue;
      yield put(
        node,
        "wrap",
        codeOf(inner),
        (isAlike ? 0.4 : 1) + (isCall(node) && outline.callee(node) ? 0.5 : 0),
      );
    }
    const [first, second, third] = callsMinOrMax(node) ? argumentsOf(node) : [];
    if (first && second && !third) yield put(node, "wrap", joined(codeOf(first), "+", codeOf(second)), 0);
    const [one, other, further] = /^(list|array)$/.test(node.type) ? parts(node) : [];
    if (
      one &&
      other &&
      !further &&
      [one, other].every((each) => sortOfNode(each, context) === "list") &&
      outline.syntax.lists
    )
      yield put(
        node,
        "wrap",
        { text: outline.syntax.lists.joined(one.text, other.text), tight: tightness.sum },
        -0.5,
      );
    const [left, right] = sort === "number" && signOf(node) === "+" ? parts(node) : [];
    for (const name of ["max", "min"] as const)
      if (left && right && !isLiteral(left) && !isLiteral(right))
        yield put(node, "wrap", whole(outline.syntax.math(name, left.text, right.text)), 0.7);
  }
  for (const node of scope.nodes.filter(({ type }) => type === "spread_element"))
    for (const inner of parts(node)) yield put(node, "wrap", codeOf(inner), 0.2);
}
