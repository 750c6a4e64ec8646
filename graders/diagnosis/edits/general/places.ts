import { beside } from "../../../syntax/changes.ts";
import {
  isBlock,
  isExpressionStatement,
  isFunction,
  isReturn,
  neighbourOf,
} from "../../../syntax/constructs.ts";
import { type SyntaxNode, within } from "../../../syntax/tree.ts";
import type { Cause } from "../../wording/catalogue.ts";
import type { TracedContext } from "../context.ts";
import type { Edit } from "../edit.ts";

/* The places in a function where a statement may be missing. */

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
export function blockOf({ line, endLine }: SyntaxNode): { block?: number } {
  return endLine > line ? { block: line } : {};
}

export function endsBlock(statement: SyntaxNode): boolean {
  return !neighbourOf(statement, 1) && !/^(return|break|continue)\b/.test(statement.text);
}
