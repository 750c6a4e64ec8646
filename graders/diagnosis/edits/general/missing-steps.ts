import { beside, ended, inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isBlock,
  isCall,
  isExpressionStatement,
  isFunction,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  namesIn,
  neighbourOf,
  operatorOf,
  statementOf,
  targetOf,
  testAround,
} from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { accessFrom, isChanged } from "../../../syntax/variables.ts";
import type { Cause } from "../../wording/catalogue.ts";
import type { TracedContext } from "../context.ts";
import type { Edit } from "../edit.ts";
import { sortOfNode } from "../sorts.ts";
import type { Ingredients } from "./ingredients.ts";
import { isLiteral } from "./slots.ts";

const mostCopied = 8;

/** Adds a statement beside the one that is blamed for its absence. */
export function added(
  { outline }: TracedContext,
  side: "before" | "after",
  node: SyntaxNode,
  text: string,
  cause: Cause,
  extraCost: number,
): Edit {
  // What is missing after a whole block belongs at its last line.
  const place = side === "after" && node.endLine > node.line ? within(node).at(-1) : undefined;
  return {
    operator: "supply",
    node: place ?? node,
    changes: beside(outline, node, side, text),
    cause,
    extraCost,
  };
}

export function statementsOf({ scope }: TracedContext): SyntaxNode[] {
  return scope.nodes.filter(
    (node) =>
      node.named &&
      (isBlock(node.parent) || isReturn(node) || isExpressionStatement(node)) &&
      !isFunction(node) &&
      node !== scope.body,
  );
}

/** How a message names the statement that ends on the blamed line, if it starts above that. */
function blockOf({ line, endLine }: SyntaxNode): { block?: number } {
  return endLine > line ? { block: line } : {};
}

function endsBlock(statement: SyntaxNode): boolean {
  return !neighbourOf(statement, 1) && !/^(return|break|continue)\b/.test(statement.text);
}

/** A statement that one way through the function has, and another needs too. */
export function* copiedStatements(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const calls = context.outline.recursiveCalls(context.scope);
  const recurses = (node: SyntaxNode | undefined): boolean => calls.some((call) => contains(node, call));
  const statements = statementsOf(context);
  const effects = statements.filter(
    (node) => isExpressionStatement(node) && node.line === node.endLine && !isLiteral(parts(node)[0] ?? node),
  );
  for (const effect of effects.slice(0, mostCopied)) {
    const isUndo = recurses(neighbourOf(effect, -1)) && /pop|remove|delete|erase|setLength/.test(effect.text);
    const cost = (recurses(effect) ? 0.8 : 0) + (parts(effect).some(isAssignment) ? 0.5 : 0);
    for (const place of statements) {
      if (place === effect || !ingredients.areKnown(namesIn(effect), place)) continue;
      const choice = neighbourOf(place, -1);
      const isSibling = recurses(place) && isExpressionStatement(place) && place.parent !== effect.parent;
      if (isUndo && isSibling && choice)
        yield {
          ...added(context, "after", place, effect.text, { topic: "missingUndo", choice: choice.line }, -1),
          node: place,
        };
      else if (isReturn(place)) {
        const isAgain = place.parent === effect.parent;
        const cause = isAgain
          ? ({ topic: "missingRepeat", like: effect.line, side: "before" } as const)
          : ({ topic: "missingStep", like: effect.line } as const);
        if (choice !== effect)
          yield added(context, "before", place, effect.text, cause, cost + (isAgain ? 0.8 : 0));
      } else if (isLoop(place) || isSibling || endsBlock(place))
        yield added(
          context,
          "after",
          place,
          effect.text,
          { topic: "missingRepeat", like: effect.line, side: "after", ...blockOf(place) },
          cost + (contains(place, effect) ? 0.5 : 1),
        );
    }
  }
}

