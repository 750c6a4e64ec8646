import { groupBy } from "../../model/group-by.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  isCall,
  isLoop,
  isNumber,
  isReturn,
  isSubscript,
  namesIn,
} from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import type { Scope, Variable } from "../../syntax/outline.ts";
import { closest, contains, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { owns } from "../../syntax/variables.ts";
import type { Call } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import type { EditContext } from "./context.ts";
import {
  declaredResult,
  fieldShapes,
  itemShape,
  shapeOfNode,
  shapeOfStated,
  shapeOfValue,
  sortOfShape,
  sortOfType,
} from "./sorts.ts";

/** Enough to see what sorts of values a function is given. */
const mostCalls = 200;

/** What a literal, or an expression that plainly works on one, gives. */
function sortOfText(text = ""): string | undefined {
  if (/^(true|false)$/i.test(text)) return "boolean";
  if (/^\[|^list\(/.test(text)) return "list";
  if (/^f?["'`]/.test(text)) return "string";
  return /^-?\d|^len\(|\.length\b[^[]*$|\/\/ \d+$|^Math\./.test(text) ? "number" : undefined;
}

/** The variables of the functions around this one, and the file's. */
export function outerVariables({ outline, scope }: EditContext): Variable[] {
  const around = outline.functions.filter((other) => other !== scope && contains(other.body, scope.node));
  return [...around, ...(scope === outline.top ? [] : [outline.top])].flatMap(({ variables }) => variables);
}

/** The variables that a function can see. */
export function visibleVariables(context: EditContext): Variable[] {
  const { outline, scope } = context;
  const outer = outerVariables(context);
  // Assigning to an outer variable does not make it the function's own.
  const own = scope.variables.filter(
    ({ name }) => owns(scope, name, outline) || !outer.some((each) => each.name === name),
  );
  const all = [...own, ...outer];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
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

function resultSortOf({ attempt, outline }: FailingCase, scope: Scope, calls: Call[]): string | undefined {
  if (outline.syntax.typed) return declaredResult(scope);
  const { function: entry, returns } = attempt.exercise;
  const plain = returns.endsWith("Node") ? "node" : sortOfType(returns.replace("bigint", "int"));
  const stated = returns.endsWith("[]") ? "list" : plain;
  if (scope.name === entry && returns !== "lines") return stated;
  const returned = scope.nodes.filter(isReturn).flatMap(parts);
  const isAnswer = (node: SyntaxNode): boolean =>
    isCall(node) &&
    outline.callee(node) === scope &&
    isReturn(node.parent) &&
    outline.scopeOf(node).name === entry;
  if (returns !== "lines" && returned.length > 0 && outline.nodes.some(isAnswer)) return stated;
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

/** What a function returns where it gives two values at once. */
export function returnedPairs({ nodes }: Scope): SyntaxNode[] {
  return nodes
    .filter(isReturn)
    .flatMap(parts)
    .filter(
      (value) =>
        /^(expression_list|tuple|array)$/.test(value.type) &&
        parts(value).length === 2 &&
        !value.text.includes("..."),
    );
}

/** For `a, b = f(x)`: what the function returns at that place of its pairs. */
function unpackedShape(name: SyntaxNode, context: EditContext): string | undefined {
  const call = name.parent?.parent && assignedBy(name.parent.parent);
  if (!call || !isCall(call)) return undefined;
  const place = parts(name.parent).indexOf(name);
  const callee = context.outline.callee(call);
  const values = (callee ? returnedPairs(callee) : []).map((pair) => parts(pair)[place]);
  return calleeOf(call) === "divmod"
    ? "number"
    : values.map((value) => shapeOfNode(value, context)).find(Boolean);
}

/** The shape of what a variable first holds: the value that it is given, or an item of what its loop goes over. */
function firstShape({ node }: Variable, context: EditContext): string | undefined {
  const { parent } = node;
  if (/^(pattern_list|(tuple|array)_pattern)$/.test(parent?.type ?? "")) return unpackedShape(node, context);
  const value = parent ? assignedBy(parent) : undefined;
  const shape = shapeOfNode(value, context);
  if (parent?.type.startsWith("for_")) return itemShape(shape, context);
  const guessed = shape ?? sortOfText(value?.text);
  return guessed === "list" ? "[]" : guessed;
}

/** As a rule only numbers are subtracted, divided or compared by size, and only lists have items at a counter. */
function shapeByUse(name: string, { nodes }: Scope): string | undefined {
  const uses = nodes.filter(({ text }) => text === name);
  if (uses.some(({ parent }) => /^(-|\/\/?|[<>]=?)$/.test(signOf(parent)))) return "number";
  const isWalked = ({ parent }: SyntaxNode): boolean =>
    isSubscript(parent) &&
    parts(parent)[0]?.text === name &&
    (isNumber(parts(parent)[1]) || namesIn(closest(parent, isLoop))[0] === parts(parent)[1]?.text);
  return uses.some(isWalked) ? "[]" : undefined;
}

/** What each variable and each function holds or gives, by its declaration, the trace, or the code that sets it. */
export class Shapes {
  readonly calls: Call[];
  private readonly byScope: Map<Scope | undefined, Call[]>;
  private readonly results = new Map<Scope, string | undefined>();
  private readonly contexts = new Map<Scope, EditContext>();

  private readonly fields: Map<string, string>;

  constructor(private readonly failure: FailingCase) {
    const { exercise } = failure.attempt;
    const hasRecords = Object.keys(exercise.types).length > 0;
    this.fields = new Map(hasRecords ? exercise.cases.flatMap(({ args }) => fieldShapes(args)) : []);
    this.calls = failure.observation.calls.slice(0, mostCalls);
    this.byScope = groupBy(this.calls, (call) => failure.outline.scopeFor(call));
  }

  callsIn(scope: Scope): Call[] {
    return this.byScope.get(scope) ?? [];
  }

  resultSortOf(scope: Scope): string | undefined {
    if (!this.results.has(scope))
      this.results.set(scope, resultSortOf(this.failure, scope, this.callsIn(scope)));
    return this.results.get(scope);
  }

  /** Two functions can call each other, so a context is handed out while it is still being filled. */
  contextOf(scope: Scope): EditContext {
    const started = this.contexts.get(scope);
    if (started) return started;
    const { outline, analysis } = this.failure;
    const known = new Map<string, string | undefined>();
    const context: EditContext = {
      outline,
      scope,
      labels: analysis.byRules?.labels ?? [],
      sortOf: (name) => sortOfShape(known.get(name), { outline }),
      shapeOf: (name) => known.get(name),
      fields: this.fields,
      resultOf: (own) => this.resultSortOf(own)?.replace(/^list$/, "[]"),
    };
    this.contexts.set(scope, context);
    // One variable's sort can follow from that of one above it.
    for (const variable of visibleVariables(context).sort((a, b) => a.node.start - b.node.start)) {
      const shape = this.given(outline.scopeOf(variable.node), variable) ?? firstShape(variable, context);
      known.set(variable.name, shape ?? shapeByUse(variable.name, scope));
    }
    return context;
  }

  /** The shape that a variable is declared with, or that a parameter is passed. */
  given(owner: Scope, variable: Variable): string | undefined {
    const { name, type } = variable;
    if (type && !/^(auto|var)$/.test(type)) return sortOfType(type);
    if (!this.failure.outline.syntax.typed && isNode(name, { scope: owner })) return "node";
    const place = owner.parameters.indexOf(variable);
    if (place < 0) return undefined;
    const traced = this.callsIn(owner).flatMap(({ args }) => shapeOfValue(args[place]) ?? []);
    const passed = [...traced, ...this.written(owner, place)];
    // An empty list does not show what its items would be.
    return passed[0] === "[]" ? (passed.find((shape) => /.\[\]$/.test(shape)) ?? "[]") : passed[0];
  }

  /** The smallest failing case often passes an empty list or no node, or never reaches the helper. */
  private written(owner: Scope, place: number): string[] {
    const { outline, attempt } = this.failure;
    const stated = owner.name === attempt.exercise.function && attempt.exercise.parameters[place];
    if (stated) return [shapeOfStated(stated.type ?? "int") ?? []].flat();
    return outline
      .callsTo(owner)
      .filter((node) => outline.scopeOf(node) !== owner)
      .flatMap((call) => shapeOfNode(argumentsOf(call)[place], this.contextOf(outline.scopeOf(call))) ?? []);
  }
}
