import type { Sequence } from "../../../harness/syntax/syntax.ts";
import type { Ending, Exercise, Json } from "../../model/exercise.ts";
import { isBlock, isLoop } from "../../syntax/constructs.ts";
import type { Outline, Scope, Variable } from "../../syntax/outline.ts";
import { closest, contains, type SyntaxNode, within } from "../../syntax/tree.ts";
import { type Call, deepestOpen } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { type AnswerClues, answerClues } from "./answer-clues.ts";
import { Shapes } from "./shapes.ts";
import { declaredResult, sortOfShape } from "./sorts.ts";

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
  /** The shape of each field of the records that the cases pass. */
  fields?: Map<string, string | undefined>;
  /** The shapes that have been worked out so far. */
  shapes?: Map<SyntaxNode, string | undefined>;
}

/** The same, with what the function did in the failing case. */
export interface TracedContext extends EditContext, AnswerClues {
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
  /** For the exercise's own function: the parameters beyond those that the exercise fills. */
  unfilled: Variable[];
  /** Whether the exercise passes a list whose items are lists or single values. */
  takesNested: boolean;
  sortOfParameter(owner: Scope, parameter: Variable): string | undefined;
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
  const typedPlain = declaredResult(scope) === "string" ? /^"[^a-z]{1,10}"$/i : /^-?\d{1,9}$/;
  const isPlain = outline.syntax.typed ? typedPlain : /^[^a-z{]{1,12}$/i;
  // A word is another matter if no case passes such a word.
  const isFixedWord = (text: string): boolean =>
    exercise.returns === "string" &&
    /^"[a-z ]{2,16}"$/i.test(text) &&
    exercise.parameters.every(({ type = "" }) => !/string|char/.test(type));
  const plain = [...new Set(literals)].filter((text) => isPlain.test(text) || isFixedWord(text));
  return scope.name === exercise.function ? plain : [];
}

const shapesByFailure = new WeakMap<FailingCase, Shapes>();

export function contextOf(failure: FailingCase, scope: Scope): TracedContext {
  const { outline, observation, analysis, run } = failure;
  const shapes = shapesByFailure.get(failure) ?? new Shapes(failure);
  shapesByFailure.set(failure, shapes);
  const [context, calls] = [shapes.contextOf(scope), shapes.callsIn(scope)];
  // In a runaway the last call is far past the one that should have stopped.
  const crashed = run.report.outcome.kind === "crashed" && deepestOpen(observation.calls);
  const focus =
    [crashed || analysis.blamed].find((call) => call && outline.scopeFor(call) === scope) ?? undefined;
  return {
    ...context,
    shapes: new Map(),
    sortOfParameter: (owner, parameter) => sortOfShape(shapes.given(owner, parameter), context),
    calls,
    focus,
    givenLink: failure.attempt.exercise.parameters
      .map(({ type = "" }) =>
        type.startsWith("ListNode") ? "next" : type.startsWith("TreeNode") ? "left" : undefined,
      )
      .find(Boolean),
    passesLineBreak: shapes.calls.some(({ args }) =>
      args.some((each) => typeof each === "string" && each.endsWith("\n")),
    ),
    crashLine: run.report.outcome.kind === "crashed" ? run.report.outcome.error.line : null,
    resultSort: shapes.resultSortOf(scope),
    ...answerClues(failure),
    unfilled:
      scope.name === failure.attempt.exercise.function
        ? scope.parameters.slice(failure.attempt.exercise.parameters.length)
        : [],
    takesNested: failure.attempt.exercise.parameters.some(({ type }) => type?.includes("nested<")),
    baseAnswers: literalsOf(baseEndings(failure.attempt.exercise), failure, scope).slice(0, 2),
    smallAnswers: literalsOf(smallEndings(failure.attempt.exercise), failure, scope),
  };
}

export function sequenceOf(name: string, { outline, sortOf }: EditContext): Sequence | null {
  return outline.syntax.sequence?.(name, sortOf(name) ?? "") ?? null;
}

/** Whether the variable is first given the result of a recursive call. */
export function holdsResult(name: string, { outline, scope }: EditContext): boolean {
  const first = scope.variables.find((each) => each.name === name)?.node.parent ?? undefined;
  return outline.recursiveCalls(scope).some((call) => contains(first, call));
}

/** A new node that holds this value. Null if the exercise has no nodes, or if making one takes several statements. */
export function newNode(value: string, { outline, givenLink }: TracedContext): string | null {
  if (!givenLink || outline.hasPitfall("needsPointer")) return null;
  return `${outline.syntax.assignmentDeclares ? "" : "new "}${givenLink === "next" ? "List" : "Tree"}Node(${value})`;
}

/** What stands for no node. */
export function nullOf({ outline: { syntax } }: Pick<EditContext, "outline">): string {
  return (syntax.logic?.isNull ?? "== null").replace(/^\S+ /, "");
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
  if (b === "Object" && a.includes("List")) return "unlike";
  return a === b ? "alike" : convertible.includes(a) && convertible.includes(b) ? "unlike" : null;
}

/** Whether the function has a variable or a result that holds fractions. */
export function usesFractions({ scope }: EditContext): boolean {
  return within(scope.node).some(({ named, text }) => named && /^(float|double)$/.test(text));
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

/** A name for a new variable, which the source does not have. */
export function unusedName(wanted: string, { outline }: Pick<EditContext, "outline">): string {
  return outline.nodes.some(({ text }) => text === wanted) ? unusedName(`${wanted}2`, { outline }) : wanted;
}
