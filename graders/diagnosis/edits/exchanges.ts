import { exchanged, replaced } from "../../syntax/changes.ts";
import { isParameterList } from "../../syntax/constructs.ts";
import type { Variable } from "../../syntax/outline.ts";
import { closest, type SyntaxNode } from "../../syntax/tree.ts";
import { type EditContext, likeness } from "./context.ts";
import type { Edit } from "./edit.ts";
import { sortOfNode } from "./sorts.ts";

/** With more than this, there are more pairs than a search can try. */
const mostSwapped = 8;

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  const few = items.slice(0, mostSwapped);
  return few.flatMap((a, index) => few.slice(index + 1).map((b): [Item, Item] => [a, b]));
}

/** Every other order of two, or of three, of the nodes. */
export function* reorderings(nodes: SyntaxNode[], context: EditContext): Generator<Edit> {
  const kinship = (a: SyntaxNode, b: SyntaxNode): ReturnType<typeof likeness> =>
    a.text === b.text ? null : likeness(sortOfNode(a, context), sortOfNode(b, context), context);
  for (const [a, b] of pairsOf(nodes)) {
    const kin = kinship(a, b);
    if (kin) yield { operator: kin === "alike" ? "swap" : "stranger", node: a, changes: exchanged(a, b) };
    for (const c of nodes.slice(nodes.indexOf(b) + 1, mostSwapped)) {
      if (kin !== "alike" || kinship(b, c) !== "alike" || kinship(a, c) !== "alike") continue;
      for (const order of [
        [b, c, a],
        [c, a, b],
      ]) {
        const changes = [a, b, c].map((node, index) => replaced(node, order[index]?.text ?? ""));
        yield { operator: "rotate", node: a, changes };
      }
    }
  }
}

export function* parameterSwaps(context: EditContext): Generator<Edit> {
  const whole = ({ node }: Variable): SyntaxNode =>
    closest(node, ({ parent }) => isParameterList(parent)) ?? node;
  for (const [a, b] of pairsOf(context.scope.parameters)) {
    // A parameter with a default cannot come before one without.
    if (whole(a).text.includes("=") !== whole(b).text.includes("=")) continue;
    const sorts = [a, b].map(({ name }) => context.sortOf(name));
    const kin = likeness(sorts[0], sorts[1], context);
    const isPlain =
      sorts.every((sort) => sort === "number" || sort === "char") &&
      !/const|&/.test(whole(a).text + whole(b).text);
    const standIn = context.outline.syntax.packing.exchange?.(a.name, b.name);
    const operator = kin === "alike" ? "swap" : "stranger";
    if (kin)
      yield {
        operator,
        node: a.node,
        other: b.node,
        changes: exchanged(whole(a), whole(b)),
        ...(isPlain && { standIn }),
      };
  }
}
