import type { Sequence } from "../../../harness/syntax/syntax.ts";
import type { Ending, Exercise, Json } from "../../model/exercise.ts";
import { groupBy } from "../../model/group-by.ts";
import { assignedBy, isBlock, isLoop, isReturn, isSubscript, namesIn } from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import type { Outline, Scope, Variable } from "../../syntax/outline.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { closest, contains, parts } from "../../syntax/tree.ts";
import { owns } from "../../syntax/variables.ts";
import type { Call } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { declaredResult, itemShape, shapeOfNode, shapeOfValue, sortOfShape, sortOfType } from "./sorts.ts";

/** What the edits may assume about one function. */
export interface EditContext {
  outline: Outline;
  scope: Scope;
  /** As in `RuleAnalysis`. */
  labels: string[];
  /** `number`, `boolean`, `string`, `list` or a declared type, where the source or the trace says so. */
  sortOf(name: string): string | undefined;
  /** The same with the sort of a list's items, as `sorts.ts` writes it. */
  shapeOf?(name: string): string | undefined;
  /** The shape of what one of the student's functions returns. */
  resultOf?(scope: Scope): string | undefined;
  /** The shapes that have been worked out so far. */
  shapes?: Map<SyntaxNode, string | undefined>;
}

/** The same, with what the function did in the failing case. */
export interface TracedContext extends EditContext {
  /** A link of the nodes that the exercise passes, if it passes any. */
  givenLink?: string;
  calls: Call[];
  /** The call that crashed or that was blamed, if it is one of these. */
  focus: Call | undefined;
  /** The line at which the failing case crashed, if it did. */
  crashLine: number | null;
  /** Whether any function was given a text that ends in a line break. */
  passesLineBreak: boolean;
  /** The sort of what it returns. Undefined if it returns nothing. */
  resultSort: string | undefined;
  /** For the exercise's own function: the answers to its smallest problems, as literals. */
  baseAnswers: string[];
  /** The same for its smallest cases, of which only some may be base cases. */
  smallAnswers: string[];
  sortOfParameter(owner: Scope, parameter: Variable): string | undefined;
}

/** Enough to see what sorts of values a function is given. */
const mostCalls = 200;

