import { beside, ended, removed, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isBinary,
  isBlock,
  isCall,
  isExpressionStatement,
  isName,
  isReturn,
  isStaticDeclaration,
  isSubscript,
  namesIn,
  neighbourOf,
  operatorOf,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import type { Variable } from "../../syntax/outline.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged, owns } from "../../syntax/variables.ts";
import { memoOf } from "../detect/support/memo.ts";
import { type TracedContext, usesFractions, visibleVariables } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { sortOfNode } from "./sorts.ts";

function assignmentIn(statement: SyntaxNode | undefined): SyntaxNode | undefined {
  return isExpressionStatement(statement) ? parts(statement).find(isAssignment) : undefined;
}

/** `a = b` and then `b = a`, or any other use of a value in the statement after the one that replaced it. */
function* overwrittenValues(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  for (const statement of scope.nodes.filter(({ parent }) => isBlock(parent))) {
    const [first, second] = [statement, neighbourOf(statement, 1)].map(assignmentIn);
    const target = first && targetOf(first);
    if (!first || !second || !target) continue;
    const uses = within(assignedBy(second)).filter(
      ({ text, type }) => text === target.text && type === target.type,
    );
    const sort = sortOfNode(target, context);
    const isTypeKnown = !outline.syntax.typed || sort === "number" || sort === "char";
    if (uses.length === 0 || !isTypeKnown || targetOf(second)?.text === target.text) continue;
    const type = sort === "char" ? sort : usesFractions(context) ? "double" : "int";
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

/** A variable of the file, or a static one, that each call uses as if it were its own. */
function* sharedScratch(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const [start] = isBlock(scope.body) ? parts(scope.body) : [];
  if (!start || outline.recursiveCalls(scope).length === 0) return;
  const firstUses = scope.nodes.filter(
    (node, _, nodes) =>
      isName(node) && nodes.find((other) => isName(other) && other.text === node.text) === node,
  );
  const scratch = firstUses.flatMap((use) => {
    const outer = outline.top.variables.find(({ name }) => name === use.text);
    const sign = use.parent && operatorOf(use.parent)?.text;
    // `scanf` is given `&x`, and a stream reads with `>> x`.
    const isSet =
      (sign === "=" && isChanged(use)) ||
      (sign === "&" && !isBinary(use.parent)) ||
      (sign === ">>" && use.field === "right");
    const isPlain = !outline.syntax.typed || /^(number|char)$/.test(context.sortOf(use.text) ?? "");
    return outer && isSet && isPlain && !owns(scope, use.text, outline) ? { use, outer } : [];
  });
  const declared = scratch.map(({ outer }) => outline.syntax.declare(outer.name, "0", outer.type ?? ""));
  const [first] = scratch;
  if (first && !outline.syntax.assignmentDeclares)
    yield {
      operator: "word",
      node: first.use,
      changes: beside(outline, start, "before", declared.join("\n")),
      cause: { topic: "sharedScratch", name: first.use.text, at: first.outer.node.line },
      likely: true,
    };
  for (const statement of scope.nodes.filter(isStaticDeclaration))
    yield {
      operator: "word",
      node: statement,
      changes: [{ start: statement.start, end: statement.start + "static ".length, text: "" }],
      cause: { topic: "staticLocal" },
    };
}

/** `global left`, in a function that calls itself and sets `left` afresh in each call. */
function* needlessSharing({ outline, scope }: TracedContext): Generator<Edit> {
  if (outline.recursiveCalls(scope).length === 0) return;
  for (const statement of scope.nodes.filter(({ type }) => /^(global|nonlocal)_/.test(type))) {
    const isScratch = (name: string): boolean => {
      const [first, ...later] = scope.nodes.filter(
        (node) =>
          isName(node) && node.text === name && node.field !== "attribute" && node.start > statement.end,
      );
      const store = first?.parent;
      const isReplaced =
        !!store && isAssignment(store) && operatorOf(store)?.text === "=" && targetOf(store) === first;
      return isReplaced && !later.some((use) => contains(store, use));
    };
    const [name] = namesIn(statement).filter(isScratch);
    const kept = namesIn(statement).filter((each) => !isScratch(each));
    const text = `${statement.children[0]?.text} ${kept.join(", ")}`;
    if (name)
      yield {
        operator: "word",
        node: statement,
        changes: kept.length > 0 ? [replaced(statement, text)] : removed(outline, statement),
        cause: { topic: "declaredShared", name },
        likely: true,
      };
  }
}

/** A whole-number variable that is given a fraction. */
function* narrowTypes(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  if (
    !outline.hasPitfall("silentRounding") ||
    !outline.nodes.some(({ text }) => /^(float|double)$/.test(text))
  )
    return;
  for (const declaration of scope.nodes.filter(({ type }) => type === "declaration")) {
    const type = field(declaration, "type");
    const name = namesIn(declaration)[0] ?? "";
    // Neither `%` nor a position in a list compiles with a fraction.
    const needsWhole = scope.nodes.some(
      (node) => (isSubscript(node) || operatorOf(node)?.text === "%") && namesIn(node).includes(name),
    );
    const isSingle = declaration.children.filter((child) => child.field === "declarator").length === 1;
    if (
      type &&
      /^(int|long|long long)$/.test(type.text) &&
      isSingle &&
      !needsWhole &&
      isBlock(declaration.parent)
    )
      yield { ...rewrite(type, "word", "double"), cause: { topic: "cutFraction", name, type: type.text } };
  }
}

/** A memo whose key does not tell all the problems apart. */
function* memoKeys({ outline, scope }: TracedContext): Generator<Edit> {
  const memo = memoOf(scope);
  const key = outline.syntax.keyOf?.(
    scope.parameters.map(({ name }) => name).filter((name) => name !== memo),
  );
  if (!memo || !key || scope.parameters.length < 2) return;
  const keyIn = (node: SyntaxNode): SyntaxNode | undefined => {
    const [left, right] = parts(node);
    if (isSubscript(node) && left?.text === memo) return right;
    if (/^(not )?in$/.test(operatorOf(node)?.text ?? "") && right?.text === memo) return left;
    const isLookUp = isCall(node) && /^(has|get|set)$/.test(calleeOf(node)) && namesIn(node)[0] === memo;
    return isLookUp ? argumentsOf(node)[0] : undefined;
  };
  const keys = scope.nodes.flatMap((node) => keyIn(node) ?? []);
  const named = scope.variables.slice(scope.parameters.length).find(({ name }) => name === keys[0]?.text);
  const made = named?.node.parent && assignedBy(named.node.parent);
  const [node] = made ? [made] : keys;
  const calls = outline.recursiveCalls(scope).filter((call) => outline.callee(call) === scope);
  const isLeftOut = ({ name }: Variable, index: number): boolean =>
    !namesIn(node).includes(name) && calls.some((call) => isBinary(argumentsOf(call)[index]));
  // A table with a row for each value of one parameter has its other key further on.
  const isWholeKey = !keys.some((each) => isSubscript(each.parent?.parent));
  if (node)
    yield {
      ...(isWholeKey && scope.parameters.some(isLeftOut) && { likely: true }),
      operator: "value",
      node,
      changes: (made ? [made] : keys).map((each) => replaced(each, key)),
      cause: { topic: "narrowKey", code: node.text, memo },
      extraCost: -1.5,
    };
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

/** The edits for a variable that does not hold what the code expects of it. */
export function* variableEdits(context: TracedContext): Generator<Edit> {
  for (const edits of [
    overwrittenValues,
    sharedScratch,
    needlessSharing,
    narrowTypes,
    memoKeys,
    lastingChanges,
    missingAdvances,
    unusedValues,
  ])
    yield* edits(context);
}
