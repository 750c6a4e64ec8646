import { beside, ended, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  isAssignment,
  isBlock,
  isBranch,
  isCall,
  isExpressionStatement,
  isFunction,
  isName,
  isReturn,
  isStaticDeclaration,
  isValueReturn,
  isYield,
  linkGivenTo,
  namesIn,
  neighbourOf,
  prints,
  receiverOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { isMember } from "../../syntax/operators.ts";
import type { Outline, Scope } from "../../syntax/outline.ts";
import { closest, contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { accessFrom, isChanged, owns } from "../../syntax/variables.ts";
import { type EditContext, localsAt, truthValues } from "./context.ts";
import type { Edit } from "./edit.ts";
import { isNode } from "./shapes.ts";
import { declaredResult } from "./sorts.ts";

const operator = "statement";
/** Methods that make a new text or list, and leave the old one as it was. */
const leavesReceiver =
  /^(concat|lower|upper|[lr]?strip|replace(All|First)?|slice|substr(ing)?|trim|repeat|capitalize|swapcase|title|removeprefix|toSorted|toReversed|to(Lower|Upper)Case|filter|map)$/;

/** Functions that make a new value from the one that they are given. */
const leavesArgument = /^(abs|floor|round|int|str|sorted|list|Number|String|parseInt)$/;

/** Whether a call of the function is of use only for its result: it prints nothing, and changes only what it made. */
function hasNoEffect(start: Scope, outline: Outline): boolean {
  return [...outline.reach(start)].every((scope) => {
    const isMadeHere = (name: string): boolean =>
      scope.variables
        .slice(scope.parameters.length)
        .some(
          ({ node }) =>
            node.text === name && /^(new |[[{"\d])/.test(assignedBy(node.parent ?? node)?.text ?? ""),
        );
    const isOwnChange = (use: SyntaxNode): boolean =>
      owns(scope, use.text, outline) && (accessFrom(use) === use || isMadeHere(use.text));
    return (
      !prints(scope.body) &&
      !scope.nodes.some(isStaticDeclaration) &&
      scope.nodes.every((node) => !isName(node) || !isChanged(node) || isOwnChange(node))
    );
  });
}

/** A text by itself describes the code around it, unless it is all that an `if` holds. */
function isRemark(statement: SyntaxNode): boolean {
  const [value] = parts(statement);
  const isWholeBranch = isBranch(statement.parent?.parent) && parts(statement.parent).length === 1;
  return value?.type === "string" && (!isWholeBranch || /^("""|''')/.test(value.text));
}

/** Whether running the code changes nothing, so that only its value can be of use. */
function isOnlyValue(code: SyntaxNode): boolean {
  const acts = (node: SyntaxNode): boolean =>
    isCall(node) ||
    isAssignment(node) ||
    isYield(node) ||
    /^(update|new|await|delete|ellipsis|named)/.test(node.type);
  return !within(code).some(acts) && !/^delete\b|<<|>>/.test(code.text);
}

/** A value that a statement works out and then drops. */
export function* keepingEdits(
  statement: SyntaxNode,
  { outline, scope, sortOf }: EditContext,
  recursiveCalls: SyntaxNode[],
  returnsValue: boolean,
): Generator<Edit> {
  const [value] = parts(statement);
  if (!value || isAssignment(value) || value.type === "update_expression" || isRemark(statement)) return;
  // What `main` returns is no answer.
  const givesResult =
    scope.name !== "main" && scope.nodes.some((node) => isYield(node) || isValueReturn(node));
  // A function that hands back the node that it was given is meant to change that node.
  const worksInPlace = scope.nodes
    .filter(isReturn)
    .some((exit) =>
      scope.parameters.some(({ name }) => name === parts(exit)[0]?.text && isNode(name, { scope })),
    );
  // So is one that hands back a total which all its calls share.
  const returnsStatic = scope.nodes.some(
    (node) =>
      isStaticDeclaration(node) && parts(scope.nodes.findLast(isReturn))[0]?.text === namesIn(node)[0],
  );
  const isMapped = /^(map|filter|some|every|reduce|flatMap)$/.test(
    calleeOf(scope.node.parent?.parent ?? scope.node),
  );
  const isPointless =
    givesResult && !worksInPlace && recursiveCalls.includes(value) && hasNoEffect(scope, outline);
  const dropped = (text: string): Edit => ({
    operator,
    node: statement,
    changes: [replaced(value, text)],
    cause: { topic: "droppedResult" },
    ...((!isCall(value) || (givesResult && !returnsStatic) || isMapped) &&
      !isYield(value) && { likely: true }),
    ...(isPointless && { certain: true }),
  });
  const recurses = recursiveCalls.some((call) => contains(statement, call));
  const { lists } = outline.syntax;
  if (lists && scope.nodes.some(isYield)) {
    const passOn = lists.yieldAll;
    const call = recursiveCalls.find((each) => contains(statement, each));
    if (call && !value.text.startsWith(passOn)) yield { ...dropped(`${passOn} ${call.text}`), likely: true };
    return;
  }
  const holder = receiverOf(value);
  const [passed] = isCall(value) ? argumentsOf(value) : [];
  const source = leavesReceiver.test(calleeOf(value))
    ? holder
    : leavesArgument.test(calleeOf(value)) && passed;
  // A typed language's `replace` can work in place, and a conversion in a `try` is there to see whether it fails.
  const mayBeMeant =
    argumentsOf(value).some(isFunction) ||
    closest(statement, ({ type }) => type === "try_statement") ||
    (outline.syntax.typed && calleeOf(value).startsWith("replace"));
  if (source && !outline.callee(value) && !mayBeMeant)
    yield { ...dropped(`${source.text} = ${value.text}`), likely: true, certain: true };
  else if (holder && leavesReceiver.test(calleeOf(value))) yield dropped(`${holder.text} = ${value.text}`);
  if (lists && holder && recurses && /^(push|append)$/.test(calleeOf(value)))
    yield {
      ...dropped(`${holder.text}.${lists.extend(passed?.text ?? "")}`),
      cause: { topic: "nestedList", name: holder.text },
    };
  const following = neighbourOf(closest(statement, isBranch) ?? statement, 1);
  const isLast =
    scope.name !== "main" &&
    (!isBlock(statement.parent) ||
      parts(statement.parent).findLast((each) => !isFunction(each)) === statement);
  const isVoid = outline.syntax.typed && !declaredResult(scope);
  const isResultUsed =
    returnsValue || outline.callsTo(scope).some((node) => !isExpressionStatement(node.parent));
  if (isLast && prints(value) && passed && !isVoid && isResultUsed) {
    const shown = argumentsOf(value).at(-1)?.text;
    yield { ...dropped(`return ${shown}`), cause: { topic: "printedNotReturned" } };
  } else if ((isLast || (recurses && givesResult && isReturn(neighbourOf(statement, 1)))) && !prints(value))
    yield {
      ...dropped(`return ${value.text}`),
      ...(isResultUsed && isOnlyValue(value) && { certain: true }),
      ...(outline.syntax.strictTypes &&
        !declaredResult(scope) && { changes: beside(outline, statement, "after", ended(outline, "return")) }),
      // With no result to hand on, the `return` only keeps the function from going on.
      ...(!givesResult &&
        recurses &&
        following && { node: following, cause: { topic: "runsInEveryCall", call: statement.line } }),
    };
  const callee = isCall(value) ? outline.callee(value) : undefined;
  if (!callee?.nodes.some(isValueReturn)) return;
  if (givesResult && (!outline.syntax.typed || /^(number|boolean)$/.test(declaredResult(scope) ?? ""))) {
    const { not, ifThen } = outline.syntax;
    const [yes, no] = truthValues({ outline, scope });
    const kept = (text: string): Edit => ({
      ...dropped(""),
      changes: [replaced(statement, text.replace("\n    ", " "))],
    });
    yield dropped(`return ${value.text}`);
    const saysYesOrNo = scope.nodes
      .filter(isReturn)
      .some((each) => [yes, no].includes(parts(each)[0]?.text ?? ""));
    if (saysYesOrNo && (!outline.syntax.strictTypes || declaredResult(callee) === "boolean"))
      yield* [kept(ifThen(value.text, `return ${yes}`)), kept(ifThen(not + value.text, `return ${no}`))];
  }
  // The call was given a link, and its result is what that link must become.
  const link = linkGivenTo(value);
  if (link && givesResult && !/^(number|boolean)$/.test(declaredResult(callee) ?? ""))
    yield {
      ...dropped(`${link.text} = ${value.text}`),
      ...(worksInPlace && { likely: undefined, extraCost: -3 }),
    };
  const linked = scope.nodes.findLast(
    (node) =>
      node.end < statement.start && assignedBy(node)?.text === passed?.text && isMember(targetOf(node)),
  );
  if (linked && givesResult) yield dropped(`${targetOf(linked)?.text} = ${value.text}`);
  const holders = [...scope.parameters, ...localsAt(statement, { outline, scope })].slice(-3).reverse();
  for (const { name } of holders) {
    const sort = sortOf(name);
    if (lists && sort !== "number" && sort !== "string")
      yield dropped(`${name} = ${lists.joined(name, value.text)}`);
    if (outline.syntax.typed && sort !== declaredResult(callee)) continue;
    yield { ...dropped(`${name} = ${value.text}`), likely: undefined, extraCost: -2 };
    const { addAll } = outline.syntax;
    if (addAll && /List</.test(sort ?? "")) yield dropped(addAll(name, value.text));
    if (outline.syntax.typed ? sort === "number" || sort === "string" : sort !== "list" && sort !== "node")
      yield { ...dropped(`${name} += ${value.text}`), likely: undefined, extraCost: -2.5 };
  }
}
