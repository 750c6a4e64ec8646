import { exchanged, inserted, replaced } from "../../syntax/changes.ts";
import {
  isAssignment,
  isBinary,
  isCall,
  isName,
  isNumber,
  isText,
  operatorOf,
  receiverOf,
  testAround,
} from "../../syntax/constructs.ts";
import { isComparison, isLogical, signOf } from "../../syntax/operators.ts";
import { parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { type EditContext, usesFractions } from "./context.ts";
import { roundedDivision } from "./division-edits.ts";
import { type Edit, rewrite } from "./edit.ts";
import { isPart } from "./general/measures.ts";
import { isLiteral } from "./general/slots.ts";
import { sortOfNode } from "./sorts.ts";

/** The likelier slips come first. */
const operatorSlips: Record<string, string[]> = {
  "<": ["<=", ">", "==", ">="],
  "<=": ["<", ">", "==", ">="],
  ">": [">=", "<", "<=", "=="],
  ">=": [">", "<", "<=", "=="],
  "==": ["!=", "<=", ">=", ">", "<"],
  "!=": ["==", ">", "<", "<=", ">="],
  "===": ["!==", "<=", ">=", ">", "<"],
  "!==": ["===", ">", "<", "<=", ">="],
  "+": ["-", "*"],
  "-": ["+", "%", "/"],
  "**": ["*"],
  "&": ["&&", "%", "|", "^"],
  "|": ["^", "&"],
  "^": ["|", "&"],
  is: ["=="],
  "*": ["+", "-", "/"],
  "/": ["%", "*", "-"],
  "//": ["%", "*", "-"],
  "%": ["/", "-"],
  "&&": ["||"],
  "||": ["&&"],
  and: ["or"],
  or: ["and"],
};

export function* binaryEdits(node: SyntaxNode, context: EditContext): Generator<Edit> {
  const [left, right] = parts(node);
  const sign = operatorOf(node);
  const joinsText = sign?.text === "+" && within(node).some(isText);
  if (
    !left ||
    !right ||
    !sign ||
    (sign.text === "<<" && !isNumber(left)) ||
    (sign.text === "%" && isText(left))
  )
    return;
  const { wholeDivision } = context.outline.syntax;
  const wholeSign = wholeDivision && "sign" in wholeDivision ? wholeDivision.sign : "/";
  const compares = isComparison(node);
  if (sign.text === "/") yield* roundedDivision(node, context);
  // The item of this call counts against the result of the others.
  if (sign.text === "-" && isCall(right) && context.outline.callee(right))
    yield { operator: "arithmetic", node, changes: exchanged(left, right), extraCost: 0.3 };
  if (
    sign.text === "+" &&
    isCall(right) &&
    sortOfNode(left, context) === "number" &&
    !isBinary(left) &&
    !isNumber(left)
  )
    yield { ...rewrite(node, "arithmetic", `${right.text} - ${left.text}`), extraCost: 1.5 };
  if (sign.text === "//") yield { ...rewrite(sign, "arithmetic", "/"), extraCost: 1.5 };
  // Two counts that are joined as if they were truth values.
  if (
    isLogical(node) &&
    [left, right].every((side) => sortOfNode(side, context) === "number") &&
    !testAround(node)
  )
    yield rewrite(sign, "arithmetic", "+");
  const { typed } = context.outline.syntax;
  if (typed && sign.text === "/" && usesFractions(context))
    yield { ...rewrite(left, "word", `(double) ${left.text}`), cause: { topic: "wholeDivision" } };
  const hasNoOrder = [left, right].some(({ text }) =>
    /^(null|nullptr|none|undefined|true|false)$/i.test(text),
  );
  const isRefused = (other: string): boolean =>
    compares
      ? hasNoOrder && /[<>]/.test(other)
      : typed &&
        !isLogical(node) &&
        (sortOfNode(node, context) !== "number" || (other === "%" && usesFractions(context)));
  for (const other of joinsText ? [] : (operatorSlips[sign.text] ?? []).filter((each) => !isRefused(each)))
    yield rewrite(sign, compares ? "comparison" : "arithmetic", other === "/" ? wholeSign : other);
  const { asNumber } = context.outline.syntax;
  // Characters are rightly compared with each other, and joined to texts.
  const areLetters = [left, right].every((side) => /^(char|string)$/.test(sortOfNode(side, context) ?? ""));
  const isAboutLetters = areLetters && (compares || ![left, right].every(isPart));
  for (const side of asNumber && !isNumber(right) && !isAboutLetters ? [left, right].filter(isPart) : [])
    if (/^(string|char\*)$/.test(context.sortOf((receiverOf(side) ?? parts(side)[0])?.text ?? "") ?? ""))
      yield {
        ...rewrite(side, "word", asNumber?.(side.text) ?? ""),
        cause: { topic: "digitAsText", code: side.text },
      };
  if (compares) return;
  if (
    typed &&
    !isLogical(node) &&
    sortOfNode(left, context) !== sortOfNode(right, context) &&
    sortOfNode(node, context) !== "number"
  ) {
    if (sign.text === "+" && !sortOfNode(node, context)?.endsWith("*"))
      yield { operator: "rotate", node, changes: exchanged(left, right) };
    return;
  }
  if (/^(\*\*?|<<)$/.test(sign.text) && !isBinary(node.parent))
    for (const change of ["- 1", "+ 1"])
      yield rewrite(
        node,
        "offset",
        sign.text === "<<" ? `(${node.text}) ${change}` : `${node.text} ${change}`,
      );
  // The remainders stop one short of the divisor, which tempts a student to take 1 from it.
  const isDivisor =
    node.parent?.field === "right" && signOf(node.parent.parent) === "%" && right.text === "1";
  if (isNumber(right) || !joinsText)
    yield { ...rewrite(node, "trim", left.text), extraCost: isDivisor ? -1.2 : 0 };
  if (!isNumber(right) && !joinsText) yield rewrite(node, "trim", right.text);
  if (!isNumber(right) && !(joinsText && isBinary(left)))
    yield { operator: "rotate", node, changes: exchanged(left, right) };
}

export function* conditionEdits(test: SyntaxNode, { outline }: EditContext): Generator<Edit> {
  const sign = operatorOf(test);
  if (isAssignment(test) && sign?.text === "=") {
    for (const other of ["==", ">", "<=", "<", ">="])
      yield { ...rewrite(sign, "comparison", other), likely: true };
  } else if (sign?.text === "!" || sign?.text === "not")
    yield rewrite(test, "negate", parts(test)[0]?.text ?? "");
  // A flag says what its name says, so it is likelier to have been given the wrong value.
  else if (!isBinary(test))
    yield {
      ...rewrite(test, "negate", `${outline.syntax.not}${test.text}`),
      extraCost: Number(isName(test)),
    };
}

/** A test of two sizes, such as `rows == 0 or columns == 0`, is as a rule wrong about both. */
export function* sharedBoundEdits(test: SyntaxNode): Generator<Edit> {
  const numbers = within(test).filter(isNumber);
  const [first] = numbers;
  if (!first || numbers.length < 2 || numbers.some(({ text }) => text !== first.text)) return;
  const value = Number(first.text);
  for (const other of [value + 1, value - 1].filter((each) => each >= 0))
    yield { operator: "literal", node: first, changes: numbers.map((node) => replaced(node, String(other))) };
}

/** So is one that compares both in the same way. */
export function* sharedSignEdits(test: SyntaxNode): Generator<Edit> {
  const sides = isBinary(test) ? parts(test).filter(isBinary) : [];
  const signs = sides.flatMap((side) => operatorOf(side) ?? []);
  const [first, second] = signs;
  if (!first || first.text !== second?.text || !/^([<>]=?|[=!]==?)$/.test(first.text)) return;
  for (const other of operatorSlips[first.text]?.slice(0, 2) ?? [])
    yield { operator: "comparison", node: first, changes: signs.map((sign) => replaced(sign, other)) };
  if (!sides.some((side) => isLiteral(parts(side)[1] ?? side)))
    yield { operator: "offset", node: first, changes: sides.map(({ end }) => inserted(end, " - 1")) };
}
