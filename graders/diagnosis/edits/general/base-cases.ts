import { beside, ended } from "../../../syntax/changes.ts";
import {
  conditionOf,
  isBlock,
  isBranch,
  isFunction,
  isReturn,
  isYield,
  namesIn,
} from "../../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { sequenceOf } from "../context.ts";
import type { Edit } from "../edit.ts";
import { answersOf } from "../value-edits.ts";
import { type Code, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { type Question, questionsAt } from "./questions.ts";

interface Answer extends Code {
  rarity: number;
}

const mostAnswers = 8;
const mostStops = 12;

/** What a function might return at a place without a further call, the likeliest first. */
function answersAt(place: SyntaxNode, ingredients: Ingredients): Answer[] {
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

/** The answers that suit only this question: a known one for the smallest problems, or the same problem without its sign. */
function answersFor({ text }: Question, { context }: Ingredients): Answer[] {
  const { scope, resultSort, smallAnswers } = context;
  const [, number, digits] = /^(\w+) < 0$|^(\w+)\W.* == .-.$/.exec(text) ?? [];
  const unsigned = number ? `-${number}` : sequenceOf(digits ?? "", context)?.shorter[0];
  const names = scope.parameters.map(({ name }) => name);
  if (!unsigned || !names.includes(number ?? digits ?? ""))
    return /[=<] [012]$|empty/i.test(text)
      ? smallAnswers.map((each) => ({ ...whole(each), rarity: 0.4 }))
      : [];
  const call = `${scope.name}(${names.map((name) => (name === (number ?? digits) ? unsigned : name)).join(", ")})`;
  const signed = { string: [`"-" + ${call}`], number: [`-${call}`] }[String(resultSort)] ?? [];
  return (resultSort ? [call, ...signed] : []).map((each) => ({
    ...whole(each),
    rarity: 0,
  }));
}

/** A base case for another problem than the one it should be for, so that its answer is wrong with its condition. */
export function* otherBaseCases(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  const calls = outline.recursiveCalls(scope);
  for (const guard of calls.length > 0 ? outline.stops(scope).slice(0, 3) : []) {
    const [test, taken] = [conditionOf(guard), field(guard, "consequence")];
    const [value] = parts(within(taken).find(isReturn));
    if (!test || !value || calls.some((call) => contains(taken, call))) continue;
    const names = namesIn(test);
    const questions = questionsAt(test, test, ingredients).filter(
      ({ text, means }) =>
        means !== "go" &&
        text !== test.text.replace("===", "==") &&
        text.split(/\W+/).some((word) => names.includes(word)),
    );
    for (const answer of answersAt(value, ingredients).filter(({ text }) => text !== value.text))
      for (const question of questions.slice(0, mostStops)) {
        const edit = put(test, "clause", question, 0.8 + question.rarity + answer.rarity);
        yield { ...edit, changes: [...edit.changes, ...put(value, "clause", answer, 0).changes] };
      }
  }
}

/** A special case that nothing catches: at the start of any function, or once its first values are worked out. */
export function* missingGuards(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  if (!isBlock(scope.body) || scope.parameters.length === 0 || scope.name === "main") return;
  const statements = parts(scope.body).filter(
    (node) => !isFunction(node) && !/^(["']|global |nonlocal )/.test(node.text),
  );
  const calls = outline.recursiveCalls(scope);
  const step = statements.find((node) => calls.some((call) => contains(node, call)));
  const locals = scope.variables.slice(scope.parameters.length).map(({ name }) => name);
  const hasBaseCase = calls.length === 0 || outline.stops(scope).length > 0;
  // A further base case belongs with one that looks at the same values.
  const siblingOf = ({ text }: Question): SyntaxNode | undefined => {
    const names = scope.variables.map(({ name }) => name).filter((name) => text.split(/\W+/).includes(name));
    return statements.find(
      (each) =>
        step &&
        each.end <= step.start &&
        within(each).some(isReturn) &&
        names.every((name) => namesIn(conditionOf(each)).includes(name)),
    );
  };
  for (const place of new Set([statements[0], step])) {
    if (!place) continue;
    const questions = questionsAt(place, undefined, ingredients).filter(({ means }) => means !== "go");
    const answers = answersAt(place, ingredients);
    // A question that could be asked at the start belongs there, unless a base case must come before it.
    const belongsHere = ({ text }: Question): boolean =>
      place === statements[0] ||
      isBranch(statements[0]) ||
      text.split(/\W+/).some((word) => locals.includes(word));
    const lacking = questions.filter((each) => !scope.body.text.includes(each.text) && belongsHere(each));
    for (const question of lacking.slice(0, answers.length > 2 ? mostStops : 2.5 * mostStops)) {
      const sibling = siblingOf(question);
      for (const { text, rarity } of [...answers, ...answersFor(question, ingredients)])
        yield {
          operator: "supply",
          node: sibling ?? place,
          changes: beside(
            outline,
            place,
            "before",
            outline.syntax.ifThen(question.text, `return ${text}`.trim()),
          ),
          ...(hasBaseCase
            ? { cause: { topic: sibling ? "narrowBaseCase" : "missingGuard" } }
            : { cause: { topic: "lacksBaseCase", name: scope.name }, blamesNoLine: true }),
          // A further case can hide a mistake in those that are there, so it comes after their edits.
          extraCost: (calls.length > 0 ? 1.7 : 0.4) + question.rarity + rarity,
        };
    }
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
