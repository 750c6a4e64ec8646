import { ended, inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  hasSpecialArgument,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isParameterList,
  isValueReturn,
  namesIn,
  prints,
} from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { contains, field, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { visibleVariables } from "../shapes.ts";
import { sortOfNode } from "../sorts.ts";
import type { Ingredients } from "./ingredients.ts";
import { added, blockOf, endsBlock, statementsOf } from "./places.ts";

/* A call that is missing, that lacks an argument, or that goes to the wrong function. */

const mostFunctions = 6;
const mostValues = 5;
const mostLists = 12;

/** The student's functions that this one can call. */
export function calleesOf({ context: { outline, scope } }: Ingredients): Scope[] {
  const isVisible = ({ node }: Scope): boolean =>
    contains(outline.scopeOf(node).node, scope.node) &&
    (!outline.syntax.declaresFirst || node.start <= scope.node.start);
  return outline.functions
    .filter(
      (each) => each.name !== "" && each.name !== "main" && each.parameters.length > 0 && isVisible(each),
    )
    .slice(0, mostFunctions);
}

/** Every way to take one item from each list, with the earlier items first. */
function combinations(lists: string[][], most: number): string[][] {
  return lists
    .reduce<{ items: string[]; rank: number }[]>(
      (made, list) =>
        made
          .flatMap(({ items, rank }) =>
            list.map((item, index) => ({ items: [...items, item], rank: rank + index })),
          )
          .filter(({ items }) => new Set(items).size === items.length)
          .sort((a, b) => a.rank - b.rank)
          .slice(0, most),
      [{ items: [], rank: 0 }],
    )
    .map(({ items }) => items);
}

/** What could be passed for one parameter at a place. A variable of its own name comes first. */
function valuesFor(callee: Scope, index: number, place: SyntaxNode, ingredients: Ingredients): string[] {
  const { context } = ingredients;
  const parameter = callee.parameters[index];
  const sort = parameter && context.sortOfParameter(callee, parameter);
  if (!parameter || (!sort && context.outline.syntax.typed)) return [];
  const values = ingredients.at(place, sort).filter(({ form }) => form !== "call");
  const own = values.find(({ text }) => text === parameter.name);
  const first = own ? [own.text, ...(own.sort === "number" ? [`${own.text} + 1`] : [])] : [];
  return [...new Set([...first, ...values.map(({ text }) => text)])].slice(0, mostValues);
}

/** The likeliest lists of arguments for a new call at a place. */
export function likelyArguments(
  callee: Scope,
  place: SyntaxNode,
  ingredients: Ingredients,
  most: number,
): string[][] {
  return combinations(
    callee.parameters.map((_, index) => valuesFor(callee, index, place, ingredients)),
    most,
  );
}

export function givesNothing({ nodes, body }: Scope): boolean {
  return isBlock(body) && !nodes.some(isValueReturn);
}

/** A helper such as `swap` that is needed once more, or a function that never calls itself. */
export function* missingCalls(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  for (const callee of calleesOf(ingredients).filter(givesNothing)) {
    const isOwn = callee === scope;
    if (outline.reach(callee).has(callee) || (!isOwn && outline.reach(callee).has(scope))) continue;
    const places = statementsOf(context).filter(
      (each) => isBlock(each.parent) && (isLoop(each) || endsBlock(each)),
    );
    for (const place of places) {
      const guesses = likelyArguments(callee, place, ingredients, isOwn ? mostLists / 2 : 2 * mostLists);
      for (const [rank, given] of guesses.entries())
        yield added(
          context,
          "after",
          place,
          ended(outline, `${callee.name}(${given.join(", ")})`),
          { topic: isOwn ? "missingRecursion" : "missingHelper", name: callee.name, ...blockOf(place) },
          rank / 20,
        );
    }
  }
}

/** A function that is named as a statement or as a condition, and not called. */
export function* bareNames(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  const tested = ingredients.slots.filter(({ role }) => role === "tested").map(({ node }) => node);
  const variables = visibleVariables(ingredients.context).map(({ name }) => name);
  for (const node of scope.nodes.filter(isName)) {
    const callee = outline.functions.find(({ name }) => name === node.text);
    const isAsked = tested.includes(node) && !variables.includes(node.text);
    if (!callee || !(isAsked || isExpressionStatement(node.parent))) continue;
    const guesses = likelyArguments(callee, node, ingredients, mostValues);
    for (const given of guesses.length > 0 ? guesses : [[]])
      yield {
        ...rewrite(node, "word", `${node.text}(${given.join(", ")})`),
        cause: { topic: "onlyNamed", name: node.text },
        likely: true,
        certain: true,
      };
  }
}

/** A call that leaves out its last argument, where the language lets that pass. */
export function* furtherArguments(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  for (const call of outline.syntax.typed ? [] : scope.nodes.filter(isCall)) {
    const [callee, given] = [outline.callee(call), argumentsOf(call)];
    const [last, parameter] = [given.at(-1), callee?.parameters[given.length]];
    if (!callee || !last || !parameter || hasSpecialArgument(call)) continue;
    const values = [
      ...valuesFor(callee, given.length, call, ingredients),
      ...(callee === scope ? [] : ["{}", "[]"]),
    ];
    const lacking = callee.parameters.length - given.length;
    for (const [rank, text] of [
      ...values,
      ...(lacking > 1 ? [Array(lacking).fill("0").join(", ")] : []),
    ].entries())
      yield {
        operator: "extend",
        node: call,
        changes: [inserted(last.end, `, ${text}`)],
        cause: {
          topic: "missingArgument",
          given: given.length,
          name: callee.name,
          parameter: parameter.name,
        },
        extraCost: rank / 10 - 0.5,
      };
  }
}

/** A parameter of the exercise's own function that the first call does not fill, where the language lets that pass. */
export function* missingDefaults({ context }: Ingredients): Generator<Edit> {
  const { outline, unfilled } = context;
  if (outline.syntax.typed || outline.syntax.assignmentDeclares) return;
  for (const { name, node } of unfilled) {
    for (const value of isParameterList(node.parent) ? ["0", "1", '""', "[]"] : [])
      yield {
        ...rewrite(node, "value", `${name} = ${value}`),
        cause: { topic: "missingDefault", name },
        opening: outline.syntax.ifThen(`${name} === undefined`, `${name} = ${value}`),
        extraCost: -2,
      };
  }
}

/** A call of one of the student's functions in place of another, or in place of printing, and the reverse. */
export function* otherCallees(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const { syntax } = outline;
  const printings = scope.nodes
    .filter((node) => node.named && isExpressionStatement(node.parent) && prints(node))
    .slice(0, 2);
  for (const call of scope.nodes.filter(isCall)) {
    const [callee, name, given] = [outline.callee(call), field(call, "function"), argumentsOf(call)];
    if (!name || given.length === 0) continue;
    const standsAlone = isExpressionStatement(call.parent);
    for (const printing of callee && standsAlone ? printings : [])
      if (ingredients.areKnown(namesIn(printing), call))
        yield { ...rewrite(call, "supply", printing.text), cause: { topic: "needlessCall" }, extraCost: 0.5 };
    if (callee ? !isName(name) : !standsAlone || !prints(call)) continue;
    for (const other of calleesOf(ingredients).filter((each) => each !== callee)) {
      const fits = given.every((each, index) => {
        const parameter = other.parameters[index];
        const sorts = [sortOfNode(each, context), parameter && context.sortOfParameter(other, parameter)];
        return parameter && (sorts[0] === sorts[1] || (!syntax.typed && sorts.includes(undefined)));
      });
      const isAlike = standsAlone || context.resultOf?.(other) === (callee && context.resultOf?.(callee));
      if (!fits || (syntax.typed && !isAlike)) continue;
      const values = other.parameters
        .map((_, index) => valuesFor(other, index, call, ingredients).slice(0, 2))
        .slice(given.length);
      for (const rest of combinations(values, mostValues)) {
        const text = `${other.name}(${[...given.map((each) => each.text), ...rest].join(", ")})`;
        yield {
          operator: "wrap",
          node: call,
          changes: [replaced(call, text)],
          ...(callee && { cause: { topic: "wrongCallee", name: callee.name } }),
          extraCost: other === scope ? -0.3 : 0.7,
        };
      }
    }
  }
}
