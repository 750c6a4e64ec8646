import { isCall, isName, isText, namesIn, unquoted } from "../../../syntax/constructs.ts";
import { tightness } from "../../../syntax/operators.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import { nullOf, sequenceOf, type TracedContext } from "../context.ts";
import { itemShape, sortOfShape } from "../sorts.ts";
import { type Code, codeOf, whole } from "./code.ts";
import { isPart, isSize, type Measure, type Measures } from "./measures.ts";
import { isNodeSort, linksIn, shorterOf } from "./next-calls.ts";
import { isLiteral, type Slot } from "./slots.ts";

/** A value that a function has at hand, from which an edit can be built. */
export interface Ingredient extends Code {
  sort: string;
  /** How seldom such a value is the one that a program lacks, as a cost. */
  rarity: number;
  /** The variables that it needs. */
  names: string[];
  form: "variable" | "literal" | "size" | "part" | "call" | "compound";
  measure?: Measure;
}

/** The sort of a variable whose value is not known, such as one that starts as null. It may stand anywhere. */
export const anySort = "any";

const longestIngredient = 70;
const changesSomething =
  /\+\+|--|[^=!<>]=[^=]|\b(pop|shift|splice|push|append|remove|input|getchar|scanf|next[A-Z]\w*)\(/;

function formOf(node: SyntaxNode, { outline }: TracedContext): Ingredient["form"] {
  if (isLiteral(node)) return "literal";
  if (isName(node)) return "variable";
  if (isCall(node) && outline.callee(node)) return "call";
  return isSize(node) ? "size" : isPart(node) ? "part" : "compound";
}

export const rarities: Record<Ingredient["form"], number> = {
  variable: 0.1,
  part: 0.1,
  size: 0.3,
  call: 0.5,
  literal: 0.7,
  compound: 0.8,
};

/** The expressions that the function has already. */
export function written(slots: Slot[], measures: Measures, context: TracedContext): Ingredient[] {
  return slots.flatMap(({ node, sort, role }) => {
    const isMessage = isText(node) && (node.text.length > 8 || node.text.includes("%"));
    if (!sort || isName(node) || isMessage || node.text.length > longestIngredient) return [];
    if (changesSomething.test(node.text) || node.line !== node.endLine) return [];
    const form = formOf(node, context);
    const isSimple =
      (role === "operand" && /^\w+ ?% ?\w+$/.test(node.text)) || /^\w+ ?[-+] ?1$/.test(node.text);
    return {
      ...codeOf(node),
      sort,
      form,
      names: namesIn(node),
      measure: measures.of(node),
      rarity: isSimple ? 0.3 : rarities[form],
    };
  });
}

/** The signs that the expected text has, and that neither the arguments nor the source could have put there. */
export function missingSigns({ signsOfAnswer, outline }: TracedContext): Ingredient[] {
  if (signsOfAnswer.length === 0) return [];
  const texts = outline.nodes.filter(isText).map(unquoted);
  return signsOfAnswer
    .filter((sign) => !texts.some((text) => text.includes(sign)))
    .map((sign) => ({
      ...whole(JSON.stringify(sign)),
      sort: "string",
      form: "literal",
      names: [],
      rarity: 0,
    }));
}

/** A variable, and the obvious parts of it, whether or not the function has thought of them. */
export function ofVariable(
  name: string,
  numbers: string[],
  measures: Measures,
  context: TracedContext,
): Ingredient[] {
  const sort = context.sortOf(name);
  if (!sort)
    return context.outline.syntax.typed
      ? []
      : [{ ...whole(name), sort: anySort, form: "variable", names: [name], rarity: 0.7 }];
  const { positions } = measures;
  const measureOf = (form: Ingredient["form"]): Measure | undefined =>
    form === "variable" ? measures.ofName(name) : form === "size" ? "position" : "item";
  const made = (
    text: string | undefined,
    sort: string,
    form: Ingredient["form"],
    rarity: number,
    ...others: string[]
  ): Ingredient[] =>
    text ? [{ ...whole(text), sort, form, rarity, measure: measureOf(form), names: [name, ...others] }] : [];
  const itself = made(name, sort, "variable", rarities.variable);
  const value = sort.endsWith("*") ? "->val" : ".val";
  if (isNodeSort(sort))
    return [
      ...itself,
      ...made(name + value, "number", "part", 0.3),
      ...linksIn(context).flatMap((link) => made(name + link, sort, "part", 0.4)),
      ...linksIn(context).flatMap((link) => made(name + link + value, "number", "part", 1)),
      { ...whole(nullOf(context)), sort, form: "literal", names: [], rarity: rarities.literal },
    ];
  const sequence = sequenceOf(name, context);
  const item =
    sortOfShape(itemShape(context.shapeOf?.(name) ?? sort, context), context) ?? (sequence && "number");
  if (!item) return itself;
  const at = (index: string): string => sequence?.item?.(index) ?? `${name}[${index}]`;
  const { length, last } = sequence ?? {};
  const shorter = shorterOf(name, context);
  const isWalked = numbers.some((each) => positions.has(each));
  return [
    ...itself,
    ...numbers.flatMap((index) =>
      made(
        at(index),
        item,
        "part",
        positions.has(index) ? 0.4 : isWalked || measures.ofName(index) === "item" ? 1.5 : 0.7,
        index,
      ),
    ),
    ...numbers
      .filter((index) => positions.has(index))
      .flatMap((index) => made(at(`${index} - 1`), item, "part", 1, index)),
    ...made(at("0"), item, "part", isWalked ? 1 : 0.5),
    ...numbers
      .filter((index) => positions.has(index))
      .flatMap((index) => made(sequence?.from?.(index), sort, "part", 0.7, index)),
    ...numbers
      .filter((index) => positions.has(index))
      .flatMap((index) => made(length && `${length} - ${index}`, "number", "size", 1.2, index))
      .map((each) => ({ ...each, tight: tightness.sum })),
    ...context.outline.syntax.conversions
      .filter(({ from, to, doesWork }) => doesWork && from === sort && to === item)
      .flatMap(({ form }) => made(form.replace("$", name), item, "part", 1.3)),
    ...made(last, item, "part", 1.1),
    ...made(length, "number", "size", 0.5),
    ...made(length && `${length} - 1`, "number", "size", 0.9).map((each) => ({
      ...each,
      tight: tightness.sum,
    })),
    ...shorter
      .slice(0, 2)
      .flatMap((text, index) => (text.includes(" + ") ? [] : made(text, sort, "part", 0.9 + index / 2))),
  ];
}
