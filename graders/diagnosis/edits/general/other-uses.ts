import { ended } from "../../../syntax/changes.ts";
import {
  assignedBy,
  isAssignment,
  isExpressionStatement,
  isReturn,
  operatorOf,
  statementOf,
  targetOf,
} from "../../../syntax/constructs.ts";
import { parts } from "../../../syntax/tree.ts";
import { owns } from "../../../syntax/variables.ts";
import { type Edit, rewrite } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";

/** A value that is returned where it should be added to a total, or stored where it should be returned. */
export function* otherUses(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = ingredients.context;
  const lastReturned = parts(scope.nodes.findLast(isReturn))[0];
  for (const { node, sort } of ingredients.slots) {
    const [statement, { parent }] = [statementOf(node), node];
    if (!parent || !sort || sort !== resultSort || statement.parent === scope.body) continue;
    const isStored = isAssignment(parent) && assignedBy(parent) === node && operatorOf(parent)?.text === "=";
    if (isStored && isExpressionStatement(statement))
      yield {
        ...rewrite(statement, "supply", ended(outline, `return ${node.text}`)),
        cause: { topic: "storedNotReturned" },
        extraCost: targetOf(parent)?.text === lastReturned?.text ? 0.2 : 1,
      };
    const total = ingredients.at(node, sort).find(({ text }) => text === lastReturned?.text);
    if (!isReturn(parent) || !total || total.text === node.text || !/^(number|string|list)$/.test(sort))
      continue;
    if (!owns(scope, total.text, outline)) continue;
    yield {
      ...rewrite(statement, "supply", ended(outline, `${total.text} += ${node.text}`)),
      cause: { topic: "returnsOnePart", name: total.text },
      extraCost: -0.5,
    };
    for (const name of sort === "number" ? (["max", "min"] as const) : [])
      yield {
        ...rewrite(
          statement,
          "supply",
          ended(outline, `${total.text} = ${outline.syntax.math(name, total.text, node.text)}`),
        ),
        cause: { topic: "returnsOnePart", name: total.text },
        extraCost: -0.3,
      };
  }
}
