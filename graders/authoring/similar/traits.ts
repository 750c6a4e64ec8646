import type { Type } from "../../../harness/values/type.ts";
import type { Json } from "../../model/exercise.ts";
import { groupBy } from "../../model/group-by.ts";

/** The values of a tree's nodes, by how many children each has. */
export function byChildren(levels: Json[]): [Json[], Json[], Json[]] {
  const values = levels.filter((value) => value !== null);
  const children = (rank: number): number =>
    count(levels.slice(2 * rank + 1, 2 * rank + 3), (each) => each !== null);
  const having = (wanted: number): Json[] => values.filter((_, rank) => children(rank) === wanted);
  return [having(0), having(1), having(2)];
}

export function isTree(type: Type | undefined): boolean {
  return typeof type === "object" && type.kind === "TreeNode";
}

function inOrder(levels: Json[]): Json[] {
  const nodes = [...levels.keys()].filter((place) => levels[place] !== null);
  const from = (place: number): Json[] => {
    const rank = nodes.indexOf(place);
    return rank < 0 ? [] : [...from(2 * rank + 1), levels[place] ?? null, ...from(2 * rank + 2)];
  };
  return from(0);
}

/** The letters of a text, the items of a list, the cells of a grid, or a tree's values from left to right. */
export function itemsOf(value: Json | undefined, type: Type): Json[] {
  if (typeof value === "string") return [...value];
  if (!Array.isArray(value)) return [];
  return isTree(type) ? inOrder(value) : value.flat();
}

function steps(items: Json[]): number[] {
  return items.slice(1).map((item, index) => {
    const before = items[index] ?? null;
    if (typeof item === "object" || typeof before === "object") return 0;
    return Number(item > before) - Number(item < before);
  });
}

function count<Item>(items: Item[], test: (item: Item, index: number) => boolean): number {
  return items.filter(test).length;
}

/**
 * Counts that a task often bounds. A sorted list has no fall, a rotated one has one, a mountain has one turn, and a
 * majority leaves fewer than half the items to the others.
 */
export function traitsOf(value: Json | undefined, type: Type): number[] {
  const items = itemsOf(value, type);
  const slopes = steps(items).filter((step) => step !== 0);
  const copies = [...groupBy(items, (item) => JSON.stringify(item)).values()].map(({ length }) => length);
  const rows = Array.isArray(value) ? value.filter((row) => Array.isArray(row)) : [];
  const columns = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? null));
  return [
    count(slopes, (step) => step < 0),
    count(slopes, (step) => step > 0),
    count(slopes, (step, index) => step === -(slopes[index - 1] ?? 0)),
    items.length - copies.length,
    count(copies, (each) => each % 2 === 1),
    Number(items.length > 0 && 2 * Math.max(...copies) <= items.length),
    Number(items.length > 1 && items[0] === "0"),
    count(rows.flatMap(steps), (step) => step < 0),
    count(columns.flatMap(steps), (step) => step < 0),
    count(rows, (row, index) => row.some((cell, column) => cell !== rows[column]?.[index])),
  ];
}
