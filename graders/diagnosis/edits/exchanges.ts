import { exchanged, replaced } from "../../syntax/changes.ts";
import { argumentsOf, isParameterList } from "../../syntax/constructs.ts";
import type { Variable } from "../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { type EditContext, likeness } from "./context.ts";
import type { Edit } from "./edit.ts";
import { isGivenOthersValue, isMisfit, suits } from "./misfits.ts";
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
  const belongsAt = (node: SyntaxNode, place: SyntaxNode): boolean =>
    isMisfit(node, context) &&
    suits(sortOfNode(place, context), node, context) === true &&
    suits(sortOfNode(node, context), place, context) !== false;
  for (const [a, b] of pairsOf(nodes)) {
    const kin = kinship(a, b);
    const changes = exchanged(a, b);
    if (kin === "unlike" && (belongsAt(a, b) || belongsAt(b, a)))
      yield { operator: "swap", node: a, changes, likely: true };
    else if (kin) yield { operator: kin === "alike" ? "swap" : "stranger", node: a, changes };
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

function wholeOf({ node }: Variable): SyntaxNode {
  return closest(node, ({ parent }) => isParameterList(parent)) ?? node;
}

/** Whether exchanging the values of these parameters does the same as exchanging their places. */
function canExchangeValues(pair: Variable[], calls: SyntaxNode[], { outline, sortOf }: EditContext): boolean {
  if (outline.syntax.typed)
    return pair.every(
      (each) => /^(number|char)$/.test(sortOf(each.name) ?? "") && !/const|&/.test(wholeOf(each).text),
    );
  const isPassedByName = calls.some((call) =>
    parts(field(call, "arguments")).some(({ type }) => type === "keyword_argument"),
  );
  return !isPassedByName && pair.every((each) => /^\w+( ?:[^=]*)?$/.test(wholeOf(each).text));
}

/** Whether there are several calls, and each passes one of the two, by its name, in the other's place. */
function everyCallDisagrees(
  a: Variable,
  b: Variable,
  calls: SyntaxNode[],
  { scope, labels }: EditContext,
): boolean {
  const passes = (call: SyntaxNode, { name }: Variable, place: Variable): boolean =>
    argumentsOf(call)[scope.parameters.indexOf(place)]?.text === name;
  // A recursion may rightly exchange its values at each step, but the call that starts it has no cause to.
  const hasStart = calls.some((call) => !contains(scope.node, call));
  return (
    labels.length === 0 &&
    hasStart &&
    calls.length > 1 &&
    calls.every((call) => passes(call, a, b) || passes(call, b, a))
  );
}

export function* parameterSwaps(context: EditContext): Generator<Edit> {
  const calls = context.outline.callsTo(context.scope);
  for (const [a, b] of pairsOf(context.scope.parameters)) {
    // A parameter with a default cannot come before one without.
    if (wholeOf(a).text.includes("=") !== wholeOf(b).text.includes("=")) continue;
    const kin = likeness(context.sortOf(a.name), context.sortOf(b.name), context);
    const opening = context.outline.syntax.packing.exchange?.(a.name, b.name);
    const mendsSorts =
      isGivenOthersValue(a.name, b.name, context) || isGivenOthersValue(b.name, a.name, context);
    if (kin)
      yield {
        operator: kin === "alike" || mendsSorts ? "swap" : "stranger",
        ...(everyCallDisagrees(a, b, calls, context) && { likely: true }),
        node: a.node,
        other: b.node,
        changes: exchanged(wholeOf(a), wholeOf(b)),
        ...(canExchangeValues([a, b], calls, context) && { opening }),
      };
  }
}
