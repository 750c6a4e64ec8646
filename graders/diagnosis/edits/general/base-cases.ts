import { beside } from "../../../syntax/changes.ts";
import {
  conditionOf,
  isBlock,
  isBranch,
  isFunction,
  isReturn,
  namesIn,
  prints,
  stepsIn,
} from "../../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { sequenceOf } from "../context.ts";
import type { Edit } from "../edit.ts";
import { type Answer, answersAt } from "./answers.ts";
import { chosen, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { type Question, questionsAt } from "./questions.ts";

const mostStops = 16;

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

/** A base case that still has one item, and so must ask of it what the step asks of the others. */
export function* askingBaseCases(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = ingredients.context;
  const calls = outline.recursiveCalls(scope);
  const tests = scope.nodes.filter(isBranch).flatMap((branch) => conditionOf(branch) ?? []);
  for (const value of resultSort === "number" ? scope.nodes.filter(isReturn).flatMap(parts) : []) {
    if (!calls.some(({ start }) => start > value.end) || calls.some((call) => contains(value, call)))
      continue;
    for (const test of tests.filter(
      (each) => each.start > value.end && ingredients.areKnown(namesIn(each), value),
    ))
      yield put(
        value,
        "clause",
        chosen(outline.syntax, test.text, value.text === "0" ? "1" : value.text, "0"),
        0.3,
      );
  }
}

/** A special case that nothing catches: at the start of any function, or once its first values are worked out. */
export function* missingGuards(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  if (!isBlock(scope.body) || scope.parameters.length === 0 || scope.name === "main") return;
  const statements = stepsIn(scope.body).filter((node) => !isFunction(node));
  const calls = outline.recursiveCalls(scope);
  const step = statements.find((node) => calls.some((call) => contains(node, call)));
  const locals = scope.variables.slice(scope.parameters.length).map(({ name }) => name);
  const hasBaseCase = calls.length === 0 || outline.stops(scope).length > 0;
  // A further base case belongs with one that looks at the same values.
  const siblingOf = ({ text }: Question): SyntaxNode | undefined => {
    const asked = scope.variables.filter(({ name }) => text.split(/\W+/).includes(name));
    // A local variable stands for the values that it was made from.
    const sources = asked.flatMap(({ name, node }) =>
      locals.includes(name) ? namesIn(node.parent ?? node) : name,
    );
    const guards = statements.filter((each) => step && each.end <= step.start && within(each).some(isReturn));
    return (
      guards.find((each) => asked.every(({ name }) => namesIn(conditionOf(each)).includes(name))) ??
      guards.find((each) =>
        sources.some((name) => name !== "len" && namesIn(conditionOf(each)).includes(name)),
      )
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
      statements.some((each) => step && each.end <= step.start && prints(each)) ||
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
