import { changedText, replaced } from "../../../syntax/changes.ts";
import { isCall, isReturn, isSubscript, isSum } from "../../../syntax/constructs.ts";
import { operandsOf } from "../../../syntax/operators.ts";
import { contains, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";

/** Each way to take a piece from the front, and the same from the back. */
const mirrors: [front: RegExp, back: string][] = [
  [/^(\w+)\[(\d+):\]$/, "$1[:-$2]"],
  [/^(\w+)\[:(\d+)\]$/, "$1[-$2:]"],
  [/^(\w+)\.(?:slice|substring)\((\d+)\)$/, "$1.slice(0, -$2)"],
  [/^(\w+)\.(?:slice|substring)\(0, ?(\d+)\)$/, "$1.slice(-$2)"],
];

/** A function that takes its text or list apart from the front, where it must start at the back. */
export function* fromOtherEnd({ context }: Ingredients): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  if (outline.syntax.typed) return;
  const fromBack = (node: SyntaxNode): string | undefined => {
    const [, name] = /^(\w+)\[0\]$/.exec(node.text) ?? [];
    if (name) return outline.syntax.sequence?.(name, sortOf(name) ?? "")?.last;
    const [front, back = ""] = mirrors.find(([pattern]) => pattern.test(node.text)) ?? [];
    return front && node.text.replace(front, back);
  };
  const pieces = scope.nodes.flatMap((node) => {
    const text = (isSubscript(node) || isCall(node)) && fromBack(node);
    return text ? { node, change: replaced(node, text) } : [];
  });
  const changesIn = (part: SyntaxNode) =>
    pieces.filter(({ node }) => contains(part, node)).map(({ change }) => change);
  for (const value of scope.nodes.filter(isReturn).flatMap(parts)) {
    if (changesIn(value).length < 2) continue;
    const turned = (part: SyntaxNode): string => changedText(part, changesIn(part));
    const texts = [
      turned(value),
      ...(isSum(value) ? [operandsOf(value).map(turned).reverse().join(" + ")] : []),
    ];
    for (const text of texts)
      yield { ...rewrite(value, "slice", text), cause: { topic: "wrongSideFirst" }, extraCost: 0.8 };
  }
}
