import type { Type } from "../../../harness/values/type.ts";
import type { Json } from "../../model/exercise.ts";
import { byChildren, isTree, itemsOf, traitsOf } from "./traits.ts";

/* A statement rules some calls out, and Towers cannot read it. What every case keeps to is taken for such a rule. */

type Habit = (args: Json[]) => boolean;

/** In characters. No question is that long, and the check takes long on such a case. */
const longestNested = 1000;

/** A number itself, or how many items or characters a value has. */
function measure(value: Json | undefined): number {
  if (Array.isArray(value)) return value.filter((item) => item !== null).length;
  if (typeof value === "object") return Object.keys(value ?? {}).length;
  return typeof value === "string" ? value.length : Number(value);
}

function holds(whole: Json | undefined, part: Json | undefined): boolean {
  return typeof whole === "string"
    ? typeof part === "string" && whole.includes(part)
    : Array.isArray(whole) && whole.includes(part ?? null);
}

function firstRow(value: Json | undefined): Json | undefined {
  return Array.isArray(value) && typeof value[0] !== "number" ? value[0] : undefined;
}

/** The tree of an expression has two children under each sign, and no sign in a leaf. */
function ofTree(place: number, cases: Json[][]): Habit[] {
  const nodesOf = ({ [place]: tree }: Json[]): Json[][] => byChildren(Array.isArray(tree) ? tree : []);
  const [leaves, , forks] = [0, 1, 2].map((children) =>
    cases.flatMap((args) => nodesOf(args)[children] ?? []),
  );
  const lacks = (values: Json[] = [], others: Json[] = []): boolean =>
    !values.some((each) => others.includes(each));
  return [
    (args) => nodesOf(args)[1]?.length === 0,
    (args) => lacks(nodesOf(args)[1], leaves),
    (args) => lacks(nodesOf(args)[0], forks) && lacks(nodesOf(args)[2], leaves),
  ];
}

/** Signs often come in pairs: two stars round a word, or a bracket that opens and one that closes. */
function ofSigns(place: number, cases: Json[][]): Habit[] {
  const textOf = ({ [place]: value }: Json[]): string => (typeof value === "string" ? value : "");
  const signs = new Set(
    cases
      .map(textOf)
      .join("")
      .match(/[*_"'`|$]/g),
  );
  const isNested = (text: string): boolean => {
    const shorter = text.replace(/\(\)|\[\]|\{\}|<>/g, "");
    return shorter === text ? text === "" : isNested(shorter);
  };
  return [
    ...[...signs].map(
      (sign): Habit =>
        (args) =>
          textOf(args).split(sign).length % 2 === 1,
    ),
    (args) => textOf(args).length > longestNested || isNested(textOf(args).replace(/[^()[\]{}<>]/g, "")),
  ];
}

function ofOne(place: number, cases: Json[][], type: Type | undefined): Habit[] {
  const seen = cases.map((args) => measure(args[place]));
  return [
    (args) => measure(args[place]) >= Math.min(...seen),
    (args) => measure(args[place]) <= Math.max(...seen),
    (args) => measure(args[place]) !== 0,
    (args) => measure(args[place]) % 2 === 0,
    (args) => measure(args[place]) % 2 !== 0,
    // An empty grid has no row to measure, and is square too.
    (args) => measure(args[place]) === (measure(firstRow(args[place])) || 0),
    // A few small sizes are all powers of two by chance.
    (args) =>
      new Set(seen.filter((size) => size > 1)).size < 3 ||
      measure(args[place]) < 2 ||
      Number.isInteger(Math.log2(measure(args[place]))),
    // A number can stand for a row of bits.
    (args) => typeof args[place] !== "number" || /^[01]+$/.test(String(args[place])),
    ...ofSigns(place, cases),
    ...(isTree(type) ? ofTree(place, cases) : []),
  ];
}

function ofTwo(a: number, b: number): Habit[] {
  return [
    (args) => measure(args[a]) <= measure(args[b]),
    (args) => measure(args[a]) < measure(args[b]),
    (args) => measure(args[a]) <= measure(args[b]) + 1,
    (args) => measure(args[a]) < measure(firstRow(args[b])),
    (args) => holds(args[b], args[a]),
  ];
}

/** Tells whether a value with its items in other places is still like these, as one that had to be sorted is not. */
export function likenessTo(values: Json[], type: Type): (value: Json) => boolean {
  const seen = values.map((value) => traitsOf(value, type));
  const lists = values.map((value) => itemsOf(value, type)).filter(({ length }) => length > 0);
  const copiesOf = (item: Json, items: Json[]): number => items.filter((each) => each === item).length;
  // Such as the one start of a maze, or a corner that is never a wall.
  const kept: ((items: Json[]) => Json | undefined)[] = [
    (items: Json[]) => items[0],
    (items: Json[]) => items.at(-1),
    ...[...new Set(lists[0])].map((item) => (items: Json[]) => copiesOf(item, items)),
  ].filter((part) => new Set(lists.map(part)).size === 1);
  return (value) =>
    traitsOf(value, type).every((trait, index) => seen.some((each) => trait <= (each[index] ?? 0))) &&
    kept.every((part) => part(itemsOf(value, type)) === part(lists[0] ?? []));
}

/** Tells whether a call keeps to all that these do, such as an index that is less than a list's length. */
export function habitsOf(cases: Json[][], types: Type[]): Habit {
  const places = [...(cases[0] ?? []).keys()];
  const shared = places
    .flatMap((a) => places.flatMap((b) => (a === b ? ofOne(a, cases, types[a]) : ofTwo(a, b))))
    .filter((habit) => cases.every(habit));
  return (args) => shared.every((habit) => habit(args));
}