/** What a literal, or an expression that plainly works on one, gives. */
function sortOfText(text = ""): string | undefined {
  if (/^(true|false)$/i.test(text)) return "boolean";
  if (/^\[|^list\(/.test(text)) return "list";
  if (/^f?["'`]/.test(text)) return "string";
  return /^-?\d|^len\(|\.length\b[^[]*$|\/\/ \d+$|^Math\./.test(text) ? "number" : undefined;
}

/** The variables that a function can see: its own, those of the functions around it, and the file's. */
export function visibleVariables({ outline, scope }: EditContext): Variable[] {
  const around = outline.functions.filter((other) => other !== scope && contains(other.body, scope.node));
  const globals = scope === outline.top ? [] : outline.top.variables;
  // Assigning to an outer variable does not make it the function's own.
  const outer = [...around.flatMap(({ variables }) => variables), ...globals];
  const own = scope.variables.filter(
    ({ name }) => owns(scope, name, outline) || !outer.some((each) => each.name === name),
  );
  const all = [...own, ...outer];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

function resultSortOf({ attempt, outline }: FailingCase, scope: Scope, calls: Call[]): string | undefined {
  if (outline.syntax.typed) return declaredResult(scope);
  const { function: entry, returns } = attempt.exercise;
  const plain = returns.endsWith("Node") ? "node" : sortOfType(returns.replace("bigint", "int"));
  const stated = returns.endsWith("[]") ? "list" : plain;
  if (scope.name === entry && returns !== "lines") return stated;
  const returned = scope.nodes.filter(isReturn).flatMap(parts);
  const sorts = [
    ...calls.map(({ value }) => sortOfShape(shapeOfValue(value), { outline })),
    ...returned.map(({ text }) => sortOfText(text)),
  ];
  // Where its own `return`s disagree, the one that is like the exercise's answer is the likelier to be right.
  return (
    sorts.find((sort) => sort === stated) ??
    sorts.find(Boolean) ??
    (returned.length === 0 ? undefined : returns === "lines" ? "list" : stated)
  );
}

function baseEndings({ oracle, cases }: Exercise): (Ending | undefined)[] {
  return [
    oracle[0],
    ...cases.filter(({ expected }) => expected?.depth === 1).map(({ expected }) => expected),
  ];
}

function smallEndings({ oracle, cases }: Exercise): Ending[] {
  const visible = cases.flatMap(({ args, expected, hidden }) =>
    expected && !hidden ? { args, ...expected } : [],
  );
  const length = ({ args = [] }: { args?: Json[] }): number => JSON.stringify(args).length;
  return [...visible, ...oracle].sort((a, b) => length(a) - length(b)).slice(0, 3);
}

function literalsOf(smallest: (Ending | undefined)[], failure: FailingCase, scope: Scope): string[] {
  const {
    attempt: { exercise },
    outline,
  } = failure;
  const literals = smallest.flatMap((known) => (known ? JSON.stringify(known.answer) : []));
  // An answer with letters belongs to one case, and nobody would write it into a base case.
  const isPlain = outline.syntax.typed ? /^-?\d{1,9}$/ : /^[^a-z{]{1,12}$/i;
  return scope.name === exercise.function ? [...new Set(literals)].filter((text) => isPlain.test(text)) : [];
}

/** The shape of what a variable first holds: the value that it is given, or an item of what its loop goes over. */
function firstShape({ node }: Variable, context: EditContext): string | undefined {
  const { parent } = node;
  const value = parent ? assignedBy(parent) : undefined;
  const shape = shapeOfNode(value, context);
  if (parent?.type.startsWith("for_")) return itemShape(shape, context);
  const guessed = shape ?? sortOfText(value?.text);
  return guessed === "list" ? "[]" : guessed;
}

/** Only a number is taken from another, or divided, and only a list or a text has an item at a counter. */
function shapeByUse(name: string, { nodes }: Scope): string | undefined {
  const uses = nodes.filter(({ text }) => text === name);
  if (uses.some(({ parent }) => /^(-|\/\/?)$/.test(signOf(parent)))) return "number";
  const isWalked = ({ parent }: SyntaxNode): boolean =>
    isSubscript(parent) &&
    parts(parent)[0]?.text === name &&
    namesIn(closest(parent, isLoop))[0] === parts(parent)[1]?.text;
  return uses.some(isWalked) ? "[]" : undefined;
}

export function contextOf(failure: FailingCase, scope: Scope): TracedContext {
  const { outline, observation, analysis, run } = failure;
  const byScope = groupBy(observation.calls.slice(0, mostCalls), (call) => outline.scopeFor(call));
  const callsIn = (own: Scope): Call[] => byScope.get(own) ?? [];
  const calls = callsIn(scope);
  const results = new Map<Scope, string | undefined>();
  const resultOf = (own: Scope): string | undefined => {
    if (!results.has(own)) results.set(own, resultSortOf(failure, own, callsIn(own)));
    return results.get(own) === "list" ? "[]" : results.get(own);
  };
  const known = new Map<string, string | undefined>();
  const shapeOf = (name: string): string | undefined => known.get(name);
  const sortOf = (name: string): string | undefined => sortOfShape(shapeOf(name), { outline });
  const context = { outline, scope, labels: analysis.byRules?.labels ?? [], sortOf, shapeOf, resultOf };
  const givenShape = (owner: Scope, variable: Variable): string | undefined => {
    const { name, type } = variable;
    if (type && !/^(auto|var)$/.test(type)) return sortOfType(type);
    if (!outline.syntax.typed && isNode(name, { scope: owner })) return "node";
    const place = owner.parameters.indexOf(variable);
    const passed = place < 0 ? [] : callsIn(owner).flatMap(({ args }) => shapeOfValue(args[place]) ?? []);
    // An empty list does not show what its items would be.
    return passed[0] === "[]" ? (passed.find((shape) => /.\[\]$/.test(shape)) ?? "[]") : passed[0];
  };
  // One variable's sort can follow from that of one above it.
  for (const variable of visibleVariables(context).sort((a, b) => a.node.start - b.node.start)) {
    const shape = givenShape(outline.scopeOf(variable.node), variable) ?? firstShape(variable, context);
    known.set(variable.name, shape ?? shapeByUse(variable.name, scope));
  }
  // In a runaway the last call is far past the one that should have stopped.
  const crashed =
    run.report.outcome.kind === "crashed" && observation.calls.findLast(({ end }) => end === null);
  const focus =
    [crashed || analysis.blamed].find((call) => call && outline.scopeFor(call) === scope) ?? undefined;
  return {
    ...context,
    shapes: new Map(),
    sortOfParameter: (owner, parameter) => sortOfShape(givenShape(owner, parameter), context),
    calls,
    focus,
    givenLink: failure.attempt.exercise.parameters
      .map(({ type = "" }) =>
        type.startsWith("ListNode") ? "next" : type.startsWith("TreeNode") ? "left" : undefined,
      )
      .find(Boolean),
    passesLineBreak: observation.calls
      .slice(0, mostCalls)
      .some(({ args }) => args.some((each) => typeof each === "string" && each.endsWith("\n"))),
    crashLine: run.report.outcome.kind === "crashed" ? run.report.outcome.error.line : null,
    resultSort: resultSortOf(failure, scope, calls),
    baseAnswers: literalsOf(baseEndings(failure.attempt.exercise), failure, scope).slice(0, 2),
    smallAnswers: literalsOf(smallEndings(failure.attempt.exercise), failure, scope),
  };
}

export function sequenceOf(name: string, { outline, sortOf }: EditContext): Sequence | null {
  return outline.syntax.sequence?.(name, sortOf(name) ?? "") ?? null;
}

/** Whether the function treats the variable as a node of a tree or a linked list. */
export function isNode(name: string, { scope }: Pick<EditContext, "scope">): boolean {
  return scope.nodes.some(
    ({ text, children }) =>
      children.length === 3 &&
      text.startsWith(name) &&
      /^(\.|->)(left|right|next|val)$/.test(text.slice(name.length)),
  );
}

/** Null where the compiler might refuse the exchange. */
export function likeness(
  a: string | undefined,
  b: string | undefined,
  { outline }: EditContext,
): "alike" | "unlike" | null {
  if (!outline.syntax.typed) return a === b || a === undefined || b === undefined ? "alike" : "unlike";
  if (a === undefined || b === undefined) return null;
  const convertible = ["number", "char"];
  return a === b ? "alike" : convertible.includes(a) && convertible.includes(b) ? "unlike" : null;
}

/** Whether the function has a variable that holds fractions. */
export function usesFractions({ scope }: EditContext): boolean {
  return scope.nodes.some(({ named, text }) => named && /^(float|double)$/.test(text));
}

/** How the function says yes and no. */
export function truthValues({
  outline: { syntax },
  scope,
}: Pick<EditContext, "outline" | "scope">): [string, string] {
  if (syntax.typed && declaredResult(scope) !== "boolean") return ["1", "0"];
  return [syntax.truth, syntax.truth === "True" ? "False" : "false"];
}

/** The function's own variables that a statement can use, apart from its parameters. */
export function localsAt(
  statement: SyntaxNode,
  { outline, scope }: Pick<EditContext, "outline" | "scope">,
): Variable[] {
  const isInScope = ({ node }: Variable): boolean =>
    outline.syntax.assignmentDeclares ||
    (!outline.syntax.typed && node.parent?.parent?.text.startsWith("var ") === true) ||
    contains(
      closest(node, (each) => isBlock(each) || isLoop(each)),
      statement,
    );
  return scope.variables
    .slice(scope.parameters.length)
    .filter((each) => each.node.start <= statement.end && isInScope(each));
}