/** A branch that ends the search, where it must go on to the other side. */
export function* missingSides({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.recursiveCalls(scope);
  const ends = statementsOf(context).filter(
    (place) => endsBlock(place) && !calls.some((call) => contains(place.parent ?? undefined, call)),
  );
  for (const { text } of calls.map(statementOf).filter(isExpressionStatement)) {
    const twin = text.replace(/\b(left|right)\b/, (side) => (side === "left" ? "right" : "left"));
    for (const place of scope.body.text.includes(twin) ? [] : ends)
      yield added(context, "after", place, twin, { topic: "lacksBranch" }, -0.3);
  }
}

/** A `case` of a `switch` that runs on into the next. */
export function* missingBreaks({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const arm of scope.nodes.filter(({ type }) =>
    /^(switch_case|case_statement|switch_block_statement_group)$/.test(type),
  )) {
    const last = parts(arm).at(-1);
    if (last && isExpressionStatement(last) && parts(arm.parent).at(-1) !== arm)
      yield {
        operator: "word",
        node: last,
        changes: [inserted(last.end, " break;")],
        cause: { topic: "missingBreak" },
        likely: true,
      };
  }
}

/** A helper that nothing calls. */
export function* missingStarts(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const last = isBlock(scope.body) ? parts(scope.body).at(-1) : undefined;
  const isStarted = (helper: Scope): boolean =>
    outline.nodes.some(
      (node) => isCall(node) && outline.callee(node) === helper && !contains(helper.node, node),
    );
  const idle = outline.functions.filter(
    (each) => each !== scope && outline.reach(each).has(each) && !isStarted(each),
  );
  for (const { name, parameters } of outline.reach(scope).has(scope) ? [] : idle) {
    const own = scope.variables.map((each) => each.name);
    const given = parameters.map(({ name }, index) => (own.includes(name) ? name : (own[index] ?? "0")));
    const blanks = parameters.map(({ name }) =>
      own.includes(name) ? name : /^[ijk]$|index|pos|count|total|sum/.test(name) ? "0" : '""',
    );
    const cause = { topic: "neverStarted", name } as const;
    for (const values of last ? [given, blanks] : [])
      if (last)
        yield added(
          context,
          isReturn(last) ? "before" : "after",
          last,
          ended(outline, `${name}(${values.join(", ")})`),
          cause,
          -2.5,
        );
  }
}

/** A counter that one branch does not move, or a loop that goes on when its work is done. */
export function* missingUpdates(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope, resultSort } = context;
  const isCounter = (name: string): boolean =>
    scope.nodes.some(
      (use) =>
        isName(use) &&
        use.text === name &&
        isChanged(use) &&
        (use.parent?.type === "update_expression" ||
          /^[-+]=$/.test(operatorOf(use.parent ?? use)?.text ?? "")),
    );
  for (const place of statementsOf(context).filter((each) => endsBlock(each) && each.parent !== scope.body)) {
    for (const { text: name } of ingredients
      .at(place, "number")
      .filter(({ form, text }) => form === "variable" && isCounter(text)))
      for (const sign of ["+", "-"])
        yield added(
          context,
          "after",
          place,
          ended(outline, `${name} ${sign}= 1`),
          { topic: "missingUpdate", name, ...blockOf(place) },
          sign === "+" ? 1.2 : 1.4,
        );
    const loop = closest(place.parent, isLoop);
    // To add only the first of several parts is seldom what a total is for.
    if (
      !loop ||
      place.text.includes("+=") ||
      !contains(scope.body, loop) ||
      place.parent === field(loop, "body")
    )
      continue;
    const cause = { topic: "missingExit", loop: loop.line, ...blockOf(place) } as const;
    yield added(context, "after", place, ended(outline, "break"), cause, 0.3);
    if (!resultSort) yield added(context, "after", place, ended(outline, "return"), cause, 0.8);
  }
}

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
        sort === "number" ? ["0", "1", "-1"] : sort === "char" || sort === "string" ? ["'#'"] : [truth];
      return [...new Set([...compared, ...usual])].map((value) => ({
        about: cell,
        text: `${cell.text} = ${value}`,
      }));
    });
  for (const test of scope.nodes.flatMap((node) => within(conditionOf(node)))) {
    const isIn = /^(not )?in$/.test(test.children[1]?.text ?? "");
    const [set, item] = isIn
      ? parts(test).toReversed()
      : /^(has|contains)$/.test(calleeOf(test))
        ? [within(test).find(isName), argumentsOf(test)[0]]
        : [];
    if (set && item && isName(set) && !scope.nodes.some((use) => use.text === set.text && isChanged(use)))
      marks.push({ about: test, text: `${set.text}.add(${item.text})` });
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

/** A table of answers that is looked in, and never written to. */
export function* missingStores({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const [firstCall] = outline.recursiveCalls(scope);
  const exits = scope.nodes.filter(isReturn);
  const tested = scope.nodes.flatMap((node) => namesIn(conditionOf(node)));
  const entry = exits
    .flatMap(parts)
    .find(
      (value) =>
        (isSubscript(value) || calleeOf(value) === "get") && tested.includes(namesIn(value)[0] ?? ""),
    );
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

/** A text that is built letter by letter in an array, and not given the mark that ends it. */
export function* missingEndMarks(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  for (const loop of statementsOf(context).filter(isLoop))
    for (const target of within(loop)
      .filter(isAssignment)
      .flatMap((each) => targetOf(each) ?? [])) {
      const [text, position] = isSubscript(target) ? namesIn(target) : [];
      if (!text || !position || context.sortOf(text) !== "char*" || !ingredients.areKnown([position], loop))
        continue;
      yield added(
        context,
        "after",
        loop,
        `${text}[${position}] = '\\0';`,
        { topic: "missingEndMark", name: text },
        /\] ?= ?('\\0'|0)/.test(context.scope.body.text) ? -0.5 : -2,
      );
    }
}
