import { exchanged, inserted, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  conditionOf,
  isAssignment,
  isBinary,
  isBlock,
  isBranch,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isNumber,
  isReturn,
  isSubscript,
  isText,
  operatorOf,
  statementOf,
  testAround,
  unquoted,
} from "../../syntax/constructs.ts";
import { isComparison, isLogical, signOf } from "../../syntax/operators.ts";
import type { Variable } from "../../syntax/outline.ts";
import { closest, contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isDeclared } from "../../syntax/variables.ts";
import { type EditContext, likeness, usesFractions } from "./context.ts";
import { roundedDivision } from "./division-edits.ts";
import { type Edit, type Operator, rewrite } from "./edit.ts";
import { parameterSwaps, reorderings } from "./exchanges.ts";
import { isLiteral } from "./general/slots.ts";
import { visibleVariables } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

/** The likelier slips come first. */
const operatorSlips: Record<string, string[]> = {
  "<": ["<=", ">", "==", ">="],
  "<=": ["<", ">", "==", ">="],
  ">": [">=", "<", "<=", "=="],
  ">=": [">", "<", "<=", "=="],
  "==": ["!=", "<=", ">=", ">", "<"],
  "!=": ["==", ">", "<"],
  "===": ["!==", "<=", ">=", ">", "<"],
  "!==": ["===", ">", "<"],
  "+": ["-", "*"],
  "-": ["+", "%", "/"],
  "**": ["*"],
  "&": ["&&", "%"],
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
const opposites: Record<string, string> = { true: "false", false: "true", True: "False", False: "True" };
const mostVariables = 12;
/** A text as long as this is a message or a format, and no value that could stand in another place. */
const shortestMessage = 12;

function isUse(node: SyntaxNode, { scope }: EditContext): boolean {
  const isLabel = ["function", "name", "attribute"].includes(node.field ?? "");
  const isLibrary = /^(console|process|Math|sys|cout|endl|cin)$/.test(node.text);
  return (
    isName(node) &&
    !isDeclared(node) &&
    !isLabel &&
    !(node.field === "left" && node.parent?.type.startsWith("for_")) &&
    !isLibrary &&
    !scope.variables.some((variable) => variable.node === node)
  );
}

function* otherVariables(node: SyntaxNode, alike: Operator, context: EditContext): Generator<Edit> {
  const statement = statementOf(node);
  const isReady = ({ name, node: first }: Variable): boolean => {
    const block = statementOf(first).parent ?? undefined;
    const isParameter = !contains(context.scope.body, first) && first.start < node.start;
    const inScope =
      context.outline.syntax.assignmentDeclares ||
      contains(block, node) ||
      !contains(context.scope.node, first);
    return name !== node.text && (isParameter || (first.end < statement.start && inScope));
  };
  for (const { name } of visibleVariables(context).filter(isReady).slice(0, mostVariables)) {
    const kin = likeness(sortOfNode(node, context), context.sortOf(name), context);
    if (kin === "alike") yield rewrite(node, alike, name);
    else if (kin && !isNumber(node)) yield rewrite(node, "stranger", name);
  }
}

function* nameEdits(node: SyntaxNode, context: EditContext): Generator<Edit> {
  yield* otherVariables(node, "variable", context);
  const { parent } = node;
  const isChanged = parent?.type === "update_expression" || (isAssignment(parent) && node.field === "left");
  const sort = context.sortOf(node.text);
  if (sort === "boolean" && parent?.field === "arguments")
    for (const value of [context.outline.syntax.truth, opposites[context.outline.syntax.truth] ?? ""])
      yield rewrite(node, "variable", value);
  if (
    isChanged ||
    node.field === "object" ||
    (sort ?? (context.outline.syntax.typed ? "" : "number")) !== "number"
  )
    return;
  const isOperand = isBinary(parent) || isSubscript(parent) || parent?.field === "arguments";
  for (const number of isOperand ? ["1", "0"] : [])
    yield { ...rewrite(node, "variable", number), extraCost: 1.5 };
  // A position that must be counted from somewhere else.
  const isPosition = isSubscript(parent) || parent?.type === "subscript_argument_list" || isReturn(parent);
  for (const { name, node: first } of isPosition ? context.scope.variables : [])
    for (const more of context.sortOf(name) === "number" &&
    name !== node.text &&
    first.end < statementOf(node).start &&
    contains(
      closest(first, (each) => isBlock(each) || isLoop(each)),
      node,
    )
      ? ["", " + 1"]
      : [])
      yield { ...rewrite(node, "combine", `${name} + ${node.text}${more}`), extraCost: more ? 1.5 : 1 };
  const inSum = isBinary(parent) && /^(-|[<>]=?|[=!]==?)$/.test(operatorOf(parent ?? node)?.text ?? "");
  if (inSum && !/^[=!]=/.test(operatorOf(parent ?? node)?.text ?? "")) return;
  for (const sign of ["-", "+"])
    yield {
      ...rewrite(
        node,
        "offset",
        isBinary(parent) && !inSum ? `(${node.text} ${sign} 1)` : `${node.text} ${sign} 1`,
      ),
      extraCost: inSum ? 0.5 : 0,
    };
}

function* numberEdits(node: SyntaxNode, context: EditContext): Generator<Edit> {
  const value = Number(node.text);
  if (!Number.isInteger(value)) return;
  const others = new Set([value - 1, value + 1, ...(value < 4 ? [1, 0] : [])]);
  const sign = node.parent;
  if (sign && sign.text === `-${node.text}` && isComparison(sign.parent)) yield rewrite(sign, "literal", "0");
  const isAddend = node.field === "right" && /^[-+]$/.test(operatorOf(node.parent ?? node)?.text ?? "");
  const least = isAddend ? 1 : 0;
  for (const other of others)
    if (other >= least && other !== value)
      yield {
        ...rewrite(node, "literal", String(other)),
        extraCost: other > 1 && context.labels.length === 0 ? 0.8 : 0,
      };
  // A zero, or a nine, too many or too few.
  const resized = /^(\d+0|9+)$/.test(node.text) ? [node.text + node.text.at(-1), node.text.slice(0, -1)] : [];
  for (const text of resized.filter((each) => each.length > 1 && each.length < 10))
    yield { ...rewrite(node, "literal", text), extraCost: value > 10 ? 0 : 0.8 };
  const divides = /[/%*]/.test(operatorOf(node.parent ?? node)?.text ?? "") && isBinary(node.parent);
  for (const base of divides ? [2, 10].filter((each) => each !== value) : [])
    yield rewrite(node, "literal", String(base));
  for (const edit of otherVariables(node, "unfix", context))
    yield { ...edit, extraCost: isBinary(node.parent) ? 1.5 : 0 };
}

function* binaryEdits(node: SyntaxNode, context: EditContext): Generator<Edit> {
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
  const isAboutLetters = areLetters && (compares || ![left, right].every(isSubscript));
  for (const side of asNumber && !isNumber(right) && !isAboutLetters ? [left, right].filter(isSubscript) : [])
    if (/^(string|char\*)$/.test(context.sortOf(parts(side)[0]?.text ?? "") ?? ""))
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

function* conditionEdits(test: SyntaxNode, { outline }: EditContext): Generator<Edit> {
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
function* sharedBoundEdits(test: SyntaxNode): Generator<Edit> {
  const numbers = within(test).filter(isNumber);
  const [first] = numbers;
  if (!first || numbers.length < 2 || numbers.some(({ text }) => text !== first.text)) return;
  const value = Number(first.text);
  for (const other of [value + 1, value - 1].filter((each) => each >= 0))
    yield { operator: "literal", node: first, changes: numbers.map((node) => replaced(node, String(other))) };
}

/** So is one that compares both in the same way. */
function* sharedSignEdits(test: SyntaxNode): Generator<Edit> {
  const sides = isBinary(test) ? parts(test).filter(isBinary) : [];
  const signs = sides.flatMap((side) => operatorOf(side) ?? []);
  const [first, second] = signs;
  if (!first || first.text !== second?.text || !/^([<>]=?|[=!]==?)$/.test(first.text)) return;
  for (const other of operatorSlips[first.text]?.slice(0, 2) ?? [])
    yield { operator: "comparison", node: first, changes: signs.map((sign) => replaced(sign, other)) };
  if (!sides.some((side) => isLiteral(parts(side)[1] ?? side)))
    yield { operator: "offset", node: first, changes: sides.map(({ end }) => inserted(end, " - 1")) };
}

/** A statement that holds no other. */
function isSimpleStatement(node: SyntaxNode): boolean {
  const isStatement = (each: SyntaxNode): boolean => statementOf(each) === each;
  return isStatement(node) && node.named && !within(node).slice(1).some(isStatement);
}

function* editsOf(node: SyntaxNode, context: EditContext): Generator<Edit> {
  const opposite = node.named && Object.hasOwn(opposites, node.text) ? opposites[node.text] : undefined;
  const test = isBranch(node) || isLoop(node) ? conditionOf(node) : undefined;
  if (test) yield* [...conditionEdits(test, context), ...sharedBoundEdits(test), ...sharedSignEdits(test)];
  if (opposite && node.children.length === 0) yield rewrite(node, "literal", opposite);
  else if (isUse(node, context)) yield* nameEdits(node, context);
  else if (isNumber(node)) yield* numberEdits(node, context);
  else if (isBinary(node)) yield* binaryEdits(node, context);
  else if (isCall(node))
    yield* reorderings(
      argumentsOf(node).filter((each) => !isText(each) || each.text.length < shortestMessage),
      context,
    );
  else if (
    node.type === "assignment_expression" &&
    isBranch(parts(node)[1]) &&
    !isExpressionStatement(node.parent)
  )
    yield* conditionEdits(node, context);
  else if (node.type === "array" || node.type === "list") yield* reorderings(parts(node), context);
  else if (isText(node) && context.labels.includes(unquoted(node)))
    yield* otherVariables(node, "unfix", context);
  else if (node.type === "update_expression" && node.parent?.field === "arguments")
    yield {
      ...rewrite(node, "trim", `${parts(node)[0]?.text} ${operatorOf(node)?.text[0]} 1`),
      cause: { topic: /^\w/.test(node.text) ? "passesOldValue" : "changesOwnValue", code: node.text },
      likely: true,
    };
  if (isSimpleStatement(node)) {
    const names = within(node).filter((each) => isUse(each, context));
    yield* [...reorderings(names, context)]
      .filter(({ operator }) => operator === "swap")
      // Outside a puzzle, whose names all have one sort, such a slip is rare.
      .map((edit) => ({ ...edit, extraCost: context.labels.length > 0 ? 0 : 1.5 }));
  }
}

/** The edits that change one expression of a function, or the order of its parameters. */
export function expressionEdits(context: EditContext): Edit[] {
  return [...context.scope.nodes.flatMap((node) => [...editsOf(node, context)]), ...parameterSwaps(context)];
}
