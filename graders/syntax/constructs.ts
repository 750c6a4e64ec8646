import type { Construct } from "../../harness/syntax/syntax.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "./tree.ts";

function is(construct: Construct): (node: SyntaxNode | null | undefined) => boolean {
  return (node) => node?.construct === construct;
}

export const isFunction = is("function");
export const isCall = is("call");
export const isBlock = is("block");
export const isBranch = is("branch");
export const isLoop = is("loop");
export const isBinary = is("binary");
export const isAssignment = is("assignment");
export const isNumber = is("number");
export const isText = is("text");
export const isTextPiece = is("textPiece");
export const isName = is("name");
export const isReturn = is("return");
export const isExpressionStatement = is("expressionStatement");
export const isYield = is("yield");
export const isSubscript = is("subscript");
export const isParameterList = is("parameterList");

function standsAsStatement({ named, type, parent }: SyntaxNode): boolean {
  return named && (isBlock(parent) || type.endsWith("_statement"));
}

export function statementOf(node: SyntaxNode): SyntaxNode {
  return closest(node, standsAsStatement) ?? node;
}

export function conditionOf(node: SyntaxNode): SyntaxNode | undefined {
  // Python's `a if test else b` has no fields.
  const condition =
    field(node, "condition") ?? (node.type === "conditional_expression" ? parts(node)[1] : undefined);
  const bracketed = condition?.type === "parenthesized_expression" || condition?.type === "condition_clause";
  return bracketed ? parts(condition).at(-1) : condition;
}

/** The branch, or other construct, in whose condition the node stands. */
export function testAround(
  node: SyntaxNode,
  isTest: (node: SyntaxNode) => boolean = isBranch,
): SyntaxNode | undefined {
  return closest(node, (each) => isTest(each) && contains(conditionOf(each), node));
}

export function operatorOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.children.find(({ named }) => !named);
}

/** What a call passes, without the names of keyword arguments. */
export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return parts(field(call, "arguments")).map((argument) =>
    argument.type === "keyword_argument" ? (field(argument, "value") ?? argument) : argument,
  );
}

/** The last word of a name such as `this.solve` or `Solver::solve`. */
export function lastWord(text = ""): string {
  return /[\p{L}\p{N}_$]*$/u.exec(text.slice(-200))?.[0] ?? "";
}

export function calleeOf(call: SyntaxNode): string {
  return lastWord(field(call, "function")?.text);
}

export function targetOf(assignment: SyntaxNode): SyntaxNode | undefined {
  return field(assignment, "left") ?? field(assignment, "name") ?? field(assignment, "declarator");
}

/** Whether the node is what an assignment stores into. */
export function isTarget(node: SyntaxNode): boolean {
  return node.parent !== null && isAssignment(node.parent) && targetOf(node.parent) === node;
}

export function assignedBy(assignment: SyntaxNode): SyntaxNode | undefined {
  return field(assignment, "right") ?? field(assignment, "value");
}

/** What stands between a subscript's brackets. C++'s grammar puts a list around it. */
export function positionIn(subscript: SyntaxNode): SyntaxNode | undefined {
  const [, position] = parts(subscript);
  return position?.type === "subscript_argument_list" ? parts(position)[0] : position;
}

/** The argument that is a link of a node, such as `node.left`. */
export function linkGivenTo(call: SyntaxNode): SyntaxNode | undefined {
  return argumentsOf(call).find(({ text }) => /^\w+(\.|->)(next|left|right)$/.test(text));
}

/** What a method is called on: `moves` in `moves.push(move)`. */
export function receiverOf(call: SyntaxNode): SyntaxNode | undefined {
  const method = field(call, "function");
  return field(method, "object") ?? field(method, "argument");
}

export function neighbourOf(statement: SyntaxNode, offset: 1 | -1): SyntaxNode | undefined {
  const siblings = isBlock(statement.parent) ? parts(statement.parent) : [];
  return siblings[siblings.indexOf(statement) + offset];
}

export function namesIn(node: SyntaxNode | undefined): string[] {
  return within(node)
    .filter(isName)
    .map(({ text }) => text);
}

export function unquoted({ text }: SyntaxNode): string {
  return text.replace(/^[a-z]*(["'`])(.*)\1$/is, "$2");
}

export function prints(node: SyntaxNode): boolean {
  return within(node).some(
    (each) =>
      (isCall(each) && /^(log|write|print|println|f?printf|f?puts)$/.test(calleeOf(each))) ||
      (isName(each) && each.text === "cout"),
  );
}

export function isSum(node: SyntaxNode | null): node is SyntaxNode {
  return node !== null && isBinary(node) && operatorOf(node)?.text === "+";
}

export function isStaticDeclaration({ type, text }: SyntaxNode): boolean {
  return type === "declaration" && text.startsWith("static ");
}

/** The `else` of an `if`, unless another `if` follows it. */
export function plainElseOf(branch: SyntaxNode): SyntaxNode | undefined {
  const holders = [branch, ...parts(branch).filter(({ type }) => type === "else_clause")];
  const keyword = holders.flatMap(({ children }) => children).find(({ text }) => text === "else");
  const next = keyword?.parent?.children.find(({ start, named }) => named && start >= keyword.end);
  return next?.type === "if_statement" ? undefined : keyword;
}

/** The statements of a function's body, without its doc string and its `global` lines. None if it is one expression. */
export function stepsIn(body: SyntaxNode | undefined): SyntaxNode[] {
  return isBlock(body) ? parts(body).filter(({ text }) => !/^(["']|global |nonlocal )/.test(text)) : [];
}

/** Whether a call names an argument or spreads a list, so that a further argument cannot simply go at its end. */
export function hasSpecialArgument(call: SyntaxNode): boolean {
  return parts(field(call, "arguments")).some(({ type }) => /keyword|spread|splat/.test(type));
}

/** Whether it is in a loop of its own function. */
export function isInLoop(node: SyntaxNode): boolean {
  return isLoop(closest(node, (each) => isLoop(each) || isFunction(each)));
}

/** A `return` that gives a value. */
export function isValueReturn(node: SyntaxNode): boolean {
  return isReturn(node) && parts(node).length > 0;
}

/** A call of `min` or `max`, by any language's name for them. */
export function callsMinOrMax(node: SyntaxNode): boolean {
  return isCall(node) && /^f?(max|min)$/.test(calleeOf(node));
}
