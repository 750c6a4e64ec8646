import { beside, ended, inserted, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  hasSpecialArgument,
  isAssignment,
  isBlock,
  isCall,
  isName,
  isNumber,
  isParameterList,
  isReturn,
  operatorOf,
  receiverOf,
  statementOf,
} from "../../syntax/constructs.ts";
import { isMember, signOf } from "../../syntax/operators.ts";
import { field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { sequenceOf, type TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";

/** A parameter with a default, such as a memo, that a recursive call leaves out. */
function* defaultsNotPassed(call: SyntaxNode, { outline, scope }: TracedContext): Generator<Edit> {
  const given = parts(field(call, "arguments"));
  const left = scope.parameters.slice(given.length).map(({ name }) => name);
  const [name, last] = [left.at(-1), given.at(-1)];
  const haveDefaults = scope.parameters
    .slice(given.length)
    .every(({ node }) => /default|assignment/.test(node.parent?.type ?? ""));
  if (!name || !last || !haveDefaults || hasSpecialArgument(call)) return;
  // Another call may show how the value moves on, as a depth does.
  const others = outline.recursiveCalls(scope).map((each) => argumentsOf(each).slice(given.length));
  const endings = [
    left,
    ...others.map((each) => each.map(({ text }) => text)),
    ...(left[1] ? [] : [[`${name} + 1`]]),
  ];
  for (const ending of new Set(endings.filter(({ length }) => length > 0).map((each) => each.join(", "))))
    yield {
      operator: "word",
      node: call,
      changes: [inserted(last.end, `, ${ending}`)],
      cause: { topic: "defaultNotPassed", name },
      extraCost: -1.5,
    };
}

/** A wrapper that gives its helper no value for the last parameter, where the language lets that pass. */
function* shortFirstCalls({ outline, scope }: TracedContext): Generator<Edit> {
  for (const call of outline.syntax.typed ? [] : scope.nodes.filter(isCall)) {
    const [callee, given] = [outline.callee(call), argumentsOf(call)];
    const [last, parameter] = [given.at(-1), callee?.parameters[given.length]];
    if (!callee || callee === scope || !last || !parameter || !isParameterList(parameter.node.parent))
      continue;
    for (const start of ["0", "1", '""', "[]"])
      yield {
        operator: "value",
        node: call,
        changes: [inserted(last.end, `, ${start}`)],
        cause: {
          topic: "missingArgument",
          given: given.length,
          name: callee.name,
          parameter: parameter.name,
        },
        extraCost: -1,
      };
  }
}

/** A call that leaves a parameter out, so that a default takes its place, or another function of the same name runs. */
function* skippedArguments({ outline, scope }: TracedContext): Generator<Edit> {
  const names = scope.parameters.map(({ name }) => name);
  const short = scope.nodes.filter(
    (node) => isCall(node) && calleeOf(node) === scope.name && argumentsOf(node).length === names.length - 1,
  );
  const [node] = short;
  if (!node) return;
  const { typed } = outline.syntax;
  // A last argument that is left out takes its default, which has an edit of its own.
  for (const [place, name] of [...names.entries()].slice(1, typed ? undefined : -1))
    for (const text of typed ? [name, `${name} + 1`] : [name])
      yield {
        operator: "word",
        node,
        changes: short.map((call) => inserted(argumentsOf(call)[place - 1]?.end ?? call.end, `, ${text}`)),
        cause: { topic: "skippedArgument", name },
        extraCost: -1,
      };
}

/** `f(total += x)`, which changes the caller's own variable too. */
function* changingArguments(call: SyntaxNode): Generator<Edit> {
  for (const argument of argumentsOf(call).filter(isAssignment)) {
    const [sign, [target]] = [operatorOf(argument), parts(argument)];
    if (sign && target && sign.text.length > 1)
      yield {
        operator: "word",
        node: argument,
        changes: [replaced(sign, sign.text.slice(0, -1))],
        cause: { topic: "lastingChange", name: target.text, call: call.line },
        extraCost: -1.5,
      };
  }
}

/** `f(base * base, n - 1)`, where the call's result is what must be multiplied. */
function* workInArguments(call: SyntaxNode, { scope }: TracedContext): Generator<Edit> {
  for (const [place, argument] of isReturn(call.parent) ? argumentsOf(call).entries() : []) {
    const name = scope.parameters[place]?.name ?? "";
    const [left, right] = /^[+*]$/.test(signOf(argument)) ? parts(argument) : [];
    for (const [kept, moved] of [
      [left, right],
      [right, left],
    ])
      if (kept && moved && !isNumber(moved) && !isNumber(kept))
        yield {
          operator: "combine",
          node: call,
          changes: [
            inserted(call.start, `${moved.text} ${signOf(argument)} `),
            replaced(argument, kept.text),
          ],
          extraCost: kept.text === name ? 0 : 1,
        };
  }
}

/** `return f(node.left)`, where the result belongs in that link, and the node is the answer. */
function* unlinkedResults(call: SyntaxNode, { outline }: TracedContext): Generator<Edit> {
  const exit = call.parent;
  if (!exit || !isReturn(exit)) return;
  for (const link of argumentsOf(call).filter(
    (each) => isMember(each) && /\b(left|right|next)$/.test(each.text),
  )) {
    const owner = parts(link)[0]?.text ?? "";
    const [store, back] = [ended(outline, `${link.text} = ${call.text}`), ended(outline, `return ${owner}`)];
    const [added] = beside(outline, exit, "after", back);
    const text = isBlock(exit.parent) ? store + added?.text : `{ ${store} ${back} }`;
    yield {
      operator: "combine",
      node: exit,
      changes: [replaced(exit, text)],
      cause: { topic: "unlinkedResult" },
      extraCost: -0.6,
    };
  }
}

/** An item that is taken out of a list which the caller still needs whole. */
function* consumedLists(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  for (const call of scope.nodes.filter(
    (node) => isCall(node) && /^(pop|shift|splice|remove)$/.test(calleeOf(node)),
  )) {
    const [list, statement] = [receiverOf(call), statementOf(call)];
    const copy =
      list &&
      isName(list) &&
      scope.parameters.some(({ name }) => name === list.text) &&
      sequenceOf(list.text, context)?.copy;
    if (copy && isBlock(statement.parent))
      yield {
        operator: "copy",
        node: call,
        changes: beside(outline, statement, "before", ended(outline, `${list.text} = ${copy}`)),
        cause: { topic: "consumedList", name: list.text },
        extraCost: -0.5,
      };
  }
}

/** The edits for what a recursive call is handed, and for what becomes of its result. */
export function* passingEdits(context: TracedContext): Generator<Edit> {
  const { outline, scope, labels } = context;
  const calls = outline.selfCalls(scope);
  if (labels.length > 0) return;
  yield* [...shortFirstCalls(context), ...skippedArguments(context)];
  if (calls.length === 0) return;
  for (const call of calls)
    yield* [
      ...defaultsNotPassed(call, context),
      ...changingArguments(call),
      ...workInArguments(call, context),
      ...unlinkedResults(call, context),
    ];
  yield* consumedLists(context);
}
