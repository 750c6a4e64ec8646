import {
  argumentsOf,
  calleeOf,
  conditionOf,
  isAssignment,
  isBlock,
  isCall,
  isExpressionStatement,
  isReturn,
  isYield,
  prints,
  statementOf,
} from "../syntax/constructs.ts";
import type { Outline } from "../syntax/outline.ts";
import { contains, field, parts, type SyntaxNode, within } from "../syntax/tree.ts";
import { applyChanges, beside, type Edit, exchanged, removed, replaced } from "./edit.ts";
import { reorderings, type Setting } from "./expression-edits.ts";

const operator = "statement";

function ended({ language }: Outline, text: string): string {
  return language === "python" ? text : `${text};`;
}

/** The last statement under an `if` without an `else`, if nothing stops the function there. */
export function openEnd(guard: SyntaxNode, recursiveCalls: SyntaxNode[]): SyntaxNode | undefined {
  const branch = field(guard, "consequence");
  if (guard.type !== "if_statement" || field(guard, "alternative") || within(branch).some(isReturn))
    return undefined;
  const recursesLater = recursiveCalls.some(({ start }) => start >= guard.end);
  if (!recursesLater || recursiveCalls.some((call) => contains(branch, call))) return undefined;
  return isBlock(branch) ? (parts(branch).at(-1) ?? branch) : branch;
}

function* returnEdits({ outline, scope }: Setting, recursiveCalls: SyntaxNode[]): Generator<Edit> {
  const empty = scope.nodes.some((node) => isReturn(node) && parts(node).length > 0) && !outline.isCompiled;
  for (const guard of outline.guards(scope)) {
    const last = openEnd(guard, recursiveCalls);
    for (const text of last ? ["return", ...(empty ? ["return []", 'return ""'] : [])] : []) {
      const statement = ended(outline, text);
      const changes =
        last && !isBlock(last)
          ? beside(outline, last, "after", statement)
          : [replaced(last ?? guard, `{ ${statement} }`)];
      yield {
        operator,
        node: guard,
        changes,
        cause: { topic: "fallsThrough", line: guard.line },
        blamesNoLine: true,
      };
    }
  }
  const last = isBlock(scope.body) ? parts(scope.body).at(-1) : undefined;
  if (!last || isReturn(last) || scope === outline.top) return;
  for (const { name } of scope.variables.slice(scope.parameters.length).slice(-3)) {
    const changes = beside(outline, last, "after", ended(outline, `return ${name}`));
    yield {
      operator,
      node: last,
      changes,
      cause: { topic: "returnsNothing", name: scope.name },
      blamesNoLine: true,
    };
  }
}

/** A value that a statement works out and then drops. */
function* keepingEdits(
  statement: SyntaxNode,
  { outline, scope }: Setting,
  recursiveCalls: SyntaxNode[],
): Generator<Edit> {
  const [value] = parts(statement);
  if (!value || isAssignment(value) || value.type === "update_expression" || value.type === "string") return;
  const givesResult = scope.nodes.some((node) => isYield(node) || (isReturn(node) && parts(node).length > 0));
  const dropped = (text: string): Edit => ({
    operator,
    node: statement,
    changes: [replaced(value, text)],
    cause: { topic: "droppedResult" },
    ...((!isCall(value) || givesResult) && !isYield(value) && { likely: true }),
  });
  const recurses = recursiveCalls.some((call) => contains(statement, call));
  const passOn = outline.language === "python" ? "yield from" : "yield*";
  if (scope.nodes.some(isYield)) {
    const call = recursiveCalls.find((each) => contains(statement, each));
    if (call && !value.text.startsWith(passOn)) yield { ...dropped(`${passOn} ${call.text}`), likely: true };
    return;
  }
  const holder = isCall(value) ? field(field(value, "function"), "object") : undefined;
  const [passed] = isCall(value) ? argumentsOf(value) : [];
  if (holder && calleeOf(value) === "concat") yield dropped(`${holder.text} = ${value.text}`);
  const spreads = outline.language === "python" ? `extend(${passed?.text})` : `push(...${passed?.text})`;
  if (holder && recurses && /^(push|append)$/.test(calleeOf(value)))
    yield dropped(`${holder.text}.${spreads}`);
  const isLast = !isBlock(statement.parent) || parts(statement.parent).at(-1) === statement;
  if (isLast && prints(value) && passed) {
    const shown = argumentsOf(value).at(-1)?.text;
    yield { ...dropped(`return ${shown}`), cause: { topic: "printedNotReturned" } };
  } else if (isLast && !prints(value)) yield dropped(`return ${value.text}`);
  if (!recursiveCalls.includes(value) || outline.isCompiled) return;
  for (const { name } of scope.variables.slice(scope.parameters.length).slice(0, 2))
    yield dropped(
      outline.language === "python" ? `${name} += ${value.text}` : `${name} = ${name}.concat(${value.text})`,
    );
}

