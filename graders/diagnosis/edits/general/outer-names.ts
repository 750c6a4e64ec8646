import { groupBy } from "../../../model/group-by.ts";
import { replaced } from "../../../syntax/changes.ts";
import { argumentsOf, isName, statementOf } from "../../../syntax/constructs.ts";
import { contains } from "../../../syntax/tree.ts";
import { owns } from "../../../syntax/variables.ts";
import type { Edit } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";

/** An inner function that names the values which started it, where its own parameters are meant. */
export function* outerForInner({ context: { outline, scope } }: Ingredients): Generator<Edit> {
  const start = outline.callsTo(scope).find((node) => !contains(scope.node, node));
  if (!start || !contains(outline.scopeOf(start).body, scope.node)) return;
  const given = argumentsOf(start).map(({ text }) => text);
  const uses = scope.nodes.filter(
    (node) => isName(node) && given.includes(node.text) && !owns(scope, node.text, outline),
  );
  // A single use has an edit of its own.
  for (const [first, ...others] of groupBy(uses, statementOf).values())
    if (first && others.length > 0)
      yield {
        operator: "variable",
        node: first,
        changes: [first, ...others].map((use) =>
          replaced(use, scope.parameters[given.indexOf(use.text)]?.name ?? use.text),
        ),
        extraCost: -0.5,
      };
}
