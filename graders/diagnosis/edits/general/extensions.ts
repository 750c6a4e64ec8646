import {
  argumentsOf,
  callsMinOrMax,
  isBinary,
  isCall,
  isName,
  isNumber,
  isSubscript,
  isText,
  namesIn,
} from "../../../syntax/constructs.ts";
import { signOf, tightness } from "../../../syntax/operators.ts";
import { closest, parts } from "../../../syntax/tree.ts";
import { usesFractions } from "../context.ts";
import type { Edit } from "../edit.ts";
import { bracketed, type Code, hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isSize, mixingCost } from "./measures.ts";
import { isLiteral, type Role, type Slot } from "./slots.ts";
import type { Ingredient } from "./values-at-hand.ts";

/** New code round an expression, and its cost. */
type Form = [Code, number];

const roleCosts: Partial<Record<Role, number>> = {
  returned: 0,
  passed: 0.1,
  assigned: 0.1,
  compared: 0.3,
  given: 0.3,
  position: 0.5,
  operand: 1,
};
const mostOthers = 15;

/** The ingredients that it makes sense to join to this expression. */
function othersFor({ node, role }: Slot, sort: string, ingredients: Ingredients): Ingredient[] {
  const sibling = role === "compared" ? parts(node.parent).find((side) => side !== node)?.text : undefined;
  const [names, measure] = [namesIn(node), ingredients.measures.of(node)];
  return ingredients
    .at(node, sort)
    .filter(
      ({ text, form }) =>
        text !== sibling &&
        text !== "0" &&
        text !== "1" &&
        (form !== "call" || /^(returned|assigned)$/.test(role) || callsMinOrMax(node)),
    )
    .filter(({ text, form }) => form !== "call" || !node.text.includes(text))
    .map((each) => ({
      ...each,
      // What the expression has already is seldom what it lacks.
      rarity:
        each.rarity +
        ((names.includes(each.text) && !isCall(node)) || each.text === node.text ? 0.9 : 0) +
        (sort === "number" && each.form !== "literal" ? mixingCost(measure, each.measure) : 0),
    }))
    .sort((a, b) => a.rarity - b.rarity)
    .slice(0, mostOthers);
}

/** The function's own parameter that this argument of a recursive call becomes. */
function parameterFor(
  { node, role }: Slot,
  { context: { outline, scope } }: Ingredients,
): string | undefined {
  const call = role === "passed" ? node.parent?.parent : null;
  return call && outline.callee(call) === scope
    ? scope.parameters[argumentsOf(call).indexOf(node)]?.name
    : undefined;
}

function* numberForms(slot: Slot, ingredients: Ingredients): Generator<Form> {
  const { node, role } = slot;
  const { outline, scope } = ingredients.context;
  const { math, wholeDivision } = outline.syntax;
  const [it, one, two, ten] = [holeFor(node), whole("1"), whole("2"), whole("10")];
  const divided = (by: Code): Code =>
    wholeDivision && "function" in wholeDivision
      ? whole(`${wholeDivision.function}(${joined(it, "/", by).text})`)
      : joined(it, wholeDivision?.sign ?? "/", by);
  const hasRemainders = !outline.syntax.typed || !usesFractions(ingredients.context);
  const own = parameterFor(slot, ingredients);
  const isResult = role === "returned" || role === "assigned";
  const isChoice = callsMinOrMax(node);
  const chooses = /\b(max|min)|best|(larg|small|great|long|short)est/i.test(scope.node.text);
  const divisors = ingredients.slots.filter(
    (each) => each.node.field === "right" && signOf(each.node.parent) === "%",
  );
  // Against a plain number, a change to that number says the same more simply.
  const facesNumber = role === "compared" && parts(node.parent).some(isNumber);
  if (!isLiteral(node) && !facesNumber) {
    const isOffset = /[-+] ?\d+$/.test(node.text);
    if (!isOffset)
      yield* [
        [joined(it, "+", one), 0],
        [joined(it, "-", one), 0.05],
      ] satisfies Form[];
    yield [joined(two, "*", it), isName(node) ? 0.3 : 0.7];
    yield [divided(two), 1.1];
    if (isResult && /% ?2|return [01]\b/.test(scope.body.text)) yield [joined(one, "-", it), 0.9];
    // The other side of a chance, or of a cell that is 0 or 1.
    if (role === "operand" && (isSubscript(node) || (isName(node) && signOf(node.parent) === "*")))
      yield [whole(`(1 - ${hole})`), 0.3];
    if (role !== "compared" && !isSize(node))
      yield [{ text: `-${bracketed(it, tightness.whole)}`, tight: tightness.prefix }, 1.3];
    if (isName(node)) yield [joined(it, "*", it), 1.1];
    // The share that is lost is worked out, where what remains is meant.
    const [total] = /^(\/\/?|\*)$/.test(signOf(node)) ? parts(node).filter(isName) : [];
    if (total) yield [joined(whole(total.text), "-", it), 0.4];
    if (isName(node) && /rate|percent|pct/i.test(node.text))
      yield* [
        [joined(it, "/", whole("100.0")), -0.5],
        [whole(`(100 - ${hole})`), -0.3],
      ] satisfies Form[];
    if (isName(node) && /\b1(\.0)? \/ /.test(scope.body.text)) yield [joined(whole("1.0"), "/", it), 0.3];
    if (scope.body.text.includes("10"))
      yield* [
        [joined(it, "*", ten), 0.8],
        [divided(ten), 1],
        ...(hasRemainders ? [[joined(it, "%", ten), 1] satisfies Form] : []),
      ] satisfies Form[];
  }
  for (const other of node.text === "0" ? [] : othersFor(slot, "number", ingredients)) {
    const cost =
      other.rarity + (isLiteral(node) && other.form !== "call" ? 0.7 : 0.1) - (node.text === own ? 0.3 : 0);
    const isDivisor = divisors.some((each) => each.node.text === other.text);
    yield [joined(it, "+", other), cost];
    if (other.text === node.text) continue;
    yield [joined(it, "-", other), cost + 0.3];
    // The size of one part is given, where what that part leaves is meant.
    yield [joined(other, "-", it), other.text === own && isName(node) ? -0.2 : cost + 0.9];
    if (node.text !== "1") yield [joined(it, "*", other), cost + (isResult ? 0.5 : 1.1)];
    if ((isDivisor || isResult) && hasRemainders)
      yield [joined(it, "%", other), isDivisor ? 0.2 : cost + 1.5];
    if (isLiteral(node)) continue;
    if (isDivisor || isResult) yield [divided(other), isDivisor ? 0.7 : cost + 1.7];
    for (const name of isResult || isChoice || role === "passed" ? (["max", "min"] as const) : [])
      yield [whole(math(name, it.text, other.text)), cost + (chooses ? 0.1 : 1.1) + (isResult ? 0 : 0.6)];
  }
  for (const name of (isResult || (role === "given" && signOf(node) === "-")) && !isLiteral(node)
    ? (["max", "min"] as const)
    : [])
    yield [whole(math(name, it.text, "0")), 1.4];
}

