import { chainDiagram, type Diagram, gridDiagram, treeDiagram } from "../../../graders/model/diagram.ts";
import type { ValueWords } from "../../../graders/model/value-words.ts";
import type { Held, Memory, Named } from "../../../harness/sandbox/state.ts";
import type { Value } from "../../../harness/values/value.ts";
import { asNode, objectOf, refOf } from "./structures.ts";
import { scalarText } from "./variables.ts";

export interface ShownDiagram {
  /** The variable that holds it, and what is marked in it. */
  caption: string;
  diagram: Diagram;
}

const mostDiagrams = 4;

interface Walk {
  name: string;
  isTree: boolean;
  levelOrder: Value[];
  /** From each node's `ref` to the links that lead there. */
  paths: Map<number | undefined, number[]>;
}

function walk([name, root]: Named, memory: Memory, words: ValueWords): Walk {
  const isTree = asNode(objectOf(memory, root))?.links.length === 2;
  const found: Walk = { name, isTree, levelOrder: [], paths: new Map() };
  const waiting: [Held, number[]][] = [[root, []]];
  for (const [held, path] of waiting) {
    const node = asNode(objectOf(memory, held));
    const isNew = node && !found.paths.has(refOf(held));
    if (refOf(held) === undefined) {
      if (isTree) found.levelOrder.push(null);
      continue;
    }
    found.levelOrder.push(isNew ? cellOf(node.label, words) : node ? { cycle: true } : { shown: "…" });
    if (isNew) found.paths.set(refOf(held), path);
    const links = isNew ? node.links : [];
    for (const side of isTree ? [0, 1] : [0]) waiting.push([links[side] ?? null, [...path, side]]);
  }
  return found;
}

function cellOf(held: Held, words: ValueWords): Value {
  return typeof held === "string" ? held : scalarText(held, words);
}

/** Each structure once, from the furthest node that any frame holds. The current call's own node is marked. */
function linkedDiagrams(memory: Memory, current: Named[], words: ValueWords): ShownDiagram[] {
  const holdsNode = ([, held]: Named): boolean => asNode(objectOf(memory, held)) !== undefined;
  let walks: Walk[] = [];
  for (const variable of memory.frames.toReversed().flatMap(({ own, captured }) => [...own, ...captured])) {
    if (!holdsNode(variable) || walks.some(({ paths }) => paths.has(refOf(variable[1])))) continue;
    const found = walk(variable, memory, words);
    walks = [...walks.filter(({ paths }) => ![...paths.keys()].every((ref) => found.paths.has(ref))), found];
  }
  return walks.map(({ name, isTree, levelOrder, paths }) => {
    const [marked, held] = current.find(([, each]) => paths.has(refOf(each))) ?? [];
    const path = paths.get(refOf(held));
    return {
      caption: marked ? `${marked} is the marked node` : name,
      diagram: isTree ? treeDiagram(levelOrder, path) : chainDiagram(levelOrder, path?.length),
    };
  });
}

/** The ways in which the source indexes this name by plain variables, such as `r` and `c` in `grid[r][c]`. */
function subscriptsOf(name: string, source: string): string[][] {
  return [...source.matchAll(/([\w$]+)\[\s*([\w$]+)\s*\](?:\[\s*([\w$]+)\s*\])?/g)]
    .filter((match) => match[1] === name)
    .map((match) => match.slice(2).filter((index) => index !== undefined));
}

/** A grid is always drawn. A list is drawn if a variable points into it, since its text is in the frame already. */
function gridDiagrams(memory: Memory, current: Named[], words: ValueWords, source: string): ShownDiagram[] {
  const values = new Map(current);
  const itemsOf = (held: Held): Held[] | undefined => {
    const object = objectOf(memory, held);
    return object?.kind === "list" && !object.more ? object.items : undefined;
  };
  return current.flatMap(([name, held]) => {
    const items = itemsOf(held);
    if (!items) return [];
    const subscripts = subscriptsOf(name, source);
    const indexesText = subscripts.some(({ length }) => length === 2);
    const rows = items.map((item) => (typeof item === "string" && indexesText ? [...item] : itemsOf(item)));
    const isGrid = rows.every((row) => row !== undefined);
    const cells = isGrid ? rows.flat() : items;
    const cursor = subscripts.find(
      (names) =>
        names.length === (isGrid ? 2 : 1) &&
        names.every((each) => values.has(each) && Number.isInteger(values.get(each))),
    );
    if (cells.some((cell) => refOf(cell) !== undefined) || !(cursor || (isGrid && rows.length > 1)))
      return [];
    const drawn = (row: Held[]): Value[] => row.map((cell) => cellOf(cell, words));
    const place = cursor?.map((each) => Number(values.get(each)));
    const diagram = gridDiagram(isGrid ? rows.map(drawn) : drawn(items), place);
    if (diagram?.kind !== "grid") return [];
    const isInside = diagram.rows.flat().some(({ marked }) => marked);
    const caption = cursor
      ? `${name}[${cursor.join("][")}] is ${isInside ? "the marked cell" : "outside it"}`
      : name;
    return [{ caption, diagram }];
  });
}

/** The trees, linked lists and grids to draw while `call` is the current one. */
export function diagramsOf(
  memory: Memory,
  call: number | null,
  words: ValueWords,
  source: string,
): ShownDiagram[] {
  const frame = memory.frames.find((each) => each.call === call);
  const current = frame ? [...frame.own, ...frame.captured] : [];
  return [...linkedDiagrams(memory, current, words), ...gridDiagrams(memory, current, words, source)].slice(
    0,
    mostDiagrams,
  );
}
