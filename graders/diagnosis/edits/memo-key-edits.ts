import { replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  isBinary,
  isCall,
  isSubscript,
  isTarget,
  namesIn,
  operatorOf,
  positionIn,
} from "../../syntax/constructs.ts";
import type { Variable } from "../../syntax/outline.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import { usesOf } from "../../syntax/variables.ts";
import { answerTableOf } from "../detect/support/memo.ts";
import type { TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";

/** A memo whose key does not tell all the problems apart. */
export function* memoKeyEdits({ outline, scope, sortOf }: TracedContext): Generator<Edit> {
  const memo = answerTableOf(scope);
  if (!memo || scope.parameters.length < 2) return;
  const calls = outline.selfCalls(scope);
  // What stays the same throughout a recursion belongs in the key only if nothing can give the memo a fresh start.
  const canRestart =
    scope.parameters.some(({ name }) => name === memo) ||
    outline.functions.some((each) => each !== scope && outline.reach(each).has(scope));
  const isStepped = (name: string): boolean => usesOf(name, scope.body).some(isTarget);
  const names = scope.parameters
    .filter(
      ({ name }, index) =>
        !canRestart || isStepped(name) || calls.some((call) => argumentsOf(call)[index]?.text !== name),
    )
    .map(({ name }) => name)
    .filter((name) => name !== memo);
  const numbers = names.filter((name) => sortOf(name) === "number");
  const hasTextKeys = /<String,/.test(sortOf(memo) ?? "");
  const key = hasTextKeys
    ? `"" + ${names.join(' + "," + ')}`
    : (outline.syntax.keyOf?.(names) ?? (numbers.length === 2 && numbers.join(" * 1000 + ")));
  if (!key) return;
  const keyIn = (node: SyntaxNode): SyntaxNode | undefined => {
    const [left, right] = parts(node);
    if (isSubscript(node) && left?.text === memo && parts(node).length === 2) return positionIn(node);
    if (/^(not )?in$/.test(operatorOf(node)?.text ?? "") && right?.text === memo) return left;
    const isLookUp =
      isCall(node) &&
      /^(has|get|set|put|count|find|containsKey)$/.test(calleeOf(node)) &&
      namesIn(node)[0] === memo;
    return isLookUp ? argumentsOf(node)[0] : undefined;
  };
  const keys = scope.nodes.flatMap((node) => keyIn(node) ?? []);
  const named = scope.variables.slice(scope.parameters.length).find(({ name }) => name === keys[0]?.text);
  const made = named?.node.parent && assignedBy(named.node.parent);
  const [node] = made ? [made] : keys;
  const isLeftOut = ({ name }: Variable, index: number): boolean =>
    name !== memo &&
    !namesIn(node).includes(name) &&
    (isStepped(name) || calls.some((call) => isBinary(argumentsOf(call)[index])));
  // A table with a row for each value of one parameter has its other key further on.
  const isWholeKey = !keys.some((each) => isSubscript(each.parent?.parent));
  // In `memo[i, j]` the key is no one node.
  const isSplit = scope.nodes.some((each) => isSubscript(each) && parts(each).length > 2);
  // Where the key holds all that changes, a new one would pass only by mending a use that differs from the others.
  const isNarrow = scope.parameters.some(isLeftOut);
  const hidesSlip = !isNarrow && !made && keys.some(({ text }) => text !== node?.text);
  if (node && !isSplit && !hidesSlip)
    yield {
      ...(isWholeKey && isNarrow && { likely: true }),
      operator: "value",
      node,
      changes: (made ? [made] : keys).map((each) => replaced(each, key)),
      cause: { topic: "narrowKey", code: node.text, memo },
      extraCost: -1.5,
    };
}
