import type { Syntax } from "../../../../harness/syntax/syntax.ts";
import { inserted } from "../../../syntax/changes.ts";
import { tightness, tightnessAt, tightnessOf, tightnessOfSign } from "../../../syntax/operators.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import { type Edit, type Operator, rewrite } from "../edit.ts";

/** An expression to be written into a program. */
export interface Code {
  text: string;
  /** As in `tightness`. It decides where brackets are needed. */
  tight: number;
}

/** In new code, this stands for the expression that the code is put round. No source holds it. */
export const hole = "\u0000";

export function whole(text: string): Code {
  return { text, tight: tightness.whole };
}

export function codeOf(node: SyntaxNode): Code {
  return { text: node.text, tight: tightnessOf(node) };
}

export function holeFor(node: SyntaxNode): Code {
  return { text: hole, tight: tightnessOf(node) };
}

export function bracketed({ text, tight }: Code, least: number): string {
  return tight < least ? `(${text})` : text;
}

export function joined(left: Code, sign: string, right: Code): Code {
  const tight = tightnessOfSign(sign);
  const regroups = sign === "+" || tight <= tightness.and;
  return { text: `${bracketed(left, tight)} ${sign} ${bracketed(right, tight + Number(!regroups))}`, tight };
}

/** One of two values, by a condition. */
export function chosen({ packing }: Syntax, test: string, yes: string, no: string): Code {
  return whole(packing.eitherValue(test, yes, no).replace(/(\(?)\n/g, (_, bracket) => bracket || " "));
}

/** Writes the code in the node's place. What it keeps of the node is left untouched, so that another edit can change that. */
export function put(node: SyntaxNode, operator: Operator, code: Code, extraCost: number): Edit {
  const text = bracketed(code, tightnessAt(node));
  const pieces = text.split(hole);
  const [before = "", after = ""] = pieces;
  if (pieces.length !== 2) return { ...rewrite(node, operator, pieces.join(node.text)), extraCost };
  const changes = [inserted(node.start, before), inserted(node.end, after)].filter(
    (each) => each.text !== "",
  );
  return { operator, node, changes, extraCost };
}
