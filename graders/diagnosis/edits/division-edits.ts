import { exchanged, inserted, replaced } from "../../syntax/changes.ts";
import {
  calleeOf,
  isAssignment,
  isBinary,
  isName,
  lastWord,
  operatorOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

function isRounded(division: SyntaxNode): boolean {
  return /floor|trunc|int$/i.test(calleeOf(division.parent?.parent ?? division));
}

/** Whether a value is stored as it is, in a variable that then picks from a list. */
function givesPosition(value: SyntaxNode, { scope }: EditContext): boolean {
  const name = value.parent && isAssignment(value.parent) ? targetOf(value.parent)?.text : undefined;
  const uses = scope.nodes.filter((use) => isName(use) && use.text === name && use.start > value.end);
  const [first] = uses;
  return first !== undefined && (first.parent?.type === "slice" || first.field === "subscript");
}

/** `n / 10` beside `n % 10` is meant to drop a digit. */
function hasRemainderTaken(division: SyntaxNode, { scope }: EditContext): boolean {
  const [dividend, divisor] = parts(division).map(({ text }) => text);
  const remainder = `${dividend}%${divisor}`;
  return (
    !isRounded(division) &&
    divisor !== "2" &&
    scope.nodes.some((node) => isBinary(node) && node.text.replaceAll(" ", "") === remainder)
  );
}

/** One `/` that keeps a fraction, where a whole number is needed. */
export function* roundedDivision(node: SyntaxNode, context: EditContext): Generator<Edit> {
  const { wholeDivision } = context.outline.syntax;
  if (!wholeDivision) return;
  const rounding = field(node.parent?.parent, "function");
  if (rounding && /^(round|ceil)$/.test(lastWord(rounding.text))) {
    const text =
      "function" in wholeDivision
        ? `${wholeDivision.function}(${node.text})`
        : node.text.replace("/", wholeDivision.sign);
    yield {
      ...rewrite(rounding.parent ?? node, "arithmetic", text),
      cause: { topic: "roundsUp", code: rounding.text },
      ...(hasRemainderTaken(node, context) && { likely: true }),
    };
    return;
  }
  const floored =
    "sign" in wholeDivision
      ? rewrite(operatorOf(node) ?? node, "arithmetic", wholeDivision.sign)
      : rewrite(node, "arithmetic", `${wholeDivision.function}(${node.text})`);
  const isCertain = "sign" in wholeDivision && givesPosition(node, context);
  yield {
    ...floored,
    cause: { topic: "fractionalDivision" },
    ...(isCertain && { certain: true }),
    ...((isCertain || hasRemainderTaken(node, context)) && { likely: true }),
  };
}

/** A mistake that is made twice: `/` for whole numbers, or `/` and `%` in each other's place. */
export function* everyDivision({ outline, scope }: EditContext): Generator<Edit> {
  const withSign = (...signs: string[]): SyntaxNode[] =>
    scope.nodes.filter((node) => isBinary(node) && signs.includes(operatorOf(node)?.text ?? ""));
  const { wholeDivision } = outline.syntax;
  const fractions = withSign("/").filter((node) => !isRounded(node));
  const [first, second] = fractions;
  if (wholeDivision && first && second) {
    const changes = fractions.flatMap((node) =>
      "sign" in wholeDivision
        ? [replaced(operatorOf(node) ?? node, wholeDivision.sign)]
        : [inserted(node.start, `${wholeDivision.function}(`), inserted(node.end, ")")],
    );
    yield {
      operator: "arithmetic",
      node: first,
      changes,
      cause: { topic: "fractionalDivision" },
      extraCost: 0.3,
    };
  }
  const [quotient, remainder] = [withSign("/", "//")[0], withSign("%")[0]].map(
    (node) => node && operatorOf(node),
  );
  if (quotient && remainder)
    yield {
      operator: "word",
      node: quotient.start < remainder.start ? quotient : remainder,
      changes: exchanged(quotient, remainder),
    };
}
