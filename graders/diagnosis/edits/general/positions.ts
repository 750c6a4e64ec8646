import { inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isCall,
  isFunction,
  isLoop,
  namesIn,
  operatorOf,
  receiverOf,
} from "../../../syntax/constructs.ts";
import { signOf } from "../../../syntax/operators.ts";
import { closest, contains, field, within } from "../../../syntax/tree.ts";
import { sequenceOf } from "../context.ts";
import type { Edit } from "../edit.ts";
import { visibleVariables } from "../shapes.ts";
import { itemShape, sortOfNode } from "../sorts.ts";
import { hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isSize } from "./measures.ts";

/* A position that starts, ends or is used in the wrong way. */

const mostStarts = 4;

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

/** A search that starts at the front, and so finds what has been dealt with already. */
export function* laterSearches(ingredients: Ingredients): Generator<Edit> {
  for (const call of ingredients.context.scope.nodes.filter(isCall)) {
    const [sought, start] = argumentsOf(call);
    if (!sought || start || !receiverOf(call) || !/^(index|indexOf|find)$/.test(calleeOf(call))) continue;
    const isText = sortOfNode(receiverOf(call) ?? call, ingredients.context) === "string";
    if (isFunction(sought) || (ingredients.context.outline.syntax.typed && !isText)) continue;
    const names = ingredients
      .at(call, "number")
      .filter(({ form }) => form === "variable")
      .slice(0, mostStarts);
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
    const first = /^\d+$/.test(start.text)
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
