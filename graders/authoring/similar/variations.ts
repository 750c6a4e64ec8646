import type { Type } from "../../../harness/values/type.ts";
import type { Json } from "../../model/exercise.ts";

function withoutOne<Item>(items: Item[]): Item[][] {
  return items.map((_, index) => items.toSpliced(index, 1));
}

/** The part of a tree that starts at `root`, without the branch that starts at `cut`. Both are places in its list. */
function treeFrom(levels: Json[], root: number, cut = -1): Json[] {
  const nodes = [...levels.keys()].filter((place) => levels[place] !== null);
  const isNode = (place: number): boolean => place !== cut && nodes.includes(place);
  const places = [root];
  for (const place of places)
    if (isNode(place)) places.push(2 * nodes.indexOf(place) + 1, 2 * nodes.indexOf(place) + 2);
  const kept = places.slice(0, places.findLastIndex(isNode) + 1);
  return kept.map((place) => (isNode(place) ? (levels[place] ?? null) : null));
}

/** Values that are one step smaller than this one, or next to it. A sorted list or a search tree stays one. */
export function variations(value: Json, type: Type): Json[] {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [value + 1, value - 1, Math.trunc(value / 2)];
  if (typeof value === "string")
    return type === "string" ? withoutOne([...value]).map((letters) => letters.join("")) : [];
  if (!Array.isArray(value) || typeof type === "string" || type.kind === "tuple") return [];
  if (type.kind !== "TreeNode") return withoutOne(value);
  return [...value.keys()].flatMap((place) => [treeFrom(value, place), treeFrom(value, 0, place)]);
}

/** A digit for a letter, or one sign for another, would often make a text that has no meaning. */
function mayStandFor(a: Json, b: Json): boolean {
  if (typeof a === "string" && typeof b === "string")
    return [/^\d+$/, /^\p{L}+$/u].some((sort) => sort.test(a) && sort.test(b));
  return typeof a === typeof b && typeof a !== "object";
}

/** One item becomes the next other item that can stand for it, or the two change places. */
function mixed(items: Json[], isFit = mayStandFor): Json[][] {
  return items.flatMap((item, place) => {
    const others = [...items.keys()].map((step) => (place + step) % items.length);
    const at = others.find((each) => items[each] !== item && isFit(item, items[each] ?? null));
    if (at === undefined) return [];
    const copied = items.with(place, items[at] ?? null);
    return [copied, copied.with(at, item)];
  });
}

function mixedGrid(rows: Json[][]): Json[][] {
  const isCell = (a: Json, b: Json): boolean => typeof a === typeof b && typeof a !== "object";
  return mixed(rows.flat(), isCell).map((cells) => rows.map((row) => cells.splice(0, row.length)));
}

/** Values of the same size, with their items in other places. The habits of the cases must sift these. */
export function rearrangements(value: Json, type: Type): Json[] {
  if (typeof value === "string")
    return type === "string" ? mixed([...value]).map((letters) => letters.join("")) : [];
  if (!Array.isArray(value) || typeof type === "string" || type.kind === "tuple") return [];
  const rows = value.filter((row) => Array.isArray(row));
  return rows.length > 0 && rows.length === value.length ? mixedGrid(rows) : mixed(value);
}
