import { beside, ended } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isBlock,
  isBranch,
  isCall,
  isExpressionStatement,
  isInLoop,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  neighbourOf,
  operatorOf,
  receiverOf,
  statementOf,
  stepsIn,
  targetOf,
} from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { isLiteral } from "./general/slots.ts";
import { sortOfNode } from "./sorts.ts";

const unmarked = new Map([
  ["true", "false"],
  ["True", "False"],
  ["1", "0"],
]);

function undoingCall(call: SyntaxNode, { outline: { syntax }, sortOf }: EditContext): string | null {
  const [name, receiver, item] = [calleeOf(call), receiverOf(call)?.text, argumentsOf(call)[0]?.text];
  if (/swap/i.test(name)) return call.text;
  if (!receiver) return null;
  const dropped = /Set</.test(sortOf(receiver) ?? "") ? null : syntax.dropLast?.(receiver, name);
  if (dropped) return dropped;
  if (name === "push" || name === "append") return `${receiver}.pop()`;
  if (name === "push_back") return `${receiver}.pop_back()`;
  return name === "add" || (name === "insert" && argumentsOf(call).length === 1)
    ? `${receiver}.${syntax.removeFromSet}(${item})`
    : null;
}

/** A mark such as `used[i] = true`, or an exchange such as `a, b = b, a`. */
function undoingAssignment(assignment: SyntaxNode, context: EditContext): string | null {
  const [target, value] = [targetOf(assignment), assignedBy(assignment)];
  const cleared = operatorOf(assignment)?.text === "=" && unmarked.get(value?.text ?? "");
  if (cleared && isSubscript(target)) return `${target?.text} = ${cleared}`;
  const isNumeric = !/^(string|list)$/.test(sortOfNode(target ?? assignment, context) ?? "");
  const reverse = { "+=": "-=", "-=": "+=" }[operatorOf(assignment)?.text ?? ""];
  if (reverse && isNumeric) return `${target?.text} ${reverse} ${value?.text}`;
  const [left, right] = [target, value].map((side) => parts(side).map(({ text }) => text));
  return left?.length === 2 && String(left) === String(right?.toReversed()) ? assignment.text : null;
}

/** `held = a; a = b; b = held`, which leaves the old `a` in `held`. */
function undoingExchange(statements: SyntaxNode[]): string[] {
  const [hold, first, second] = statements.map((statement) => {
    const assignment = within(statement).find(isAssignment);
    return assignment && { target: targetOf(assignment)?.text, value: assignedBy(assignment)?.text };
  });
  if (!hold || !first || !second) return [];
  const goesRound =
    hold.value === first.target && first.value === second.target && second.value === hold.target;
  return goesRound ? [`${second.target} = ${first.target}`, `${first.target} = ${hold.target}`] : [];
}

/** The statements that take back what the first of these does. */
function undoing(statements: SyntaxNode[], context: EditContext): string[] {
  const [change] = isExpressionStatement(statements[0]) ? parts(statements[0]) : [];
  const cell = change && isAssignment(change) && targetOf(change);
  const saved = context.scope.nodes.find(
    (node) => cell && isSubscript(cell) && node.end < cell.start && assignedBy(node)?.text === cell.text,
  );
  // With a third statement it is an exchange.
  if (
    cell &&
    saved &&
    isLiteral(assignedBy(change) ?? cell) &&
    !statements.some((each) => within(each).some((node) => assignedBy(node)?.text === targetOf(saved)?.text))
  )
    return [`${cell.text} = ${targetOf(saved)?.text}`];
  const [, taken, list] = /^(?:\w+ )?(\w+) = (\w+)\.pop\(\);?$/.exec(statements[0]?.text ?? "") ?? [];
  const { lists } = context.outline.syntax;
  // A list that was passed in may be the caller's, and then the line that takes from it is at fault.
  const isGiven = context.scope.parameters.some(({ name }) => name === list);
  if (taken && lists && !isGiven) return [`${list}.${lists.extend(`[${taken}]`)}`];
  // A total that gathers the results of the calls is no choice.
  if (context.outline.recursiveCalls(context.scope).some((call) => contains(change, call))) return [];
  if (change?.type === "update_expression")
    return [change.text.replace(/\+\+|--/, (sign) => (sign === "++" ? "--" : "++"))];
  const single =
    change &&
    (isCall(change)
      ? undoingCall(change, context)
      : isAssignment(change) && undoingAssignment(change, context));
  return single ? [single] : undoingExchange(statements.slice(0, 3));
}

/** `colour[r] = c` before a call. What stood there before is not known, so each of the usual blanks is tried. */
function* clearedCells(
  statement: SyntaxNode,
  before: SyntaxNode[],
  { outline, scope }: EditContext,
): Generator<Edit> {
  const [store] = parts(before.at(-1)).filter((each) => isAssignment(each) && isSubscript(targetOf(each)));
  const cell = store && targetOf(store)?.text;
  const stores = scope.nodes.filter((each) => isAssignment(each) && targetOf(each)?.text === cell);
  for (const blank of store && stores.length === 1 && closest(store, isLoop) ? ["0", "-1"] : [])
    yield {
      operator: "statement",
      node: statement,
      changes: beside(outline, statement, "after", ended(outline, `${cell} = ${blank}`)),
      cause: { topic: "missingUndo", choice: store?.line ?? statement.line },
      extraCost: -1.5,
    };
}

