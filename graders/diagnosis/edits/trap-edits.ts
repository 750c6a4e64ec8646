import type { Trap } from "../../../harness/syntax/traps.ts";
import { replaced } from "../../syntax/changes.ts";
import { isBinary, isCall, isExpressionStatement, testAround } from "../../syntax/constructs.ts";
import { isComparison } from "../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { sortOfNode } from "./sorts.ts";

/** Longer code is seldom one of the traps, and some patterns are slow on it. */
const longestMatched = 400;

function standsAs(role: Trap["as"], node: SyntaxNode): boolean {
  if (role === "comparison") return isComparison(node);
  if (role === "condition")
    return testAround(node) !== undefined && !isComparison(node.parent) && !isBinary(node);
  if (role === "call") return isCall(node);
  if (role === "uncalled") return node.field !== "function";
  return role === undefined || isExpressionStatement(node.parent) === (role === "statement");
}

/** The edits that write what was meant, where the text shows one of the language's traps. */
export function* trapEdits(context: TracedContext): Generator<Edit> {
  const { outline, scope, passesLineBreak } = context;
  const nodes = scope.nodes.filter(
    ({ named, children, text }) => named && children.length > 1 && text.length < longestMatched,
  );
  for (const { name, pattern, meant, as, beside, givesNumber, about, oftenRight } of outline.syntax.traps) {
    const found = nodes.filter(
      (node) =>
        !isExpressionStatement(node) &&
        standsAs(as, node) &&
        pattern.test(node.text) &&
        (!beside ||
          new RegExp(beside.replaceAll("$1", pattern.exec(node.text)?.[1] ?? "")).test(outline.source)) &&
        (!givesNumber || sortOfNode(node, context) === "number") &&
        (!about || sortOfNode(parts(node)[0] ?? node, context) === about),
    );
    // A pattern can also match the code around its trap.
    const places = found.filter((node) => !found.some((other) => other.parent === node));
    const editOf = (changed: typeof places): Edit[] =>
      changed.slice(0, 1).map((node) => ({
        operator: "word",
        node,
        changes: changed.map((each) => replaced(each, each.text.replace(pattern, meant))),
        cause: { topic: "trap", name, code: node.text },
        ...(name === "keepsLineBreak" && passesLineBreak && { likely: true }),
        ...(!oftenRight && { likely: true, certain: true }),
      }));
    const areApart = places.every((node, index) => node.start >= (places[index - 1]?.end ?? 0));
    // A student who makes such a mistake tends to make it every time.
    if (areApart && places.length > 1) yield* editOf(places);
    for (const node of places) yield* editOf([node]);
  }
}
