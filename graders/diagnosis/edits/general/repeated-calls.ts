import { groupBy } from "../../../model/group-by.ts";
import { beside, changedText, replaced } from "../../../syntax/changes.ts";
import { isBlock, isCall, isExpressionStatement, isLoop, statementOf } from "../../../syntax/constructs.ts";
import { contains, field } from "../../../syntax/tree.ts";
import { unusedName } from "../context.ts";
import type { Edit } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";

/** A call that is written twice for one result, although the first has used up what the second needs. */
export function* repeatedCalls({ context: { outline, scope, resultSort } }: Ingredients): Generator<Edit> {
  // The type of what is read is not known, so only a language that declares none gets that edit.
  const reads = scope.nodes.filter(
    (node) => isCall(node) && /^(input\(\)|\w+\.(pop|shift)\(0?\))$/.test(node.text),
  );
  const calls = [
    ...(resultSort ? outline.recursiveCalls(scope) : []),
    ...(outline.syntax.typed ? [] : reads),
  ];
  const name = unusedName("inner", { outline });
  const used = calls.filter((call) => !isExpressionStatement(call.parent));
  for (const [first, ...later] of groupBy(used, ({ text }) => text).values()) {
    const [second] = later;
    const statement = first && statementOf(first);
    if (!first || !second || !statement || !isBlock(statement.parent) || isLoop(statement)) continue;
    if (!later.every((call) => contains(statement.parent ?? undefined, call))) continue;
    const type = (field(scope.node, "type")?.text ?? "") + (resultSort?.endsWith("*") ? "*" : "");
    const lead = beside(outline, statement, "before", outline.syntax.declare(name, first.text, type))[0]
      ?.text;
    const [inside, after] = [true, false].map((wanted) =>
      [first, ...later]
        .filter((call) => contains(statement, call) === wanted)
        .map((call) => replaced(call, name)),
    );
    yield {
      operator: "word",
      node: second,
      changes: [replaced(statement, lead + changedText(statement, inside ?? [])), ...(after ?? [])],
      cause: { topic: "calledTwice", code: first.text, first: first.line },
      extraCost: 0.5,
    };
  }
}
