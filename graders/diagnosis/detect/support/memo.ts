import {
  calleeOf,
  conditionOf,
  isAssignment,
  isBranch,
  isCall,
  isReturn,
  isSubscript,
  namesIn,
  receiverOf,
  targetOf,
} from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";

/** The name of the table that a statement stores something in, as `memo[key] = …` and `memo.set(key, …)` do. */
export function storesIn(node: SyntaxNode): string | undefined {
  if (isCall(node) && /^(set|put)$/.test(calleeOf(node))) return namesIn(receiverOf(node))[0];
  return isAssignment(node) && isSubscript(targetOf(node)) ? namesIn(targetOf(node))[0] : undefined;
}

/** The table that a function stores something in, and also tests before it goes on. */
export function memoOf({ nodes }: Scope): string | undefined {
  const tested = nodes.filter(isBranch).flatMap((branch) => namesIn(conditionOf(branch)));
  return nodes.map(storesIn).find((name) => name !== undefined && tested.includes(name));
}

/** The memo, if the function returns what it finds there. A grid that is marked and tested looks like a memo too. */
export function answerTableOf(scope: Scope): string | undefined {
  const memo = memoOf(scope);
  return scope.nodes.some((node) => isReturn(node) && namesIn(node)[0] === memo) ? memo : undefined;
}
