import { argumentsOf, isName, isSubscript, isSum, lastWord, namesIn } from "../../../syntax/constructs.ts";
import { isMember, operandsOf, signOf, tightness } from "../../../syntax/operators.ts";
import { parts } from "../../../syntax/tree.ts";
import type { TracedContext } from "../context.ts";
import { itemShape } from "../sorts.ts";
import { whole } from "./code.ts";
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

/** Where the function looks at one cell, such as `grid[0][0]`: the cells of that row and column that it counts through. */
export function otherCells(found: Ingredient[], counters: string[]): Ingredient[] {
  return found.flatMap((cell) => {
    const [, grid, row, column] = /^(\w+)\[(\w+)\]\[(\w+)\]$/.exec(cell.text) ?? [];
    return (grid ? counters : []).flatMap((counter) =>
      [`[${row}][${counter}]`, `[${counter}][${column}]`].map((indexes) => ({
        ...cell,
        text: grid + indexes,
        names: [...cell.names, counter],
        rarity: 0.7,
      })),
    );
  });
}

/** Each flag the other way round, and each comparison with its two variables or its two sides of a tree exchanged. */
export function opposites(found: Ingredient[], { outline: { syntax } }: TracedContext): Ingredient[] {
  return found
    .filter(({ sort }) => sort === "boolean")
    .flatMap((each) => {
      if (each.form === "variable")
        return {
          ...each,
          text: syntax.not + each.text,
          tight: tightness.and,
          form: "compound" as const,
          rarity: 0.3,
        };
      const [a, b, third] = new Set(each.names);
      const isPlain = a && b && !third && /^[\w %=!]+$/.test(each.text);
      const twins: Record<string, string> = isPlain ? { [a]: b, [b]: a } : { left: "right", right: "left" };
      const text = each.text.replace(/\w+/g, (word) =>
        Object.hasOwn(twins, word) && (isPlain || !each.names.includes(word)) ? (twins[word] ?? word) : word,
      );
      return text === each.text || each.form === "call" ? [] : { ...each, text, rarity: 0.5 };
    });
}

/** The calls of a sum, without any part that the call adds of its own. */
export function callsAlone({ outline, scope, resultSort }: TracedContext): Ingredient[] {
  const calls = outline.recursiveCalls(scope);
  return scope.nodes
    .filter((node) => isSum(node) && !isSum(node.parent))
    .flatMap((sum) => {
      const kept = operandsOf(sum).filter((each) => calls.includes(each));
      const text = kept.map((each) => each.text).join(" + ");
      return resultSort && kept.length > 1
        ? {
            text,
            tight: tightness.sum,
            sort: resultSort,
            form: "call" as const,
            names: kept.flatMap(namesIn),
            rarity: 0.3,
          }
        : [];
    });
}

const mostCrossings = 4;

/** The recursive calls that take one argument from one call that is there, and the others from another. */
export function crossedCalls({ outline, scope }: TracedContext): string[] {
  const calls = outline.selfCalls(scope);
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

/** Where a condition asks which of two numbers is larger: by how much. */
export function differences({ scope, sortOf }: TracedContext): Ingredient[] {
  return scope.nodes.flatMap((node) => {
    const [larger, smaller] = signOf(node).startsWith(">") ? parts(node) : parts(node).toReversed();
    if (!/^[<>]=?$/.test(signOf(node)) || !larger || !smaller || ![larger, smaller].some(isSubscript))
      return [];
    const arePlain = [larger, smaller].every((side) => isSubscript(side) || sortOf(side.text) === "number");
    const text = `${larger.text} - ${smaller.text}`;
    return arePlain
      ? {
          text,
          tight: tightness.sum,
          sort: "number",
          form: "compound" as const,
          names: namesIn(node),
          rarity: 0.6,
        }
      : [];
  });
}

/** Where the function looks into a record: each plain field of that record. */
export function otherFields({ scope, fields = new Map() }: TracedContext): Ingredient[] {
  const looks =
    fields.size > 0
      ? scope.nodes.filter((node) => isMember(node) && node.field !== "function" && isName(parts(node)[0]))
      : [];
  return looks.flatMap((look) => {
    const [owner = "", sign] = look.text.split(/(\.|->)/);
    return /^(length|size)$/.test(lastWord(look.text))
      ? []
      : [...fields].map(([name, sort = ""]) => ({
          ...whole(owner + sign + name),
          sort,
          form: "part" as const,
          names: [owner],
          rarity: 0.2,
        }));
  });
}
