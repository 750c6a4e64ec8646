import { argumentsOf } from "../../../syntax/constructs.ts";
import type { TracedContext } from "../context.ts";
import { itemShape } from "../sorts.ts";
import type { Ingredient } from "./values-at-hand.ts";

/* Values that a function lacks, and that are like some that it has. */

/** What the function does with one of two like parameters, done with the other. */
export function mirrored(found: Ingredient[], { scope, sortOf }: TracedContext): Ingredient[] {
  const names = scope.parameters.map(({ name }) => name);
  return found.flatMap((each) => {
    const [name = ""] = each.names;
    const hasTwins = each.form !== "call" && names.includes(name) && sortOf(name) !== "number";
    const twins = names.filter((other) => sortOf(other) === sortOf(name) && !each.names.includes(other));
    return (hasTwins ? twins : []).map((twin) => ({
      ...each,
      text: each.text.replace(/(?<![.\w])\w+/g, (word) => (word === name ? twin : word)),
      names: each.names.map((word) => (word === name ? twin : word)),
      rarity: each.rarity + 0.1,
    }));
  });
}

/** The remainder of each of the function's divisions, and the quotient for each of its remainders. */
export function otherHalves(found: Ingredient[], { outline: { syntax } }: TracedContext): Ingredient[] {
  const { wholeDivision = { sign: "/" } } = syntax;
  return found.flatMap((each) => {
    const [, top, sign, bottom] = /^(\w+) ?(%|\/\/?) ?(\w+)$/.exec(each.text) ?? [];
    const quotient =
      "sign" in wholeDivision
        ? `${top} ${wholeDivision.sign} ${bottom}`
        : `${wholeDivision.function}(${top} / ${bottom})`;
    return sign ? { ...each, text: sign === "%" ? quotient : `${top} % ${bottom}`, rarity: 0.3 } : [];
  });
}

/** Where the function looks at `grid[row][col]`: the same cell of its other tables. */
export function parallelCells(found: Ingredient[], names: string[], context: TracedContext): Ingredient[] {
  return found.flatMap((cell) => {
    const [own = ""] = cell.names;
    const indexes = cell.form === "part" && /^\w+((\[\w+\])+)$/.exec(cell.text)?.[1];
    return (indexes ? names.filter((name) => name !== own) : []).flatMap((name) => {
      const shape = [...String(indexes).matchAll(/\[/g)].reduce(
        (outer) => itemShape(outer, context),
        context.shapeOf?.(name),
      );
      return shape === "boolean"
        ? { ...cell, text: name + indexes, sort: shape, names: cell.names.with(0, name), rarity: 0.1 }
        : [];
    });
  });
}

const mostCrossings = 4;

/** The recursive calls that take one argument from one call that is there, and the others from another. */
export function crossedCalls({ outline, scope }: TracedContext): string[] {
  const calls = outline.recursiveCalls(scope).filter((call) => outline.callee(call) === scope);
  const lists = calls.map((call) => argumentsOf(call).map(({ text }) => text));
  const crossed = lists.flatMap((own) =>
    lists.flatMap((other) =>
      other.flatMap((text, index) =>
        own[index] === scope.parameters[index]?.name && text !== own[index]
          ? own.with(index, text).join(", ")
          : [],
      ),
    ),
  );
  return [...new Set(crossed)]
    .filter((given) => !lists.some((each) => each.join(", ") === given))
    .slice(0, mostCrossings)
    .map((given) => `${scope.name}(${given})`);
}
