import { beside, ended } from "../../../syntax/changes.ts";
import { isBlock, isCall, isReturn, isYield } from "../../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { truthValues } from "../context.ts";
import type { Edit } from "../edit.ts";
import { answersOf } from "../value-edits.ts";
import { type Code, chosen, hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { questionsAt } from "./questions.ts";
import { isLiteral } from "./slots.ts";

/* What a function might return, and the edits that give it an answer which it lacks. */

export interface Answer extends Code {
  rarity: number;
}

const mostAnswers = 8;
const mostExceptions = 12;

/** What a function might return at a place without a further call, the likeliest first. */
export function answersAt(place: SyntaxNode, ingredients: Ingredients): Answer[] {
  const { context } = ingredients;
  const usual = [...context.baseAnswers, ...answersOf(context)].map((text, index) => ({
    ...whole(text),
    rarity: index * 0.1,
  }));
  const own = context.resultSort
    ? ingredients.at(place, context.resultSort).filter(({ form }) => form !== "call")
    : [];
  const all = [...usual, ...own.map((each) => ({ ...each, rarity: each.rarity + 0.1 }))].sort(
    (a, b) => a.rarity - b.rarity,
  );
  return all
    .filter(({ text }, index) => all.findIndex((each) => each.text === text) === index)
    .slice(0, mostAnswers);
}

/** A `return` that is right for most calls, where some need a fixed answer or another call. */
export function* missingExceptions(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = ingredients.context;
  const calls = outline.recursiveCalls(scope);
  for (const exit of resultSort ? scope.nodes.filter(isReturn) : []) {
    const [value] = parts(exit);
    if (!value || isLiteral(value)) continue;
    const others = ingredients
      .at(exit, resultSort)
      .filter(({ form, text }) => form === "call" && !exit.text.includes(text));
    const recurses = calls.some((call) => contains(exit, call));
    // A fixed answer before a call is a further base case.
    const answers = [...(recurses ? [] : answersAt(exit, ingredients).slice(0, 4)), ...others.slice(0, 3)];
    for (const question of questionsAt(exit, value, ingredients).slice(0, mostExceptions))
      for (const { text, rarity } of answers.filter((each) => each.text !== value.text))
        yield {
          ...put(
            value,
            "clause",
            chosen(outline.syntax, question.text, text, hole),
            0.8 + question.rarity + rarity,
          ),
          cause: { topic: "missingException" },
        };
  }
}

function canRunOn(statement: SyntaxNode | undefined): boolean {
  if (isBlock(statement) || statement?.type === "else_clause") return canRunOn(parts(statement).at(-1));
  if (statement?.type !== "if_statement") return !isReturn(statement);
  const arms = parts(statement).filter(
    (each) => each.field === "consequence" || each.field === "alternative",
  );
  const isComplete = arms.length > 1 && arms.at(-1)?.type !== "elif_clause";
  return (
    !isComplete || arms.some((arm) => canRunOn(arm.type === "elif_clause" ? field(arm, "consequence") : arm))
  );
}

/** A function that gives a result on some ways through it, and reaches its end on another. */
export function* missingReturns(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = ingredients.context;
  const last = isBlock(scope.body) ? parts(scope.body).at(-1) : undefined;
  if (!last || !resultSort || !canRunOn(last) || scope.name === "main" || scope.nodes.some(isYield)) return;
  const calls = ingredients.at(last, resultSort).filter(({ form }) => form === "call");
  const counted =
    resultSort === "number"
      ? calls.map((call) => ({ ...joined(whole("1"), "+", call), rarity: call.rarity + 0.5 }))
      : [];
  for (const { text, rarity } of [...answersAt(last, ingredients), ...calls, ...counted])
    yield {
      operator: "supply",
      node: last,
      changes: beside(outline, last, "after", ended(outline, `return ${text}`)),
      cause: { topic: "returnsNothing", name: scope.name },
      blamesNoLine: true,
      extraCost: rarity - 0.5,
    };
}

/** A helper's "nothing found" that the wrapper hands on, where the exercise asks for another answer. */
export function* missingFallbacks({ context }: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const { typed, logic } = outline.syntax;
  const fallback = { list: "[]", string: '""', number: "0", boolean: truthValues(context)[1] }[
    String(resultSort)
  ];
  for (const value of fallback && !typed ? scope.nodes.filter(isReturn).flatMap(parts) : []) {
    const helper = isCall(value) ? outline.callee(value) : undefined;
    const givesNull = helper !== scope && helper?.nodes.some((each) => /^(null|none)$/.test(each.type));
    if (givesNull && fallback)
      yield put(value, "extend", joined(holeFor(value), logic?.or ?? "||", whole(fallback)), 0);
  }
}
