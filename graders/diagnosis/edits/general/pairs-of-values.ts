import { isCall, isNumber, isReturn } from "../../../syntax/constructs.ts";
import { parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, rewrite } from "../edit.ts";
import { returnedPairs } from "../shapes.ts";
import { hole, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isPart } from "./measures.ts";

/* A helper returns two values at once, and some line takes it for one. */

/** The whole pair is used, where one of its values is meant. */
export function* unopenedPairs({ context: { outline }, slots }: Ingredients): Generator<Edit> {
  for (const { node } of slots.filter(({ role }) => /^(returned|given|operand|compared)$/.test(role))) {
    const callee = isCall(node) ? outline.callee(node) : undefined;
    for (const place of callee && returnedPairs(callee).length > 0 ? [0, 1] : [])
      yield {
        ...put(node, "wrap", whole(`${hole}[${place}]`), -0.5),
        cause: { topic: "wholePair", name: callee?.name ?? "" },
      };
  }
}

/** One value is returned, where the function's other answers are pairs. */
export function* singlesForPairs({ context: { scope } }: Ingredients): Generator<Edit> {
  const [pair] = returnedPairs(scope);
  const isSingle = (value: SyntaxNode): boolean => isNumber(value) || isPart(value);
  for (const value of pair ? scope.nodes.filter(isReturn).flatMap(parts).filter(isSingle) : [])
    for (const text of new Set([`${value.text}, 0`, `0, ${value.text}`, `${value.text}, ${value.text}`]))
      yield {
        ...rewrite(value, "value", pair?.type === "array" ? `[${text}]` : text),
        cause: { topic: "singleForPair", line: pair?.line ?? value.line },
        extraCost: -1,
      };
}
