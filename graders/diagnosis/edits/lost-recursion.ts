import { isCall } from "../../syntax/constructs.ts";
import type { Outline, Scope } from "../../syntax/outline.ts";
import { field, type SyntaxNode } from "../../syntax/tree.ts";
import type { Edit } from "./edit.ts";

/**
 * Tells whether an edit takes a function's last call into the recursion away. What is left may pass the cases, but it
 * is another method, and says nothing of the student's mistake.
 */
export function lossOfRecursion(outline: Outline): (edit: Edit) => boolean {
  const recursive = outline.functions.filter((scope) => outline.reach(scope).has(scope));
  const entersRecursion = (call: SyntaxNode): boolean =>
    isCall(call) && recursive.some((scope) => scope === outline.callee(call));
  const namesOfCalls = new Map<Scope, SyntaxNode[]>(
    outline.functions.map((scope) => [
      scope,
      scope.nodes.filter(entersRecursion).flatMap((call) => field(call, "function") ?? []),
    ]),
  );
  const own = new Set(outline.functions.map(({ name }) => name));
  return ({ node, changes }) => {
    const names = namesOfCalls.get(outline.scopeOf(node)) ?? [];
    return (
      names.length > 0 &&
      names.every((name) => changes.some(({ start, end }) => start <= name.start && name.end <= end)) &&
      !changes.some(({ text }) => text.match(/[\p{L}\p{N}_$]+/gu)?.some((word) => own.has(word)))
    );
  };
}
