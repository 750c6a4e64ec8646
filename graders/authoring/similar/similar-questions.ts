import type { Type } from "../../../harness/values/type.ts";
import { callsOf } from "../../model/calls.ts";
import type { Exercise, Json } from "../../model/exercise.ts";
import { typesOf } from "../../model/exercise-types.ts";
import { argumentsProblem } from "../../referees/solution-problems.ts";
import { type Question, questionKey } from "../../referees/solution-tasks.ts";
import { outOfRange } from "../ranges.ts";
import { habitsOf, likenessTo } from "./habits.ts";
import { rearrangements, variations } from "./variations.ts";

/** In characters. A longer case has too many variations, and they take long to run. */
const longestVaried = 160;
/** How many cases are varied, and how many of their variations are varied again. */
const mostVaried = { cases: 16, variations: 60 };
const wholeNumber = /-?\d+/g;

/** So many of the items, evenly spaced. */
export function spread<Item>(items: Item[], most: number): Item[] {
  const stride = Math.max(1, items.length / most);
  return items.filter((_, index) => Math.floor(index / stride) !== Math.floor((index - 1) / stride));
}

/** Calls that are one or two steps from these, the shortest first. A step may take an argument from another case. */
function similarArguments(cases: Json[][], types: Type[]): Json[][] {
  const short = spread(
    cases.filter((args) => JSON.stringify(args).length <= longestVaried),
    mostVaried.cases,
  );
  const given = (place: number): Json[] => short.map((args) => args[place] ?? null);
  const isLike = types.map((type, place) => likenessTo(given(place), type));
  const varied = (args: Json[]): Json[][] =>
    args.flatMap((value, place) => {
      const type = types[place] ?? "int";
      const rearranged = rearrangements(value, type).filter((each) => isLike[place]?.(each));
      return [...variations(value, type), ...rearranged, ...given(place)].map((each) =>
        args.with(place, each),
      );
    });
  const once = short.flatMap(varied);
  const all = [...once, ...spread(once, mostVaried.variations).flatMap(varied)].filter(
    habitsOf(cases, types),
  );
  const distinct = new Map(all.map((args) => [JSON.stringify(args), args]));
  return [...distinct].sort(([a], [b]) => a.length - b.length).map(([, args]) => args);
}

function numbersIn(input: string): number[] {
  return (input.match(wholeNumber) ?? []).map(Number);
}

/** Input that is a count, that many numbers, and perhaps a few more, such as a key to look for. */
function similarCounted(inputs: string[]): string[] {
  const all = inputs.map(numbersIn);
  const [extra = -1, ...others] = new Set(all.map(([count = 0, ...rest]) => rest.length - count));
  const isCounted = inputs.every((input) => /^\s*\d+(\s+-?\d+)*\s*$/.test(input));
  if (!isCounted || extra < 0 || others.length > 0) return [];
  // The longest case shows best where the lines break.
  const longest = inputs.toSorted((a, b) => numbersIn(b).length - numbersIn(a).length)[0] ?? "";
  const gaps = longest.trim().match(/\s+/g) ?? [];
  const [afterCount, between] = gaps;
  const lastGaps = gaps.slice(gaps.length - extra);
  // Numbers that come between the count and the list would be taken for items of the list.
  if (gaps.slice(1, gaps.length - extra).some((gap) => gap !== between)) return [];
  const cases = all.map(([count = 0, ...rest]) => [rest.slice(0, count), ...rest.slice(count)]);
  return similarArguments(cases, [{ kind: "list", item: "int" }]).map(([list, ...more]) => {
    const items = Array.isArray(list) ? list : [];
    const ending = more.map((number, index) => `${lastGaps[index]}${number}`).join("");
    return `${items.length}${afterCount}${items.join(between)}${ending}\n`;
  });
}

/** Input can be varied only if it is always one word, a counted list, or the same text around its numbers. */
function similarInputs(inputs: string[]): string[] {
  const [first = ""] = inputs;
  if (inputs.every((input) => /^\S*\n?$/.test(input)) && inputs.some((input) => /^\p{L}+\n?$/u.test(input))) {
    const words = inputs.map((input) => [input.trim()]);
    return similarArguments(words, ["string"]).map(([word]) => `${word}\n`);
  }
  const shapeOf = (input: string): string => input.replace(wholeNumber, "0").trim();
  const numbers = inputs.map(numbersIn);
  if (!numbers.flat().every(Number.isSafeInteger)) return [];
  if (inputs.some((input) => shapeOf(input) !== shapeOf(first))) return similarCounted(inputs);
  return similarArguments(numbers, []).map((args) => first.replace(wholeNumber, () => String(args.shift())));
}

/** The same for two inputs that a program could hardly tell apart. */
export function looseKey({ args, input }: Question): string {
  return questionKey({ args, input: input?.trim().replace(/\s+/g, " ") });
}

/**
 * Small questions that are like the visible cases, and are none of the `known` ones. The task probably allows each,
 * but that is a guess, so no verdict rests on them, and no message names one.
 */
export function similarQuestions(exercise: Exercise, known: Question[], most: number): Question[] {
  const visible = callsOf(exercise.cases).filter(({ hidden, throws }) => !hidden && !throws);
  const questions: Question[] =
    exercise.function === null
      ? similarInputs(visible.map(({ input = "" }) => input)).map((input) => ({ input }))
      : similarArguments(
          visible.map(({ args = [] }) => args),
          typesOf(exercise).parameters.map(({ type }) => type),
        ).map((args) => ({ args }));
  const taken = new Set(known.map(looseKey));
  const fresh = questions.filter((question) => !taken.has(looseKey(question)));
  return spread(fresh, most).filter(
    ({ args }) => !args || !(argumentsProblem(exercise, args) || outOfRange(exercise, args)),
  );
}
