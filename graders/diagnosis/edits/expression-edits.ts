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
  unquoted,
} from "../../syntax/constructs.ts";
import { isComparison } from "../../syntax/operators.ts";
import type { Variable } from "../../syntax/outline.ts";
import { closest, contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isDeclared } from "../../syntax/variables.ts";
import { type EditContext, likeness } from "./context.ts";
import { type Edit, type Operator, rewrite } from "./edit.ts";
import { parameterSwaps, reorderings } from "./exchanges.ts";
import { isMisfit, suits } from "./misfits.ts";
import { binaryEdits, conditionEdits, sharedBoundEdits, sharedSignEdits } from "./operator-edits.ts";
import { visibleVariables } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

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
  const isWrongSort = isName(node) && isMisfit(node, context);
  for (const { name } of visibleVariables(context).filter(isReady).slice(0, mostVariables)) {
    const kin = likeness(sortOfNode(node, context), context.sortOf(name), context);
    if (isWrongSort && suits(context.sortOf(name), node, context))
      yield { ...rewrite(node, alike, name), likely: true };
    else if (kin === "alike") yield rewrite(node, alike, name);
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
