import { argumentsOf, assignedBy, namesIn } from "../../../syntax/constructs.ts";
import { isComparison, signOf, tightness } from "../../../syntax/operators.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import { holdsResult, sequenceOf, type TracedContext } from "../context.ts";
import { visibleVariables } from "../shapes.ts";
import { bracketed, type Code, joined, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { mixingCost } from "./measures.ts";
import { isNodeSort } from "./next-calls.ts";
import type { Ingredient } from "./values-at-hand.ts";

/** Something that a condition could ask about the values at hand. */
export interface Question extends Code {
  rarity: number;
  /** Whether it looks into a list or a node, so that it may crash unless another question comes first. */
  looksUp: boolean;
  /** Whether a yes means that there is nothing left to work on, or that there is. */
  means?: "stop" | "go";
}

const mostNumbers = 10;
const mostOthers = 4;

function question(code: Code, rarity: number, about: Ingredient[], means?: Question["means"]): Question {
  const looksUp = about.some(({ form }) => form === "part" || form === "call");
  return { text: code.text, tight: code.tight, rarity, means, looksUp };
}

function comparison(text: string): Code {
  return { text, tight: tightness.comparison };
}

/** The parameters that every recursive call hands on as they are. A question about those alone has one answer throughout. */
function fixedParameters({ context: { outline, scope } }: Ingredients): string[] {
  const passed = outline.recursiveCalls(scope).map(argumentsOf);
  const isFixed = (name: string, index: number): boolean =>
    passed.every((each) => each[index]?.text === name);
  return passed.length === 0 ? [] : scope.parameters.map(({ name }) => name).filter(isFixed);
}

/** The signs and zeros in the texts that the failing case passes. Such a character often needs a rule of its own. */
function oddCharacters({ calls, signsOfQuestion }: TracedContext): string[] {
  const texts = (calls[0]?.args ?? []).filter((each) => typeof each === "string");
  return [...new Set([...(texts.join("").match(/[-0 ,.]/g) ?? []), ...signsOfQuestion])].slice(0, 2);
}

function namesOf(code: string): string[] {
  return code.match(/\w+/g) ?? [];
}

/** Two sides of a grid go out of bounds in the same way. */
function* aboutCells(values: Ingredient[], ingredients: Ingredients): Generator<Question> {
  const { context } = ingredients;
  const [{ positions }, fixed] = [ingredients.measures, fixedParameters(ingredients)];
  const cell = context.scope.body.text
    .match(/\[(\w+)\]\[(\w+)\]/g)
    ?.find((text) =>
      namesOf(text).every((name) => values.some((each) => each.text === name) && !fixed.includes(name)),
    );
  const [row, column] = cell ? namesOf(cell).map(whole) : values.filter(({ text }) => positions.has(text));
  const { or = "||", and = "&&" } = context.outline.syntax.logic ?? {};
  for (const [sign, link, means] of [
    ["<", or, "stop"],
    [">=", and, "go"],
    ["==", and, "stop"],
    ["==", or, "stop"],
  ] as const)
    if (row && column)
      yield question(
        joined(joined(row, sign, whole("0")), link, joined(column, sign, whole("0"))),
        sign === "==" ? 0.6 : 0.1,
        [],
        means,
      );
}

/** The result of either call can be the mark for "no answer". */
function* aboutMarkers(values: Ingredient[], context: TracedContext): Generator<Question> {
  const { or = "||" } = context.outline.syntax.logic ?? {};
  const [first, second] = values.filter(({ text }) => holdsResult(text, context));
  const [largest] = context.scope.nodes.filter(({ text }) => context.outline.syntax.largestWhole?.test(text));
  if (first && largest) yield question(comparison(`${first.text} != ${largest.text}`), -1, [], "go");
  if (first && second && context.scope.body.text.includes("return -1"))
    yield question(
      joined(comparison(`${first.text} == -1`), or, comparison(`${second.text} == -1`)),
      -0.3,
      [],
      "stop",
    );
}

/** Where two calls give a result each, the better one must be chosen. */
function* aboutResults(values: Ingredient[], context: TracedContext): Generator<Question> {
  const [first, second] = values.filter(({ text }) => holdsResult(text, context));
  for (const sign of ["<", ">"]) if (first && second) yield question(joined(first, sign, second), 0, []);
}

/** A value that is handed down and never looked at is there to be compared with something. */
function* aboutIdle(values: Ingredient[], place: SyntaxNode, ingredients: Ingredients): Generator<Question> {
  for (const idle of values.filter(({ measure, form }) => measure === "any" && form === "variable"))
    for (const item of ingredients
      .at(place, "number")
      .filter(({ form, text }) => form === "part" || (form === "variable" && text !== idle.text))
      .slice(0, 4))
      for (const sign of ["!=", "=="]) yield question(joined(item, sign, idle), 0, [item]);
}

function* aboutNumbers(place: SyntaxNode, ingredients: Ingredients): Generator<Question> {
  const { context, slots } = ingredients;
  const { positions } = ingredients.measures;
  const numbers = ingredients
    .at(place, "number")
    .filter(({ text, form }) => form !== "call" && text !== "0" && text !== "1")
    .slice(0, mostNumbers);
  const values = numbers.filter(({ form }) => form !== "literal");
  const compared = slots
    .filter(({ node }) => isComparison(node) || signOf(node) === "%")
    .map(({ node }) => node.text);
  const fixed = fixedParameters(ingredients);
  const varies = ({ names }: Ingredient): boolean => names.some((name) => !fixed.includes(name));
  for (const value of values) {
    const own: [string, string, number, Question["means"]?][] = [
      ["==", "0", 0.1, "stop"],
      ["<", "0", 0.1, "stop"],
      [">", "0", 0.1, "go"],
      [">=", "0", 0.4, "go"],
      ["<=", "0", 0.4, "stop"],
      ["==", "1", 0.5, "stop"],
      ["<", "2", 0.5, "stop"],
      ["!=", "0", 0.6, "go"],
      [">", "1", 0.8, "go"],
    ];
    for (const sign of value.form === "variable" && /\/ ?2|% ?2/.test(context.scope.body.text)
      ? ["!=", "=="]
      : [])
      yield question(comparison(`${value.text} % 2 ${sign} 0`), value.rarity + 0.3, [value]);
    for (const [sign, bound, rarity, means] of own)
      if (value.form !== "size" || !/^(<|>=|<=|!=)$/.test(sign))
        yield question(
          joined(value, sign, whole(bound)),
          value.rarity +
            rarity +
            (value.form === "part" || value.form === "compound" ? 0.4 : 0) +
            (varies(value) ? 0 : 0.6),
          [value],
          means,
        );
  }
  yield* [
    ...aboutCells(values, ingredients),
    ...aboutMarkers(values, context),
    ...aboutResults(values, context),
    ...aboutIdle(values, place, ingredients),
  ];
  for (const [index, a] of numbers.entries())
    for (const b of numbers.slice(index + 1)) {
      if (a.form === "literal") continue;
      const isBound = positions.has(a.text) && b.form === "size";
      const haveMet = compared.some((text) => text.includes(a.text) && text.includes(b.text));
      const rarity =
        Math.max(a.rarity, b.rarity) +
        (isBound ? -0.2 : haveMet ? 0.2 : 0.6 + mixingCost(a.measure, b.measure)) +
        (varies(a) || varies(b) ? 0 : 0.6);
      for (const sign of ["<", ">=", "==", ">", "<=", "!="]) {
        const means = isBound ? (/^(<=?|!=)$/.test(sign) ? "go" : "stop") : undefined;
        yield question(joined(a, sign, b), rarity + (/^(<=|!=)$/.test(sign) ? 0.2 : 0), [a, b], means);
      }
    }
}

function* aboutNodes(all: Ingredient[], context: TracedContext): Generator<Question> {
  const {
    or = "||",
    and = "&&",
    isNull = "== null",
    isNotNull = "!= null",
  } = context.outline.syntax.logic ?? {};
  const nodes = all.filter(({ sort, form }) => isNodeSort(sort) && (form === "variable" || form === "part"));
  const [one, other] = nodes
    .filter(({ form }) => form === "variable")
    .map(({ text }) => comparison(`${text} ${isNull}`));
  for (const link of [or, and]) if (one && other) yield question(joined(one, link, other), 0, [], "stop");
  for (const node of nodes.slice(0, 6)) {
    yield question(comparison(`${node.text} ${isNull}`), node.rarity, [node], "stop");
    yield question(comparison(`${node.text} ${isNotNull}`), node.rarity, [node], "go");
    const [, dot] = /(\.|->)(left|right)\b/.exec(context.outline.source) ?? [];
    const isLeaf = ["left", "right"].map((side) => `${node.text}${dot}${side} ${isNull}`).join(` ${and} `);
    if (dot) yield { text: isLeaf, tight: tightness.and, rarity: node.rarity + 0.1, looksUp: true };
  }
}

/** Whether the variable is first given one item of a text. */
function holdsLetter(name: string, { scope }: TracedContext): boolean {
  const store = scope.variables.find((each) => each.name === name)?.node.parent;
  return /^\w+(\[[^:]+\]|\.charAt\(.+\))$/.test((store && assignedBy(store)?.text) ?? "");
}

function* aboutLetters(place: SyntaxNode, ingredients: Ingredients): Generator<Question> {
  const { context } = ingredients;
  const sort = context.outline.syntax.typed ? "char" : "string";
  const texts = ingredients.at(place, sort, mostOthers);
  const letters = ingredients
    .at(place, sort)
    .filter(({ form, text }) => form === "part" && !/:|slice|substr/.test(text));
  for (const [index, a] of texts.entries())
    for (const b of texts.slice(index + 1))
      for (const sign of ["==", "!="])
        yield question(joined(a, sign, b), 0.6 + Math.max(a.rarity, b.rarity), [a, b]);
  for (const letter of letters.slice(0, 2)) {
    const before = letter.text.replace(/(?<=[[(])([a-z]\w*)(?=[\])]$)/i, "$1 - 1");
    for (const sign of before === letter.text ? [] : ["==", "!="])
      yield question(joined(letter, sign, whole(before)), letter.rarity + 0.3, [letter]);
  }
  const quote = sort === "char" ? "'" : '"';
  const { and = "&&" } = context.outline.syntax.logic ?? {};
  const held = ingredients
    .at(place, sort)
    .filter(({ form, text }) => form === "variable" && (sort === "char" || holdsLetter(text, context)));
  const singles = [...held.slice(0, 1), ...letters].slice(0, 2);
  for (const letter of singles)
    for (const [from, to] of ["az", "AZ", "09"]) {
      const [low, high] = [`>= ${quote}${from}${quote}`, `<= ${quote}${to}${quote}`].map(
        (bound) => `${letter.text} ${bound}`,
      );
      yield question(
        { text: `${low} ${and} ${high}`, tight: tightness.and },
        letter.rarity + 0.5,
        [letter],
        "go",
      );
    }
  for (const letter of singles)
    for (const odd of oddCharacters(context)) {
      yield question(joined(letter, "==", whole(quote + odd + quote)), letter.rarity, [letter], "stop");
      yield question(joined(letter, "!=", whole(quote + odd + quote)), letter.rarity + 0.2, [letter], "go");
    }
}

function* aboutWholes(place: SyntaxNode, ingredients: Ingredients): Generator<Question> {
  const { context } = ingredients;
  const { not, typed, lists, isList } = context.outline.syntax;
  const all = ingredients.at(place, undefined, 60);
  yield* aboutNodes(all, context);
  for (const list of all.filter(({ form }) => form === "variable")) {
    const { isEmpty } = sequenceOf(list.text, context) ?? {};
    if (isEmpty) yield question(comparison(isEmpty), 0.1, [], "stop");
    // A grid can run out of columns while it still has rows.
    const row =
      isEmpty && !typed && context.shapeOf?.(list.text)?.endsWith("[][]") && lists?.length(`${list.text}[0]`);
    if (row) yield { ...question(comparison(`${row} == 0`), 0.4, [], "stop"), looksUp: true };
  }
  const nested = context.takesNested
    ? visibleVariables(context).filter(({ name, type }) =>
        typed ? type === "Object" : ingredients.areKnown([name], place),
      )
    : [];
  for (const { name } of nested.slice(0, mostOthers))
    if (isList && ingredients.areKnown([name], place))
      yield* [
        question(whole(isList(name)), 0.1, [], "go"),
        question({ text: not + isList(name), tight: tightness.and }, -0.2, [], "stop"),
      ];
  yield* aboutLetters(place, ingredients);
  for (const known of ingredients
    .at(place, "boolean")
    .filter(({ form }) => form !== "literal")
    .slice(0, 8)) {
    const looksUp = /[[.(]|->/.test(known.text);
    yield { ...known, rarity: known.rarity - 0.2, looksUp };
    yield {
      text: not + bracketed(known, tightness.whole),
      tight: tightness.and,
      rarity: known.rarity + 0.2,
      looksUp,
    };
  }
}

/** What could be asked at a place, the likeliest first. Those that speak of the names in `about` are likelier. */
export function questionsAt(
  place: SyntaxNode,
  about: SyntaxNode | undefined,
  ingredients: Ingredients,
): Question[] {
  const names = new Set(namesIn(about));
  const isRelated = ({ text }: Question): boolean =>
    !about || (text.match(/\w+/g) ?? []).some((word) => names.has(word));
  const questions = [...aboutNumbers(place, ingredients), ...aboutWholes(place, ingredients)];
  for (const each of questions) if (!isRelated(each)) each.rarity += 0.4;
  return questions.sort((a, b) => a.rarity - b.rarity);
}
