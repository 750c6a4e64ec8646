import { beside, ended, removed, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  conditionOf,
  isAssignment,
  isBlock,
  isBranch,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  namesIn,
  neighbourOf,
  operatorOf,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { isMember } from "../../syntax/operators.ts";
import { contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged } from "../../syntax/variables.ts";
import { type TracedContext, usesFractions } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { isLiteral } from "./general/slots.ts";
import { visibleVariables } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

function assignmentIn(statement: SyntaxNode | undefined): SyntaxNode | undefined {
  return isExpressionStatement(statement) ? parts(statement).find(isAssignment) : undefined;
}

/** `a = b` and then `b = a`, or any other use of a value in the statement after the one that replaced it. */
function* overwrittenValues(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  for (const statement of scope.nodes.filter(({ parent }) => isBlock(parent))) {
    const [first, next] = [assignmentIn(statement), neighbourOf(statement, 1)];
    const target = first && targetOf(first);
    // A link that has just been turned round no longer leads to the rest of the list.
    const second =
      assignmentIn(next) ?? (isMember(target) && !isBranch(next) && !isLoop(next) ? next : undefined);
    if (!first || !second || !target) continue;
    const uses = within(isAssignment(second) ? assignedBy(second) : second).filter(
      ({ text, type }) => text === target.text && type === target.type,
    );
    const sort = sortOfNode(target, context);
    const isTypeKnown = !outline.syntax.typed || /^(number|char|\w+Node\*?)$/.test(sort ?? "");
    // A total that has just grown is meant to be used as it now is.
    if (operatorOf(first)?.text !== "=") continue;
    if (uses.length === 0 || !isTypeKnown || targetOf(second)?.text === target.text) continue;
    const type = sort && sort !== "number" ? sort : usesFractions(context) ? "double" : "int";
    yield {
      operator: "word",
      node: second,
      changes: [
        ...beside(outline, statement, "before", outline.syntax.declare("before", target.text, type)),
        ...uses.map((use) => replaced(use, "before")),
      ],
      cause: { topic: "overwritten", code: target.text, at: statement.line },
      ...(assignedBy(first)?.text === targetOf(second)?.text && { likely: true }),
    };
  }
}

/** A cell that is read while it holds a mark, although its own value has been saved. */
function* markedCells({ scope }: TracedContext): Generator<Edit> {
  const stores = scope.nodes.filter(isAssignment);
  for (const mark of stores.filter((each) => isSubscript(targetOf(each)))) {
    const code = targetOf(mark)?.text ?? "";
    const saved = stores.find((each) => each.end < mark.start && assignedBy(each)?.text === code);
    const until = stores.find((each) => each.start > mark.end && targetOf(each)?.text === code)?.start;
    const uses = scope.nodes.filter(
      ({ text, start }) => text === code && start > mark.end && start < (until ?? scope.body.end),
    );
    for (const use of saved && isLiteral(assignedBy(mark) ?? mark) ? uses : [])
      yield {
        ...rewrite(use, "word", namesIn(saved)[0] ?? ""),
        cause: { topic: "overwritten", code, at: mark.line },
        extraCost: -1,
      };
  }
}

/** A variable that is changed for one call, and stays changed for the next. */
function* lastingChanges({ outline, scope }: TracedContext): Generator<Edit> {
  const calls = outline.recursiveCalls(scope);
  for (const statement of scope.nodes.filter(({ parent }) => isBlock(parent))) {
    const [change, next] = [assignmentIn(statement), neighbourOf(statement, 1)];
    const call = calls.find((each) => contains(next, each));
    const [target, value] = change ? [targetOf(change), assignedBy(change)] : [];
    const passed = call && argumentsOf(call).find(({ text }) => text === target?.text);
    if (!change || !passed || !value) continue;
    const sign = operatorOf(change)?.text.slice(0, -1);
    yield {
      operator: "word",
      node: statement,
      changes: [
        ...removed(outline, statement),
        replaced(passed, sign ? `${passed.text} ${sign} ${value.text}` : value.text),
      ],
      cause: { topic: "lastingChange", name: passed.text, call: passed.line },
    };
  }
}

/** A position or a counter that nothing moves on. */
function* missingAdvances(context: TracedContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  const calls = outline.recursiveCalls(scope);
  const isStill = (name: string, holder: SyntaxNode): boolean =>
    !within(holder).some((use) => isName(use) && use.text === name && isChanged(use));
  const movable = visibleVariables(context)
    .filter(
      (variable) =>
        sortOf(variable.name) === "number" &&
        !/\b(const|final)\b/.test(statementOf(variable.node).children[0]?.text ?? ""),
    )
    .map(({ name }) => name);
  for (const statement of scope.nodes.filter((node) => isExpressionStatement(node) && isBlock(node.parent))) {
    const block = statement.parent ?? statement;
    // There the recursion does the moving on.
    if (block.parent?.type === "while_statement" && calls.some((call) => contains(block, call))) continue;
    const loop =
      block.parent?.type === "while_statement" && parts(block).at(-1) === statement
        ? block.parent
        : undefined;
    const positions = within(statement)
      .filter(isSubscript)
      .flatMap((node) => namesIn(parts(node)[1]));
    const isOwn = (name: string): boolean => scope.parameters.some((each) => each.name === name);
    const names = [...positions.filter((name) => !isOwn(name)), ...namesIn(loop && conditionOf(loop))];
    const isCounted = (name: string): boolean =>
      scope.nodes.some((node) => node.type.startsWith("for_") && namesIn(node)[0] === name);
    for (const name of new Set(
      names.filter((each) => movable.includes(each) && isStill(each, block) && !isCounted(each)),
    ))
      for (const sign of loop ? ["+", "-"] : ["+"])
        yield {
          operator: "statement",
          node: statement,
          changes: beside(outline, statement, "after", ended(outline, `${name} ${sign}= 1`)),
          cause: { topic: "missingAdvance", name },
          extraCost: -2,
        };
  }
}

/** A value that is worked out and stored, and that nothing then reads. */
function* unusedValues(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort, sortOf } = context;
  const { or = "||", and = "&&" } = outline.syntax.logic ?? {};
  const all = namesIn(scope.body);
  const unused = scope.variables
    .slice(scope.parameters.length)
    .filter(
      ({ name, node }) => all.filter((each) => each === name).length === 1 && isAssignment(node.parent),
    );
  for (const { name, node } of unused) {
    if (outline.syntax.typed && sortOf(name) !== resultSort) continue;
    const later = scope.nodes.filter(
      (each) =>
        isReturn(each) && each.start > node.start && contains(statementOf(node).parent ?? undefined, each),
    );
    for (const value of later.flatMap((each) => parts(each).slice(0, 1))) {
      const signs = resultSort === "boolean" ? [or, and] : resultSort === "number" ? ["+", "*"] : ["+"];
      const whole = value.children.length > 1 && !isCall(value) ? `(${value.text})` : value.text;
      const texts = [
        name,
        ...signs.map((sign) => `${whole} ${sign} ${name}`),
        ...(resultSort === "number"
          ? (["max", "min"] as const).map((each) => outline.syntax.math(each, value.text, name))
          : [`${name} + ${whole}`]),
      ];
      for (const text of outline.syntax.typed && !/^(number|boolean|string)$/.test(resultSort ?? "")
        ? [name]
        : texts)
        yield {
          ...rewrite(value, "value", text),
          cause: { topic: "unusedValue", name, at: node.line },
          extraCost: -1,
        };
    }
  }
}

/** The edits for a variable that is changed too soon, for too long, never or in vain. */
export function* variableEdits(context: TracedContext): Generator<Edit> {
  for (const edits of [overwrittenValues, markedCells, lastingChanges, missingAdvances, unusedValues])
    yield* edits(context);
}
