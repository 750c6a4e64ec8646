import { sequenceOf, type TracedContext } from "../context.ts";
import { type Code, joined, whole } from "./code.ts";
import { anySort, type Ingredient } from "./values-at-hand.ts";

const mostItems = 3;

/** The links from one node to another, such as `.left`. A program that follows none may have forgotten to. */
export function linksIn({ outline, givenLink }: TracedContext): string[] {
  const usualDot = outline.source.includes("->val") ? "->" : ".";
  const [, dot = usualDot, link = givenLink] = /(\.|->)(left|right|next)\b/.exec(outline.source) ?? [];
  return link === undefined ? [] : (link === "next" ? ["next"] : ["left", "right"]).map((each) => dot + each);
}

export function isNodeSort(sort: string | undefined): boolean {
  return /^node$|Node\*?$/.test(sort ?? "");
}

/** In a typed language, a list that is made on the spot cannot always be passed where a named one can. */
export function shorterOf(name: string, context: TracedContext): string[] {
  return context.sortOf(name)?.includes("<") ? [] : (sequenceOf(name, context)?.shorter ?? []);
}

/** The calls for the next smaller problem: each with one parameter a step further on. */
export function nextCalls(positions: Set<string>, context: TracedContext): Ingredient[] {
  const { outline, scope, resultSort, sortOf } = context;
  const names = scope.parameters.map(({ name }) => name);
  const recurses = outline.recursiveCalls(scope).length > 0;
  const isWrapper = !recurses && outline.reach(scope).size > 0;
  if (!resultSort || scope.name === "main" || scope.name === "") return [];
  // What a helper works out for the root may be needed for every node.
  return names
    .filter((name) => !isWrapper || isNodeSort(sortOf(name)))
    .flatMap((name) => {
      const steps = isNodeSort(sortOf(name))
        ? linksIn(context).map((link) => name + link)
        : sortOf(name) === "number"
          ? [`${name} ${positions.has(name) ? "+" : "-"} 1`]
          : shorterOf(name, context).slice(0, recurses ? 1 : 3);
      const calls = steps.map((step) =>
        whole(`${scope.name}(${names.map((each) => (each === name ? step : each)).join(", ")})`),
      );
      return [...calls, ...(isNodeSort(sortOf(name)) ? bothSides(calls, context) : [])].map(
        (code): Ingredient => ({
          ...code,
          sort: resultSort,
          form: "call",
          names,
          rarity: recurses ? 1.3 : 0.3,
        }),
      );
    });
}

/** The call with two lists or trees each a step further on, and the calls for the items of a nested list. */
export function deeperCalls(context: TracedContext): Ingredient[] {
  const { scope, resultSort, sortOf, takesNested, outline } = context;
  const names = scope.parameters.map(({ name }) => name);
  const nodes = names.filter((name) => isNodeSort(sortOf(name)));
  const together = (nodes.length > 1 ? linksIn(context) : []).map((link) =>
    names.map((name) => (nodes.includes(name) ? name + link : name)),
  );
  // So are the parts of a record that holds records of its own type.
  const isOwnSort = (name: string): boolean =>
    /^[A-Z]\w*$/.test(sortOf(name) ?? "") && sortOf(name) === sortOf(names[0] ?? "");
  const items = scope.variables
    .slice(names.length)
    .filter(({ name }) => (outline.syntax.typed ? isOwnSort(name) : takesNested))
    .slice(0, mostItems);
  return [...together, ...items.map(({ name }) => [name, ...names.slice(1)])].flatMap((given) =>
    resultSort && names.length > 0
      ? {
          ...whole(`${scope.name}(${given.join(", ")})`),
          sort: takesNested && !outline.syntax.typed ? anySort : resultSort,
          form: "call" as const,
          names: given.flatMap((each) => each.match(/^\w+/) ?? []),
          rarity: 0.4,
        }
      : [],
  );
}

/** The calls for the two children of a node, as one value. */
function bothSides([left, right]: Code[], { outline: { syntax }, resultSort }: TracedContext): Code[] {
  const { or = "||", and = "&&" } = syntax.logic ?? {};
  if (!left || !right) return [];
  if (resultSort === "boolean") return [and, or].map((sign) => joined(left, sign, right));
  return resultSort === "number"
    ? [joined(left, "+", right), whole(syntax.math("max", left.text, right.text))]
    : [];
}
