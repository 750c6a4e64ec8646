import { isReturn } from "../../../syntax/constructs.ts";
import type { Outline } from "../../../syntax/outline.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import type { Call } from "../../../tracing/call-tree.ts";

/** The `return` on the line at which a call ended. */
export function exitOf(call: Call, outline: Outline): SyntaxNode | undefined {
  const at = call.returnLine ?? 0;
  return outline
    .scopeFor(call)
    ?.nodes.findLast((node) => isReturn(node) && node.line <= at && at <= node.endLine);
}