/** The call that is there, again, on the other side of its neighbour with its arguments in any order. */
function* secondCallEdits(call: SyntaxNode, setting: Setting): Generator<Edit> {
  const statement = statementOf(call);
  const outer = isBlock(statement.parent) ? statement : statementOf(statement.parent ?? statement);
  const siblings = parts(outer.parent);
  const [previous, next] = [-1, 1].map((offset) => siblings[siblings.indexOf(outer) + offset]);
  const orders = [...reorderings(argumentsOf(call), setting)].filter((edit) => edit.operator !== "stranger");
  for (const { changes } of [
    ...orders.toSorted((a, b) => b.changes.length - a.changes.length),
    { changes: [] },
  ]) {
    const moved = changes.map((change) => ({
      ...change,
      start: change.start - outer.start,
      end: change.end - outer.start,
    }));
    const text = applyChanges(outer.text, moved);
    const places = [
      next && beside(setting.outline, next, "after", text),
      previous && beside(setting.outline, previous, "before", text),
    ];
    for (const place of places)
      if (place)
        yield { operator, node: outer, changes: place, cause: { topic: "lacksCall" }, blamesNoLine: true };
  }
}

function* orderEdits(block: SyntaxNode): Generator<Edit> {
  const statements = parts(block).filter(
    (each) =>
      isExpressionStatement(each) ||
      each.type === "if_statement" ||
      (isReturn(each) && each !== parts(block).at(-1)),
  );
  for (const [index, first] of statements.slice(0, 12).entries()) {
    for (const second of statements.slice(index + 1, index + 3)) {
      const changes = exchanged(first, second);
      yield {
        operator: "reorder",
        node: first,
        other: second,
        ...(isReturn(first) && { likely: true }),
        changes,
        cause: { topic: "wrongOrder", lines: [first.line, second.line] },
        blamesNoLine: true,
      };
    }
  }
}

function* loopEdits(loop: SyntaxNode): Generator<Edit> {
  const [keyword] = loop.children;
  const body = field(loop, "body");
  if (body?.text === ";")
    yield { operator, node: loop, changes: [replaced(body, "")], cause: { topic: "emptyLoop" } };
  if (keyword)
    yield { operator, node: loop, changes: [replaced(keyword, "if")], cause: { topic: "loopForTest" } };
}

function* baseCaseEdits({ outline, scope, sortOf }: Setting, returnsValue: boolean): Generator<Edit> {
  const first = parts(scope.body).find((node) => !/^["']/.test(node.text));
  if (!first || !isBlock(scope.body)) return;
  const python = outline.language === "python";
  const nothing = returnsValue ? ["0", "1"] : outline.isCompiled ? [] : ["[]", '""'];
  const givesBack = scope.nodes.some((node) => isReturn(node) && parts(node).length > 0);
  for (const { name } of scope.parameters) {
    const isSized = sortOf(name) !== "number";
    if (isSized && (!returnsValue || outline.isCompiled)) continue;
    const test = isSized ? `${python ? `len(${name})` : `${name}.length`} <= 1` : `${name} <= 0`;
    for (const value of givesBack ? (isSized ? [python ? "True" : "true", name] : nothing) : [""]) {
      const result = `return ${value}`.trim();
      const text = python ? `if ${test}:\n    ${result}` : `if (${test}) ${result};`;
      const changes = beside(outline, first, "before", text);
      yield {
        operator,
        node: first,
        changes,
        cause: { topic: "noBaseCase", name: scope.name, lastCalls: [] },
        blamesNoLine: true,
      };
    }
  }
}

/** The edits that add, remove or move a statement of one function. */
export function* statementEdits(setting: Setting, returnsValue: boolean): Generator<Edit> {
  const { outline, scope } = setting;
  const recursiveCalls = outline.recursiveCalls(scope);
  yield* returnEdits(setting, recursiveCalls);
  if (recursiveCalls.length > 0) yield* baseCaseEdits(setting, returnsValue);
  if (recursiveCalls[0] && recursiveCalls.length === 1 && !returnsValue)
    yield* secondCallEdits(recursiveCalls[0], setting);
  for (const node of scope.nodes) {
    if (isBlock(node)) yield* orderEdits(node);
    if (node.type === "while_statement") yield* loopEdits(node);
    const branch = node.type === "if_statement" && conditionOf(node) ? field(node, "consequence") : undefined;
    if (branch?.text === ";")
      yield {
        operator,
        node,
        changes: [replaced(branch, "")],
        cause: { topic: "emptyBranch" },
        likely: true,
      };
    if (isExpressionStatement(node)) yield* keepingEdits(node, setting, recursiveCalls);
    const isDoubled =
      isBlock(node.parent) &&
      node.named &&
      parts(node.parent).some((other) => other.endLine === node.line - 1 && other.text === node.text);
    if (isDoubled || isExpressionStatement(node) || (isReturn(node) && parts(node).length === 0))
      yield {
        operator,
        node,
        changes: removed(outline, node),
        cause: { topic: "needlessStatement", prints: prints(node) },
        ...(isDoubled && { likely: true }),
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
