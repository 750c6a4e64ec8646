import { isAssignment, isBinary, isBranch, isSubscript, operatorOf } from "./constructs.ts";
import { parts, type SyntaxNode } from "./tree.ts";

type Maybe = SyntaxNode | null | undefined;

/** The sign between the two sides of a binary expression. Empty for any other node. */
export function signOf(node: Maybe): string {
  return (node && isBinary(node) && operatorOf(node)?.text) || "";
}

/** The operands of a chain with one sign throughout, such as `a + b + c`. */
export function operandsOf(chain: SyntaxNode): SyntaxNode[] {
  return parts(chain).flatMap((side) => (signOf(side) === signOf(chain) ? operandsOf(side) : side));
}

export function isComparison(node: Maybe): boolean {
  return /^([<>]=?|[=!]==?)$/.test(signOf(node));
}

export function isLogical(node: Maybe): boolean {
  return /^(&&|\|\||and|or)$/.test(signOf(node));
}

export function isNegation(node: Maybe): boolean {
  return node?.children.length === 2 && /^(!|not)$/.test(node.children[0]?.text ?? "");
}

/** `node.left` or `node->left`. */
export function isMember(node: Maybe): boolean {
  return /^(attribute|(member|field)_expression)$/.test(node?.type ?? "");
}

export function unbracketed(node: SyntaxNode): SyntaxNode {
  const [inner] = node.type === "parenthesized_expression" ? parts(node) : [];
  return inner ? unbracketed(inner) : node;
}

/** How tightly an expression holds together. The languages agree on this order. */
export const tightness = { choice: 0, or: 1, and: 2, comparison: 3, sum: 4, product: 5, prefix: 6, whole: 7 };

export function tightnessOfSign(sign: string): number {
  if (/^(\|\||or)$/.test(sign)) return tightness.or;
  if (/^(&&|and)$/.test(sign)) return tightness.and;
  if (/^[-+]$/.test(sign)) return tightness.sum;
  if (sign === "**") return tightness.prefix;
  return /^([*/%]|\/\/)$/.test(sign) ? tightness.product : tightness.comparison;
}

export function tightnessOf(node: SyntaxNode): number {
  if (isBinary(node)) return tightnessOfSign(signOf(node));
  if (isBranch(node) || isAssignment(node)) return tightness.choice;
  if (node.type === "not_operator") return tightness.and;
  return /^(unary|cast|pointer)_/.test(node.type) ? tightness.prefix : tightness.whole;
}

/** How tight an expression must be, to stand in this one's place without brackets. */
export function tightnessAt(node: SyntaxNode): number {
  const { parent } = node;
  if (!parent) return tightness.choice;
  const isFirst = parts(parent)[0] === node;
  if (isLogical(parent)) return tightnessOf(parent);
  if (isBinary(parent))
    return tightnessOf(parent) + Number(!isFirst || isComparison(parent) || signOf(parent) === "**");
  if (isFirst && (isMember(parent) || isSubscript(parent))) return tightness.whole;
  if (parent.type === "not_operator") return tightness.comparison;
  return /^(unary|cast|pointer)_/.test(parent.type) ? tightness.prefix : tightness.choice;
}
