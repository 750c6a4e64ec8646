import type { Change } from "../../syntax/changes.ts";
import { applyChanges, replaced } from "../../syntax/changes.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import type { Cause } from "../wording/catalogue.ts";

export type Operator =
  /** Exchange two arguments, operands or names; or three arguments. */
  | "swap"
  | "rotate"
  /** Another variable of the same sort, of another sort, or in place of a literal. */
  | "variable"
  | "stranger"
  | "unfix"
  | "literal"
  | "comparison"
  | "arithmetic"
  | "negate"
  /** Take away an operand, or add `- 1` or `+ 1`. */
  | "trim"
  | "offset"
  /** Exchange two statements; add or remove a statement or keyword. */
  | "reorder"
  | "statement"
  /** Another starting value or base answer; a related word, such as `min` for `max`; a copy; other brackets. */
  | "value"
  | "word"
  | "copy"
  | "regroup"
  /** Another part of a list or a text; printed text. */
  | "slice"
  | "text"
  /** Another condition, or a further one; a further base case; a further operand. */
  | "condition"
  | "branch"
  | "combine"
  /** The general families: another value; a further operand; a call or a conversion more or less. */
  | "replace"
  | "extend"
  | "wrap"
  /** And another question in a condition; a statement that was missing. */
  | "clause"
  | "supply";

/** One small change that might mend the program. */
export interface Edit {
  operator: Operator;
  /** They do not overlap. */
  changes: Change[];
  /** What it changes, or what it adds something beside. */
  node: SyntaxNode;
  /** The second statement or parameter, of two that it exchanges. */
  other?: SyntaxNode;
  /** The other lines on which it makes the same change. */
  alsoOn?: number[];
  /** What the mistake was, if this edit mends it. Without one, the behaviour and the place decide. */
  cause?: Cause;
  /** Set where something is missing or out of order, so that no line is itself wrong. */
  blamesNoLine?: true;
  /** Set where the code looks wrong by itself, whatever the trace says. */
  likely?: true;
  /** Set where it is wrong even if this edit is not its fix. */
  certain?: true;
  /** How much less likely it is than its operator usually is. */
  extraCost?: number;
  /** How unlikely it is in all, once it has been ranked. */
  cost?: number;
  /** The same for one of two edits, of which the failing case may run only the other. */
  costInPair?: number;
  /** For a change of the parameters that is to be packed: a statement that has the same effect before the body. */
  opening?: string;
  /** The same where it takes a declaration, which must share a block with the body. */
  standIn?: string;
}

export function rewrite(node: SyntaxNode, operator: Operator, text: string): Edit {
  return { operator, node, changes: [replaced(node, text)] };
}

/** The lines that an edit changes or adds, as they are afterwards. */
export function mendedLines(source: string, { changes }: Edit): string {
  const first = Math.min(...changes.map(({ start, text }) => start + Number(text.startsWith("\n"))));
  const last = Math.max(...changes.map(({ end }) => end));
  const mended = applyChanges(source, changes);
  const growth = mended.length - source.length;
  const lineEnd = mended.indexOf("\n", last + growth);
  const text = mended.slice(mended.lastIndexOf("\n", first - 1) + 1, lineEnd < 0 ? undefined : lineEnd);
  const indent = Math.min(...(text.match(/^[^\S\n]*(?=\S)/gm) ?? []).map(({ length }) => length));
  const lines = text.split("\n").map((line) => line.slice(indent));
  return /^\s*(pass|;)?\s*$/.test(text) ? "(remove this line)" : lines.join("\n");
}

export function cheapestFirst(
  { cost: a = 0 }: Pick<Edit, "cost">,
  { cost: b = 0 }: Pick<Edit, "cost">,
): number {
  return a - b;
}
