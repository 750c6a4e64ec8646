import { groupBy } from "../../../model/group-by.ts";
import { exchanged } from "../../../syntax/changes.ts";
import { isName, isSubscript, isSum, isText, positionIn, statementOf } from "../../../syntax/constructs.ts";
import { operandsOf, tightness, tightnessOf } from "../../../syntax/operators.ts";
import { contains, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";
import { isLiteral, type Slot } from "./slots.ts";

const mostInStatement = 10;

function exchange(a: SyntaxNode, b: SyntaxNode, extraCost: number): Edit {
  return { operator: "replace", node: a, changes: exchanged(a, b), extraCost };
}

function isMovable({ node, role, sort }: Slot): boolean {
  const holdsTogether = role === "passed" || tightnessOf(node) === tightness.whole;
  return sort !== undefined && holdsTogether && /^(passed|given|operand|compared)$/.test(role);
}

/** Two values of one statement, each of which stands where the other belongs. */
export function* exchangedValues({ slots }: Ingredients): Generator<Edit> {
  for (const all of groupBy(slots.filter(isMovable), ({ node }) => statementOf(node)).values()) {
    const few = all.slice(0, mostInStatement);
    for (const [index, { node: a, sort, role }] of few.entries())
      for (const other of few.slice(index + 1)) {
        const b = other.node;
        // Neighbours, and two plain names, have edits of their own.
        const isCovered = a.parent === b.parent || (isName(a) && isName(b));
        if (isCovered || sort !== other.sort || a.text === b.text || contains(a, b)) continue;
        yield exchange(a, b, (role === other.role ? 0.3 : 1.5) + Number(isLiteral(a) || isLiteral(b)));
      }
  }
}

/** A row and a column in each other's place, or the two variables that a pair is taken apart into. */
export function* exchangedNeighbours({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const node of scope.nodes) {
    const [inner] = parts(node);
    const isCell = isSubscript(node) && isSubscript(inner);
    const [a, b] =
      isCell && inner ? [inner, node].map(positionIn) : node.type.includes("pattern") ? parts(node) : [];
    if (a && b && a.text !== b.text) yield exchange(a, b, -0.8);
  }
}

/** The values that make up one text: the operands of a chain of `+`, or those that a template fills in. */
function piecesOf(node: SyntaxNode): SyntaxNode[] {
  if (isText(node)) return parts(node).filter(({ type }) => /interpolation|substitution/.test(type));
  const chain = isSum(node) && !isSum(node.parent) ? operandsOf(node) : [];
  return chain.length > 2 ? chain.filter((each) => !isText(each)) : [];
}

/** A text or a list that is put together in the wrong order. */
export function* exchangedPieces({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const node of scope.nodes) {
    const pieces = piecesOf(node).slice(0, 4);
    for (const [index, a] of pieces.entries())
      for (const b of pieces.slice(index + 1)) if (a.text !== b.text) yield exchange(a, b, -0.3);
  }
}
