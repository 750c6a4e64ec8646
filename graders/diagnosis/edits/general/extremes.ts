import { replaced } from "../../../syntax/changes.ts";
import { isBranch, isNumber, operatorOf } from "../../../syntax/constructs.ts";
import { tightness } from "../../../syntax/operators.ts";
import { closest, contains, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import { put } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isPart } from "./measures.ts";
import { isLiteral } from "./slots.ts";

/** A value that is to lose every comparison: the start of a search for the best, or the answer for a dead end. */
export function* extremeValues({ slots, context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const { huge, largestWhole } = outline.syntax;
  const chooses = /(\b|_|find)(max|min)|best|(larg|small|great|long|short|cheap|few)est/i.test(
    scope.node.text,
  );
  const isExtreme = (text: string): boolean =>
    /^-?(\d{4,}|[\w.]*(MAX|MIN|Infinity|inf)\w*|float\(.*inf.*\))$/.test(text);
  // Another function may test for a marker that this one never gives.
  const ownMarkers = new Set(
    outline.nodes.filter(({ named, text }) => named && largestWhole?.test(text)).map(({ text }) => text),
  );
  for (const { node, role, sort } of slots) {
    if (!/^(returned|assigned|passed)$/.test(role)) continue;
    const isFirstItem = role === "assigned" && chooses && isPart(node) && !closest(node, isBranch);
    if (!isExtreme(node.text) && !((isLiteral(node) || isFirstItem) && sort === "number")) continue;
    if (role === "passed" && outline.recursiveCalls(scope).some((call) => contains(call, node))) continue;
    // A middling number can pass small cases too, and would explain less.
    const cost = chooses && role === "returned" ? -0.1 : chooses || isExtreme(node.text) ? 1 : 2.2;
    for (const text of [...ownMarkers, huge, `-${huge}`, ...(isNumber(node) ? [] : ["0"])])
      yield put(node, "value", { text, tight: tightness.prefix }, cost);
  }
  // The places that test for the marker must change with those that give it.
  const markers = slots.map(({ node }) => node).filter(({ text }) => largestWhole?.test(text));
  const [first] = markers;
  const isStep = ({ text }: SyntaxNode): boolean =>
    scope.parameters.some(({ name }) => text === `${name} + 1`);
  const adds = outline.nodes.some((node) => /^\+=?$/.test(operatorOf(node)?.text ?? "") && !isStep(node));
  if (first && adds)
    yield {
      operator: "word",
      node: first,
      changes: markers.filter(({ text }) => text === first.text).map((node) => replaced(node, huge)),
      cause: { topic: "markerOverflows", code: first.text },
      extraCost: -1,
    };
}
