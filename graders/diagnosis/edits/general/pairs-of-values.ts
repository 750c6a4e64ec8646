import { isCall, isNumber, isReturn } from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { hole, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isPart } from "./measures.ts";

/* A helper returns two values at once, and some line takes it for one. */

function valuesOf({ nodes }: Scope): SyntaxNode[] {
  return nodes.filter(isReturn).flatMap(parts);
}

function isPair(value: SyntaxNode): boolean {
  return (
    /^(expression_list|tuple|array)$/.test(value.type) &&
    parts(value).length === 2 &&
    !value.text.includes("...")
  );
}

/** The whole pair is used, where one of its values is meant. */
export function* unopenedPairs({ context: { outline }, slots }: Ingredients): Generator<Edit> {
  for (const { node } of slots.filter(({ role }) => /^(returned|given|operand|compared)$/.test(role))) {
    const callee = isCall(node) ? outline.callee(node) : undefined;
    for (const place of callee && valuesOf(callee).some(isPair) ? [0, 1] : [])
      yield {
        ...put(node, "wrap", whole(`${hole}[${place}]`), -0.5),
        cause: { topic: "wholePair", name: callee?.name ?? "" },
      };
  }
}

/** One value is returned, where the function's other answers are pairs. */
export function* singlesForPairs({ context: { scope } }: Ingredients): Generator<Edit> {
  const pair = valuesOf(scope).find(isPair);
  const isSingle = (value: SyntaxNode): boolean => isNumber(value) || isPart(value);
  for (const value of pair ? valuesOf(scope).filter(isSingle) : [])
    for (const text of new Set([`${value.text}, 0`, `0, ${value.text}`, `${value.text}, ${value.text}`]))
      yield {
        ...rewrite(value, "value", pair?.type === "array" ? `[${text}]` : text),
        cause: { topic: "singleForPair", line: pair?.line ?? value.line },
        extraCost: -1,
      };
}