/** A blank that a condition finds and its branch fills in for the calls, and that is not blank again afterwards. */
function* filledBlanks({ outline, scope }: EditContext): Generator<Edit> {
  for (const branch of scope.nodes.filter(isBranch)) {
    const [test, body] = [conditionOf(branch), field(branch, "consequence")];
    const [[cell, blank], last] = [parts(test), stepsIn(body).at(-1)];
    if (!cell || !blank || !last || !/^===?$/.test(signOf(test)) || !isSubscript(cell) || !isLiteral(blank))
      continue;
    const stores = within(body).filter((each) => isAssignment(each) && targetOf(each)?.text === cell.text);
    const call = outline.recursiveCalls(scope).findLast((each) => contains(last, each));
    const [first] = stores;
    if (first && call && !isReturn(last) && stores.every((each) => assignedBy(each)?.text !== blank.text))
      yield {
        operator: "statement",
        node: statementOf(call),
        changes: beside(outline, last, "after", ended(outline, `${cell.text} = ${blank.text}`)),
        cause: { topic: "missingUndo", choice: first.line },
        extraCost: -2,
      };
  }
}

/** Whether one of these statements is the undo. In `push(2); f(); push(3); f(); pop()`, the `pop` undoes only the 3. */
function isUndoneIn(later: SyntaxNode[], undo: string, call: SyntaxNode, context: EditContext): boolean {
  const place = later.findIndex(({ text }) => text.includes(undo));
  const between = later.slice(0, Math.max(0, place)).filter(({ start }) => start >= call.end);
  const isAlsoLater = later.slice(place + 1).some(({ text }) => text.includes(undo));
  return (
    place >= 0 &&
    (isAlsoLater ||
      !between.some((each) => !isAssignment(parts(each)[0]) && undoing([each], context)[0] === undo))
  );
}

/** Backtracking: after a recursive call, takes back the choices that were made for it and still stand. */
export function* undoEdits(context: EditContext): Generator<Edit> {
  const { outline, scope, labels } = context;
  // Where the rules fix each step, there is no choice to undo.
  if (labels.length > 0) return;
  yield* filledBlanks(context);
  const calls = outline.recursiveCalls(scope);
  const direct = new Set(calls.map(statementOf));
  // A choice can also be made for all the calls of a loop or an `if`.
  const holders = scope.nodes.filter(
    (node) => isBlock(node.parent) && calls.some((call) => contains(node, call)),
  );
  for (const statement of new Set([...direct, ...holders])) {
    const siblings = isBlock(statement.parent) ? parts(statement.parent) : [];
    const before = siblings.filter(({ end }) => end <= statement.start);
    const notUndone = before
      .map(({ line }, index) => ({ line, undo: undoing(before.slice(index), context) }))
      .filter(
        ({ undo: [text] }, index) => text && !isUndoneIn(siblings.slice(index + 1), text, statement, context),
      );
    if (!notUndone[0]) {
      yield* clearedCells(statement, before, context);
      continue;
    }
    const isCounterStep = (text: string): boolean =>
      /\+\+|--/.test(text) || (/^\w+ [-+]= \d/.test(text) && !isInLoop(statement));
    const added = notUndone.toReversed().flatMap(({ undo }) => undo.map((text) => ended(outline, text)));
    const [undo, attempt] = [notUndone.at(-1), neighbourOf(statement, 1)];
    const [target] = undo?.undo[0]?.split(/ [-+]?= /) ?? [];
    // A statement that sets the same place just after the call was meant to be the undo.
    const isLast = !calls.some(({ start }) => start >= statement.end && start < (statement.parent?.end ?? 0));
    if (
      undo &&
      attempt &&
      isLast &&
      parts(attempt).some((each) => isAssignment(each) && targetOf(each)?.text === target)
    ) {
      yield {
        ...rewrite(attempt, "statement", ended(outline, undo.undo.join("; "))),
        cause: { topic: "wrongUndo", choice: undo.line },
        extraCost: -3,
      };
      continue;
    }
    // A second name for the list shows that a copy was meant, and no undo.
    const isAlias = scope.variables.some(
      ({ name, node }) =>
        target?.startsWith(`${name}[`) &&
        isAssignment(node.parent) &&
        isName(assignedBy(node.parent ?? node)) &&
        !scope.parameters.some((each) => each.name === name),
    );
    yield {
      operator: "statement",
      node: statementOf(calls.find((call) => contains(statement, call)) ?? statement),
      changes: beside(outline, statement, "after", added.join("\n")),
      cause: { topic: "missingUndo", choice: notUndone[0].line },
      // A counter that is moved on before a call is as often meant to stay so.
      ...(direct.has(statement) && !added.every(isCounterStep) && !isAlias
        ? { likely: true }
        : { extraCost: -1.5 }),
    };
  }
}
