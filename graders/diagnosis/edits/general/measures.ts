import {
  assignedBy,
  calleeOf,
  isAssignment,
  isBinary,
  isCall,
  isName,
  isSubscript,
  namesIn,
  targetOf,
} from "../../../syntax/constructs.ts";
import { isComparison, isMember, signOf, unbracketed } from "../../../syntax/operators.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { field, parts, type SyntaxNode } from "../../../syntax/tree.ts";

/** What a number measures: a position or a length, or what is stored there. Programs seldom mix the two. */
export type Measure = "position" | "item" | "any";

export function isSize({ text }: SyntaxNode): boolean {
  return /^(str)?len\([^()]*\)$|^[\w[\]]+\.(length|size)(\(\))?$/.test(text);
}

function takesPart(node: SyntaxNode): boolean {
  return isCall(node) && /^(charAt|get|at|slice|substr(ing)?)$/.test(calleeOf(node));
}

export function isPart(node: SyntaxNode): boolean {
  return isSubscript(node) || isMember(node) || takesPart(node);
}

/** What it costs to use a number of one measure with, or for, one of another. */
export function mixingCost(a: Measure | undefined, b: Measure | undefined): number {
  return a === b || a === "any" || b === "any" ? 0 : a && b ? 1.1 : 0.3;
}

/** What each of a function's numbers measures, as far as its uses show. */
export class Measures {
  /** The names that the function uses to pick items out of lists. */
  readonly positions: Set<string>;
  private readonly byName = new Map<string, Measure>();

  constructor({ nodes }: Scope) {
    const indexes = nodes.flatMap((node) =>
      isSubscript(node) ? parts(node).slice(1) : takesPart(node) ? parts(field(node, "arguments")) : [],
    );
    this.positions = new Set(indexes.flatMap(namesIn));
    for (const name of this.positions) this.byName.set(name, "position");
    for (const node of nodes) {
      const isLinked = isComparison(node) || /^[-+]$/.test(signOf(node));
      const sides = isAssignment(node) ? [targetOf(node), assignedBy(node)] : isLinked ? parts(node) : [];
      const measure = sides.map((side) => this.of(side)).find(Boolean);
      for (const side of sides)
        if (measure && side && isName(side) && !this.byName.has(side.text))
          this.byName.set(side.text, measure);
    }
  }

  ofName(name: string): Measure | undefined {
    return this.byName.get(name);
  }

  of(given: SyntaxNode | undefined): Measure | undefined {
    const node = given && unbracketed(given);
    if (!node || isName(node)) return node && this.ofName(node.text);
    if (isSize(node)) return "position";
    if (isPart(node)) return "item";
    // The last operand comes first, because a long chain nests in its first.
    return isBinary(node) ? (this.of(parts(node)[1]) ?? this.of(parts(node)[0])) : undefined;
  }
}
