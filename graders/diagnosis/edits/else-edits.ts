import { inserted, replaced } from "../../syntax/changes.ts";
import { isBlock, isReturn, neighbourOf, plainElseOf } from "../../syntax/constructs.ts";
import { closest, field, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";
import type { Edit } from "./edit.ts";

/* An `else` that is missing between two `if`s, or that keeps one of them from running. */

/** Whether it is the first `if` of a chain, or one of its `else if`s. */
function isLinkOf(first: SyntaxNode | undefined, node: SyntaxNode): boolean {
  return node.type === "if_statement" && closest(node, (each) => each === first || isBlock(each)) === first;
}

/** Two `if`s in a row, where the second must run only if the first did not. */
export function* elseEdits({ outline, scope }: EditContext): Generator<Edit> {
  for (const node of scope.nodes.filter(({ type }) => type === "if_statement")) {
    const before = neighbourOf(node, -1);
    const isClosed = within(before).some((each) => isLinkOf(before, each) && plainElseOf(each));
    if (before?.type !== "if_statement" || isClosed || within(before).some(isReturn)) continue;
    const changes = [inserted(node.start, outline.syntax.statementEnd === "" ? "el" : "else ")];
    yield {
      operator: "word",
      node,
      changes,
      cause: { topic: "missingElse", line: before.line },
      extraCost: 0.5,
    };
  }
}

/** An `else`, or the last `else if` of a chain, where it must run after the branch above it too. */
export function* needlessElseEdits({ outline, scope }: EditContext): Generator<Edit> {
  for (const node of scope.nodes.filter(({ type }) => type === "if_statement")) {
    const [taken, otherwise] = [field(node, "consequence"), field(node, "alternative")];
    const keyword = within(node).find(({ start, named }) => !named && start >= (taken?.end ?? node.end));
    // Where indentation makes the blocks, a plain `else` cannot simply go.
    const canGo = keyword?.text === "elif" || (otherwise !== undefined && outline.syntax.statementEnd !== "");
    if (!keyword || !canGo || !isBlock(node.parent) || within(taken).some(isReturn)) continue;
    yield {
      operator: "word",
      node: keyword,
      changes: [replaced(keyword, keyword.text === "elif" ? "if" : "")],
      cause: { topic: "needlessElse", line: node.line },
      extraCost: 0.5,
    };
  }
}