function* textForms(slot: Slot, ingredients: Ingredients): Generator<Form> {
  const { typed, asText } = ingredients.context.outline.syntax;
  const it = holeFor(slot.node);
  const numbers = othersFor(slot, "number", ingredients).slice(0, 3);
  const others = [
    ...othersFor(slot, "string", ingredients),
    ...(typed ? othersFor(slot, "char", ingredients) : []),
    ...(asText ? numbers.map((each) => ({ ...whole(asText(each.text)), rarity: each.rarity + 0.8 })) : []),
  ];
  const { repeated } = ingredients.context.outline.syntax;
  for (const { text, rarity } of repeated && isText(slot.node) ? numbers : [])
    if (repeated) yield [{ text: repeated(hole, text), tight: tightness.product }, rarity + 0.3];
  const { signsOfAnswer } = ingredients.context;
  for (const [open = "", close = ""] of slot.role === "returned" ? ["()", "[]", "{}", "<>"] : [])
    if (signsOfAnswer.includes(open) && signsOfAnswer.includes(close))
      yield [joined(joined(whole(`"${open}"`), "+", it), "+", whole(`"${close}"`)), 0];
  const cost = slot.role === "compared" ? 1.2 : 0.2;
  for (const other of others.filter(({ text }) => !/^(""|'')$/.test(text))) {
    yield [joined(other, "+", it), other.rarity + cost];
    yield [joined(it, "+", other), other.rarity + cost];
  }
}

function* listForms(slot: Slot, ingredients: Ingredients): Generator<Form> {
  const { lists } = ingredients.context.outline.syntax;
  const it = bracketed(holeFor(slot.node), tightness.sum);
  const items = ["number", "string"].flatMap((sort) => othersFor(slot, sort, ingredients).slice(0, 4));
  const others = [
    ...othersFor(slot, "list", ingredients).filter(({ text }) => text !== "[]"),
    ...items.map(({ text, rarity }) => ({ text: `[${text}]`, rarity: rarity + 0.1 })),
  ];
  for (const { text, rarity } of others)
    for (const both of lists ? [lists.joined(text, it), lists.joined(it, text)] : [])
      yield [{ text: both, tight: tightness.sum }, rarity + 0.2];
}

const formsBySort = new Map([
  ["number", numberForms],
  ["string", textForms],
  ["list", listForms],
]);

/** Any number, text or list, with one more operand. */
export function* extensions(ingredients: Ingredients): Generator<Edit> {
  const { outline } = ingredients.context;
  for (const slot of ingredients.slots) {
    const { node, role, sort } = slot;
    const [forms, roleCost] = [formsBySort.get(sort ?? ""), roleCosts[role]];
    if (!forms || roleCost === undefined || (isText(node) && role !== "returned")) continue;
    // To add to one term of a sum is to add to the sum, but a call's result may need a factor of its own.
    const isOwnCall = isCall(node) && outline.callee(node) !== undefined;
    const isTerm = role === "operand" && /^[-+]$/.test(signOf(node.parent));
    if (role === "operand" && isLiteral(node)) continue;
    const isInTest = role !== "compared" && closest(node, (each) => each.field === "condition");
    // A list that is given a further item before the work starts only hides a mistake in that work.
    const pads =
      sort === "list" && role === "passed" && outline.recursiveCalls(outline.scopeOf(node)).length === 0;
    if (pads && !isLiteral(node)) continue;
    const placeCost = (isOwnCall ? Math.min(roleCost, 0.3) : roleCost) + (isInTest ? 0.3 : 0);
    for (const [code, cost] of forms(slot, ingredients)) {
      const addsToTerm = isTerm && code.tight === tightness.sum;
      if (!addsToTerm || (sort !== "number" && !isBinary(node) && node.field === "left"))
        yield put(node, "extend", code, placeCost + cost);
    }
  }
}
