import { beside, ended, inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isBranch,
  isCall,
  isName,
  isReturn,
  isSubscript,
  namesIn,
  statementOf,
  targetOf,
  testAround,
} from "../../../syntax/constructs.ts";
import { closest, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { accessFrom, isChanged } from "../../../syntax/variables.ts";
import type { TracedContext } from "../context.ts";
import type { Edit } from "../edit.ts";
import { sortOfNode } from "../sorts.ts";
import type { Ingredients } from "./ingredients.ts";
import { added } from "./places.ts";
import { isLiteral } from "./slots.ts";

/* A search or a memo that does not write down what it has done. */

/** The cells that a function's conditions look at, such as `grid[row][col]`. */
function testedCells({ scope }: TracedContext): SyntaxNode[] {
  const asked = scope.nodes.flatMap((node) => within(conditionOf(node)));
  // A cell may be tested under the name of a variable that holds its value.
  const saved = scope.nodes.filter(
    (node) => isAssignment(node) && asked.some(({ text }) => text === targetOf(node)?.text),
  );
  const tests = [...asked, ...saved.flatMap((node) => assignedBy(node) ?? [])];
  const cells = tests.filter(
    (node) => isSubscript(node) && !isSubscript(node.parent) && namesIn(node).length > 1,
  );
  return cells
    .filter((cell, index) => cells.findIndex(({ text }) => text === cell.text) === index)
    .slice(0, 3);
}

/** The branch that looks at the cell, or at the variable that it is saved in. */
function testOf(cell: SyntaxNode, { scope }: TracedContext): SyntaxNode | undefined {
  const [name = ""] = namesIn(cell.parent ?? cell);
  return (
    testAround(cell) ??
    scope.nodes.find((node) => node.start > cell.end && namesIn(conditionOf(node)).includes(name))
  );
}

/** A search that does not note where it has been. */
export function* missingMarks(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const [call] = outline.recursiveCalls(scope);
  const step = closest(call, (node) => node.parent === scope.body);
  if (!call || !step) return;
  const stores = scope.nodes.filter(isAssignment).map((node) => targetOf(node)?.text);
  const { truth } = outline.syntax;
  const tested = scope.nodes.flatMap((node) => namesIn(conditionOf(node)));
  const isMark = (use: SyntaxNode): boolean =>
    isName(use) && tested.includes(use.text) && isChanged(use) && accessFrom(use) !== use;
  // A second mark would only make up for whatever is wrong with the one that is there.
  if (scope.nodes.some(isMark)) return;
  const marks = testedCells(context)
    .filter(({ text }) => !stores.includes(text))
    .flatMap((cell) => {
      const compared = parts(cell.parent)
        .filter(isLiteral)
        .map(({ text }) => text);
      const sort = sortOfNode(cell, context);
      const usual =
        sort === "number"
          ? ["0", "1", "-1"]
          : sort === "char"
            ? ["'#'"]
            : sort === "string"
              ? ['"#"']
              : [truth];
      return [...new Set([...compared, ...usual])].map((value) => ({
        about: cell,
        text: `${cell.text} = ${value}`,
      }));
    });
  for (const test of scope.nodes.flatMap((node) => within(conditionOf(node)))) {
    const isIn = /^(not )?in$/.test(test.children[1]?.text ?? "");
    const [set, item] = isIn
      ? parts(test).toReversed()
      : /^(has|contains|includes)$/.test(calleeOf(test))
        ? [within(test).find(isName), argumentsOf(test)[0]]
        : [];
    if (!set || !item || !isName(set) || scope.nodes.some((use) => use.text === set.text && isChanged(use)))
      continue;
    const method = context.sortOf(set.text) === "list" ? (isIn ? "append" : "push") : "add";
    marks.push({ about: test, text: `${set.text}.${method}(${item.text})` });
  }
  const last = closest(outline.recursiveCalls(scope).at(-1), (node) => node.parent === scope.body);
  for (const { about, text } of marks)
    for (const place of new Set([step, statementOf(call)])) {
      if (!ingredients.areKnown(namesIn(about), place)) continue;
      const cause = { topic: "missingMark", test: testOf(about, context)?.line ?? about.line } as const;
      const edit = added(context, "before", place, ended(outline, text), cause, -0.5);
      yield edit;
      // A search for the best way must take its mark off again.
      const [cell] = text.split(" = ");
      const saved = scope.nodes.find((node) => isAssignment(node) && assignedBy(node)?.text === cell);
      if (!saved || !last || isReturn(last) || place !== step) continue;
      const undo = beside(outline, last, "after", ended(outline, `${cell} = ${targetOf(saved)?.text}`));
      yield { ...edit, changes: [...edit.changes, ...undo] };
    }
}

/** Whether this is an entry of a table, under a condition that asks only whether that entry is there. */
function isLookedUp(value: SyntaxNode): boolean {
  const test = conditionOf(closest(value, isBranch) ?? value);
  if (!test || !(isSubscript(value) || calleeOf(value) === "get")) return false;
  const asksForKey = /\b(in|has|contains\w*|count|find|get)\b/.test(test.text);
  const table = namesIn(value)[0] ?? "";
  return asksForKey
    ? namesIn(test).includes(table)
    : test.text.includes(value.text) && !/[<>]=? ?[a-z]/i.test(test.text);
}

/** A table of answers that is looked in, and never written to. */
export function* missingStores({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const [firstCall] = outline.recursiveCalls(scope);
  const exits = scope.nodes.filter(isReturn);
  const entry = exits.flatMap(parts).find(isLookedUp);
  const [memo] = namesIn(entry);
  if (!firstCall || !entry || !memo || scope.nodes.some((use) => use.text === memo && isChanged(use))) return;
  const late = exits.filter(({ end }) => end > firstCall.start && end > entry.end);
  const changes = late.flatMap((exit) => {
    const [value] = parts(exit);
    if (!value) return [];
    const store = isCall(entry)
      ? `${memo}.${outline.syntax.putInMap ?? "set"}(${argumentsOf(entry)[0]?.text}, ${value.text})`
      : `${entry.text} = ${value.text}`;
    const [{ start = exit.start, end = exit.start, text = "" } = {}] = beside(
      outline,
      exit,
      "before",
      ended(outline, store),
    );
    return start === end ? [inserted(start, text), replaced(value, entry.text)] : [];
  });
  const node = late.at(-1);
  if (node && changes.length > 0)
    yield { operator: "supply", node, changes, cause: { topic: "missingStore", memo }, extraCost: -1 };
}
