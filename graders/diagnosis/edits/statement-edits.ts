import { beside, changedText, exchanged, removed, replaced, textBefore } from "../../syntax/changes.ts";
import {
  argumentsOf,
  conditionOf,
  isBlock,
  isBranch,
  isExpressionStatement,
  isLoop,
  isReturn,
  isSubscript,
  namesIn,
  neighbourOf,
  prints,
  statementOf,
} from "../../syntax/constructs.ts";
import { cannotEnd } from "../../syntax/loops.ts";
import { contains, field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { answerTableOf, storesIn } from "../detect/support/memo.ts";
import type { EditContext } from "./context.ts";
import { keepingEdits } from "./dropped-value-edits.ts";
import type { Edit } from "./edit.ts";
import { elseEdits, needlessElseEdits } from "./else-edits.ts";
import { reorderings } from "./exchanges.ts";
import { loopReturnEdits, movedStatement, returnEdits, untestedResultEdits } from "./return-edits.ts";

const operator = "statement";

/** The call that is there, again, on the other side of its neighbour with its arguments in any order. */
function* secondCallEdits(call: SyntaxNode, context: EditContext): Generator<Edit> {
  const statement = statementOf(call);
  const outer = isBlock(statement.parent) ? statement : statementOf(statement.parent ?? statement);
  const [previous, next] = [neighbourOf(outer, -1), neighbourOf(outer, 1)];
  const orders = [...reorderings(argumentsOf(call), context)].filter((edit) => edit.operator !== "stranger");
  for (const { changes } of [
    ...orders.toSorted((a, b) => b.changes.length - a.changes.length),
    { changes: [] },
  ]) {
    const text = changedText(outer, changes);
    const places = [
      next && beside(context.outline, next, "after", text),
      previous && previous.type !== "declaration" && beside(context.outline, previous, "before", text),
    ];
    for (const place of places)
      if (place)
        yield { operator, node: outer, changes: place, cause: { topic: "lacksCall" }, blamesNoLine: true };
  }
}

/** The printing on one side of the call, again on the other. */
function* secondPrintEdits(call: SyntaxNode, { outline }: EditContext): Generator<Edit> {
  const statement = statementOf(call);
  for (const [offset, side] of [
    [-1, "after"],
    [1, "before"],
  ] as const) {
    const printing = neighbourOf(statement, offset);
    if (!printing || !isExpressionStatement(printing) || !prints(printing)) continue;
    const changes = beside(outline, statement, side, printing.text);
    yield { operator, node: statement, changes, cause: { topic: "lacksPrint", side } };
  }
}

/** An `if` that only gives an answer. Of two such, the first wins where both conditions hold. */
function isGuard(statement: SyntaxNode): boolean {
  const taken = field(statement, "consequence");
  return isReturn(isBlock(taken) ? parts(taken).at(-1) : taken);
}

function* orderEdits(
  block: SyntaxNode,
  {
    outline: {
      syntax: { typed },
    },
    labels,
  }: EditContext,
): Generator<Edit> {
  const statements = parts(block).filter(
    (each) =>
      isExpressionStatement(each) ||
      each.type === "if_statement" ||
      (isReturn(each) && each !== parts(block).at(-1)),
  );
  for (const [index, first] of statements.slice(0, 12).entries()) {
    for (const second of statements.slice(index + 1, index + 3)) {
      const between = parts(block).filter(({ start }) => first.start < start && start < second.start);
      const declared = between.filter((each) => !statements.includes(each)).flatMap(namesIn);
      if (typed && namesIn(second).some((name) => declared.includes(name))) continue;
      const changes = exchanged(first, second);
      yield {
        operator: "reorder",
        // What moves is the plain statement, and not the block that it passes.
        ...(isBranch(first) && !isBranch(second)
          ? { node: second, other: first }
          : { node: first, other: second }),
        ...(isReturn(first) && { likely: true }),
        ...([first, second].every(isGuard) && between.length === 0 && { extraCost: -1.5 }),
        changes,
        cause: { topic: "wrongOrder", lines: [first.line, second.line] },
        // Where the rules fix the steps, the message can name the step that comes too early.
        ...(labels.length > 0 && { blamesNoLine: true }),
      };
    }
  }
}

/** A statement such as `kept[0]` can do nothing but crash. */
function isIdleLookUp(statement: SyntaxNode): boolean {
  return isSubscript(parts(statement)[0]);
}

function* loopEdits(loop: SyntaxNode, { outline, scope }: EditContext): Generator<Edit> {
  const recurses = outline.recursiveCalls(scope).some((call) => contains(loop, call));
  const [keyword] = loop.children;
  const body = field(loop, "body");
  const isEndless = cannotEnd(loop, outline);
  if (body?.text === ";")
    yield {
      operator,
      node: loop,
      changes: [replaced(body, "")],
      cause: { topic: isEndless ? "emptyLoop" : "loopWithoutBody" },
      likely: true,
    };
  if (keyword)
    yield {
      operator,
      node: loop,
      changes: [replaced(keyword, "if")],
      cause: { topic: isEndless ? "loopForTest" : "needlessLoop" },
      ...(recurses && { likely: true }),
    };
}

/** A statement on the wrong side of a block's end, as a slip of indentation or braces leaves it. */
function* nestingEdits({ outline, scope }: EditContext): Generator<Edit> {
  for (const holder of scope.nodes.filter((node) => isLoop(node) || node.type === "if_statement")) {
    const body = field(holder, "body") ?? field(holder, "consequence");
    const inside = isBlock(body) ? parts(body) : body ? [body] : [];
    const [last, next] = [inside.at(-1), neighbourOf(holder, 1)];
    if (!last || field(holder, "alternative") || !isBlock(holder.parent)) continue;
    const noun = isLoop(holder) ? "loop" : "`if`";
    const moved = (statement: SyntaxNode, after: SyntaxNode, belongs: "inside" | "after"): Edit => ({
      ...movedStatement(outline, statement, after, { topic: "misnested", noun, line: holder.line, belongs }),
      operator: "reorder",
      // A call that a condition holds back is the usual way for a recursion to stop too soon.
      extraCost:
        belongs === "after" && outline.recursiveCalls(scope).some((call) => contains(statement, call))
          ? -1
          : 0,
    });
    const usesInner = scope.variables.some(
      ({ name, node }) => contains(holder, node) && namesIn(last).includes(name),
    );
    const isMovable =
      isExpressionStatement(last) || (isReturn(last) && !next && holder.parent !== scope.body);
    if (inside.length > 1 && isMovable && !(usesInner && outline.syntax.typed))
      yield moved(last, holder, "after");
    if (next && isExpressionStatement(next) && !isReturn(last)) yield moved(next, last, "inside");
  }
}

/** A statement that deals with one of a pair, such as `left` or `row + 1`, again for the other. */
function* mirroredEdits({ outline, scope, sortOf }: EditContext): Generator<Edit> {
  const names = scope.variables.map(({ name }) => name);
  const neighbours = names.slice(1).map((name, index): [string, string] => [names[index] ?? "", name]);
  const pairs = neighbours.filter(([a, b]) => sortOf(a) !== undefined && sortOf(a) === sortOf(b));
  const twins = new Map([
    ["left", "right"],
    ["right", "left"],
  ]);
  // A variable named `left` can also be what is left over, with no `right` to match it.
  for (const [side, twin] of twins)
    if (names.includes(side) && !outline.source.includes(twin)) twins.delete(side);
  for (const [a, b] of pairs) if (!twins.has(a) && !twins.has(b)) twins.set(a, b).set(b, a);
  for (const statement of scope.nodes.filter(
    (node) => isBlock(node.parent) && node.named && node.endLine - node.line < 4,
  )) {
    const declares = scope.variables.some(({ node }) => contains(statement, node));
    const recurses = outline.recursiveCalls(scope).some((call) => contains(statement, call));
    const texts = [
      statement.text.replace(/\w+/g, (word) => twins.get(word) ?? word),
      statement.text.replace(/[-+](?= ?1\b)/, (sign) => (sign === "+" ? "-" : "+")),
    ];
    const lead = textBefore(outline, statement);
    for (const text of declares || isReturn(statement)
      ? []
      : texts.filter((each) => !scope.body.text.includes(each))) {
      const changes = beside(outline, statement, "after", text.replaceAll(`\n${lead}`, "\n"));
      yield {
        operator: "statement",
        node: statement,
        changes,
        cause: { topic: recurses ? "missingTwinCall" : "missingTwin" },
        extraCost: -0.5,
      };
    }
  }
}

/** The edits that add, remove or move a statement of one function. */
export function* statementEdits(context: EditContext, returnsValue: boolean): Generator<Edit> {
  const { outline, scope } = context;
  const [recursiveCalls, memo] = [outline.recursiveCalls(scope), answerTableOf(scope)];
  yield* returnEdits(context, recursiveCalls);
  yield* [...loopReturnEdits(context), ...untestedResultEdits(context)];
  yield* [
    ...nestingEdits(context),
    ...elseEdits(context),
    ...needlessElseEdits(context),
    ...mirroredEdits(context),
  ];
  if (recursiveCalls[0] && recursiveCalls.length === 1 && !returnsValue) {
    yield* secondCallEdits(recursiveCalls[0], context);
    if (context.labels.length === 0) yield* secondPrintEdits(recursiveCalls[0], context);
  }
  for (const node of scope.nodes) {
    if (isBlock(node)) yield* orderEdits(node, context);
    if (node.type === "while_statement") yield* loopEdits(node, context);
    const branch = node.type === "if_statement" && conditionOf(node) ? field(node, "consequence") : undefined;
    if (branch?.text === ";")
      yield {
        operator,
        node,
        changes: [replaced(branch, "")],
        cause: { topic: "emptyBranch" },
        likely: true,
      };
    if (isExpressionStatement(node)) yield* keepingEdits(node, context, recursiveCalls, returnsValue);
    const isDoubled =
      isBlock(node.parent) &&
      node.named &&
      parts(node.parent).some((other) => other.endLine === node.line - 1 && other.text === node.text);
    // To turn a memo off only hides whatever is wrong with it.
    const mayGo =
      isExpressionStatement(node) && !(memo && parts(node).some((each) => storesIn(each) === memo));
    if (isDoubled || mayGo || (isReturn(node) && parts(node).length === 0))
      yield {
        operator,
        node,
        changes: removed(outline, node),
        cause: { topic: "needlessStatement", prints: prints(node) },
        extraCost: prints(node) ? -2 : 0,
        ...((isDoubled || isIdleLookUp(node)) && { likely: true }),
      };
    if (isReturn(node) && recursiveCalls.some((call) => call.parent === node) && !returnsValue)
      yield {
        operator,
        node,
        changes: [{ start: node.start, end: parts(node)[0]?.start ?? node.start, text: "" }],
        cause: { topic: "earlyReturn" },
      };
  }
}
