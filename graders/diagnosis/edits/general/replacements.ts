import { isBinary, isName, isText, namesIn } from "../../../syntax/constructs.ts";
import { isLogical, signOf } from "../../../syntax/operators.ts";
import { closest, parts, within } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import { sortOfNode } from "../sorts.ts";
import { codeOf, put } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { mixingCost } from "./measures.ts";
import { isLiteral, type Role, type Slot } from "./slots.ts";
import type { Ingredient } from "./values-at-hand.ts";

const roleCosts: Record<Role, number> = {
  returned: 0,
  passed: 0.1,
  compared: 0.2,
  assigned: 0.2,
  operand: 0.4,
  given: 0.4,
  position: 0.5,
  walked: 0.3,
  tested: 1.2,
  owner: 1.2,
};

/** A slip is seldom far from what was meant: the two have the same size, and speak of the same things. */
function distance({ node, role }: Slot, names: string[], size: number, other: Ingredient): number {
  const isRelated = other.names.some((name) => names.includes(name));
  const isStep = isLiteral(node) && role === "operand";
  const isOutOfPlace =
    (other.form === "call" && /^(passed|position|owner)$/.test(role)) ||
    (other.form === "part" && role === "position");
  return (
    (isRelated ? 0 : 0.3) +
    (isStep ? 0.5 : 0) +
    (isOutOfPlace ? 1.2 : other.form === "call" && role !== "returned" ? 0.3 : 0) +
    Math.min(1, size / 12)
  );
}

/** Any value in place of another of its sort. */
export function* replacements(ingredients: Ingredients): Generator<Edit> {
  const { typed } = ingredients.context.outline.syntax;
  for (const slot of ingredients.slots) {
    const { node, role, sort } = slot;
    if ((!sort && typed) || (isText(node) && node.text.length > 8)) continue;
    const [names, size] = [namesIn(node), within(node).filter(({ named }) => named).length - 1];
    const measure = ingredients.measures.of(node);
    const beside = isBinary(node.parent) ? parts(node.parent).map(({ text }) => text) : [node.text];
    // A letter and a text can both be joined to a text.
    const isJoined =
      typed &&
      node.parent &&
      signOf(node.parent) === "+" &&
      sortOfNode(node.parent, ingredients.context) === "string";
    const sorts = isJoined ? new Set([sort, "char", "string"]) : [sort];
    for (const other of [...sorts].flatMap((each) => ingredients.at(node, each))) {
      if (other.text === node.text || (beside.includes(other.text) && signOf(node.parent) !== "*")) continue;
      if (other.form === "literal" && (role === "owner" || role === "tested")) continue;
      // A call whose argument is that same call never ends.
      if (other.form === "call" && closest(node, ({ text }) => text === other.text)) continue;
      const mixes = sort === "number" && other.form !== "literal" && !isLiteral(node);
      const unsure = (other.sort === sort ? 0 : 0.6) + (mixes ? mixingCost(measure, other.measure) : 0);
      yield put(
        node,
        "replace",
        other,
        roleCosts[role] + other.rarity + unsure + distance(slot, names, size, other),
      );
    }
  }
}

/** A chain of sums, products or conditions, with one of its links left out. */
export function* droppedOperands({ slots, context }: Ingredients): Generator<Edit> {
  for (const { node, sort } of slots) {
    if (!isBinary(node) || (sort === "boolean" && !isLogical(node))) continue;
    for (const kept of parts(node)) {
      const fits =
        !context.outline.syntax.typed || sortOfNode(kept, context) === sort || signOf(node.parent) === "+";
      const isMost = isBinary(kept) || !parts(node).some(isBinary) || isName(kept);
      if (fits) yield put(node, "replace", codeOf(kept), isMost ? 0 : 0.6);
    }
  }
}
