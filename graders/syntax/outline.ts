import { languages } from "../../harness/languages/registry.ts";
import type { Sandbox } from "../../harness/languages/sandbox.ts";
import type { Pitfall, Syntax } from "../../harness/syntax/syntax.ts";
import type { Attempt } from "../model/attempt.ts";
import { cached } from "../model/cached.ts";
import { groupBy } from "../model/group-by.ts";
import type { Call } from "../tracing/call-tree.ts";
import {
  calleeOf,
  conditionOf,
  isAssignment,
  isBinary,
  isBranch,
  isCall,
  isFunction,
  isName,
  isNumber,
  isParameterList,
  isReturn,
  lastWord,
  namesIn,
  operatorOf,
  statementOf,
  targetOf,
} from "./constructs.ts";
import { closest, contains, field, parseNodes, parts, type SyntaxNode, within } from "./tree.ts";

export interface Variable {
  name: string;
  /** Where it is first given a value. */
  node: SyntaxNode;
  /** As declared, in a typed language. */
  type: string | null;
}

/** One of the student's functions, or the file's top level. */
export interface Scope {
  name: string;
  node: SyntaxNode;
  body: SyntaxNode;
  parameters: Variable[];
  /** The parameters, then the local variables. */
  variables: Variable[];
  /** Those of its body that belong to no inner function. */
  nodes: SyntaxNode[];
}

function declaredType(name: SyntaxNode): string | null {
  const declaration = closest(name, ({ type }) => type.endsWith("declaration") || type === "for_range_loop");
  const type = field(declaration, "type");
  if (!type || type.type === "type_annotation") return null;
  let marks = field(name.parent, "dimensions")?.text ?? "";
  for (let node = name.parent; node && node !== declaration; node = node.parent)
    if (/^(pointer|array)_declarator$/.test(node.type)) marks += "*";
  return type.text + marks;
}

function variableAt(node: SyntaxNode): Variable {
  return { name: node.text, node, type: declaredType(node) };
}

function signatureOf(node: SyntaxNode): SyntaxNode {
  return within(field(node, "declarator")).find(({ type }) => type.endsWith("function_declarator")) ?? node;
}

function parametersOf(node: SyntaxNode): Variable[] {
  const single = field(node, "parameter") ?? [field(node, "parameters")].find(isName);
  const list = single ? [single] : parts(signatureOf(node).children.find(isParameterList));
  return list
    .flatMap((parameter) => within(field(parameter, "declarator") ?? parameter).find(isName) ?? [])
    .filter(({ text }, index) => index > 0 || text !== "self")
    .map(variableAt);
}

function nameOf(node: SyntaxNode): string {
  const assigned =
    node.parent && isAssignment(node.parent) ? targetOf(node.parent) : field(node.parent, "key");
  return lastWord((field(node, "name") ?? field(signatureOf(node), "declarator") ?? assigned)?.text);
}

function declares(name: SyntaxNode): boolean {
  const holder = closest(
    name.parent,
    ({ type }) => !/pattern|^(pointer|array|reference)_declarator$/.test(type),
  );
  if (!holder || name.field === "size") return false;
  // One declaration may have several declarators, as `int rows, columns;` has.
  const declarators = holder.children.filter((child) => child.field === "declarator");
  const isTarget = [targetOf(holder), ...declarators].some((target) => contains(target, name));
  return (
    isTarget && (isAssignment(holder) || holder.type === "declaration" || holder.type.startsWith("for_"))
  );
}

/** The functions of one source, in terms that are the same for every language. */
export class Outline {
  readonly top: Scope;
  readonly functions: Scope[];
  private readonly scopes = new Map<SyntaxNode | undefined, Scope>();
  private readonly owners = new Map<SyntaxNode | null, Scope>();
  private readonly byName: Map<string, Scope[]>;
  private readonly recursing = new Map<Scope, SyntaxNode[]>();
  private readonly called = new Map<Scope, SyntaxNode[]>();
  private readonly reached = new Map<Scope, Set<Scope>>();

  constructor(
    readonly syntax: Syntax,
    readonly source: string,
    readonly nodes: SyntaxNode[],
    /** The text of each line that the nodes name. */
    readonly lines = source.split("\n"),
  ) {
    const root = nodes[0] as SyntaxNode;
    this.top = { name: "", node: root, body: root, parameters: [], variables: [], nodes: [] };
    for (const node of nodes) {
      const scope = this.scopes.get(node.parent ?? undefined) ?? this.owners.get(node.parent) ?? this.top;
      this.owners.set(node, scope);
      if (contains(scope.body, node)) scope.nodes.push(node);
      const isNew = isName(node) && declares(node) && !scope.variables.some(({ name }) => name === node.text);
      if (isNew && !node.parent?.children.some(isFunction)) scope.variables.push(variableAt(node));
      const body = isFunction(node) ? field(node, "body") : undefined;
      if (!body) continue;
      const parameters = parametersOf(node);
      this.scopes.set(node, {
        name: nameOf(node),
        node,
        body,
        parameters,
        variables: [...parameters],
        nodes: [],
      });
    }
    this.functions = [...this.scopes.values()];
    this.byName = groupBy(this.functions, ({ name }) => name);
  }

  hasPitfall(pitfall: Pitfall): boolean {
    return this.syntax.pitfalls.includes(pitfall);
  }

  lineText(line: number): string {
    return this.lines[line - 1] ?? "";
  }

  scopeOf(node: SyntaxNode): Scope {
    return this.owners.get(node) ?? this.top;
  }

  scopeFor({ name, definedAt }: Pick<Call, "name" | "definedAt">): Scope | undefined {
    const distance = ({ node }: Scope): number => Math.abs(node.line - definedAt);
    const named = this.byName.get(lastWord(name) || "(none)") ?? [];
    const candidates = named.length > 0 ? named : this.functions.filter((scope) => distance(scope) === 0);
    return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  /** The functions that these calls ran. */
  scopesOf(calls: Call[]): Scope[] {
    const onePerFunction = new Map(calls.map((call) => [call.identity, call]));
    return [...onePerFunction.values()].flatMap((call) => this.scopeFor(call) ?? []);
  }

  /** The innermost statement that starts on the line, or else the one that runs through it. */
  statementAt(line: number | null): SyntaxNode | undefined {
    const last = this.nodes.findLast(
      (node) => node.line === line && node.named && node.children.length === 0,
    );
    return last && statementOf(last);
  }

  /** The student's function that a call names. */
  callee(call: SyntaxNode): Scope | undefined {
    const name = calleeOf(call);
    return name === "" ? undefined : this.byName.get(name)?.[0];
  }

  /** The functions that this one can lead to, through calls or by holding them. */
  reach(start: Scope): Set<Scope> {
    const known = this.reached.get(start);
    if (known) return known;
    const next = ({ nodes }: Scope): Scope[] =>
      nodes.flatMap((node) => (isCall(node) ? this.callee(node) : this.scopes.get(node)) ?? []);
    const reached = new Set(next(start));
    for (const scope of reached) for (const further of next(scope)) reached.add(further);
    this.reached.set(start, reached);
    return reached;
  }

  /** The calls in a function that can lead back to it. */
  recursiveCalls(scope: Scope): SyntaxNode[] {
    const leadsBack = (node: SyntaxNode): boolean => {
      const callee = isCall(node) ? this.callee(node) : undefined;
      const holdsIt = contains(scope.body, callee?.node ?? scope.node);
      return callee !== undefined && (callee === scope || (!holdsIt && this.reach(callee).has(scope)));
    };
    return [...cached(this.recursing, scope, () => within(scope.body).filter(leadsBack))];
  }

  /** Those of its recursive calls that go straight to the function itself. */
  selfCalls(scope: Scope): SyntaxNode[] {
    return this.recursiveCalls(scope).filter((call) => this.callee(call) === scope);
  }

  /** Every call of the function, anywhere in the source. */
  callsTo(scope: Scope): SyntaxNode[] {
    const isToIt = (node: SyntaxNode): boolean => isCall(node) && this.callee(node) === scope;
    return [...cached(this.called, scope, () => this.nodes.filter(isToIt))];
  }

  /** Whether the function may already have called itself when it comes to this node. */
  recursesBefore(node: SyntaxNode): boolean {
    return this.recursiveCalls(this.scopeOf(node)).some(
      (call) => call.end <= node.start && !isReturn(statementOf(call)),
    );
  }

  /** The parameter from which a function takes a number away, which is the size of its problem. */
  counterOf(scope: Scope): Variable | undefined {
    const takings = within(scope.body).filter(
      (node) => isBinary(node) && operatorOf(node)?.text === "-" && isNumber(parts(node)[1]),
    );
    const times = ({ name }: Variable): number =>
      takings.filter((node) => parts(node)[0]?.text === name).length;
    const tested = this.guards(scope).flatMap((guard) => namesIn(conditionOf(guard)));
    const counters = scope.parameters.filter(times);
    return counters.find(({ name }) => tested.includes(name)) ?? counters[0];
  }

  /** The tests that could keep a function from calling itself: those that come before such a call. */
  stops(scope: Scope): SyntaxNode[] {
    const last = this.recursiveCalls(scope).at(-1);
    return scope.nodes.filter((node) => isBranch(node) && node.start <= (last?.start ?? node.start));
  }

  /** The tests that look at one of a function's own variables. */
  guards(scope: Scope): SyntaxNode[] {
    const isOwn = (name: string): boolean => scope.variables.some((variable) => variable.name === name);
    return scope.nodes.filter((node) => isBranch(node) && namesIn(conditionOf(node)).some(isOwn));
  }
}

export async function outlineOf(
  { language, source }: Pick<Attempt, "language" | "source">,
  sandbox: Sandbox,
): Promise<Outline> {
  const { syntax } = languages[language];
  return new Outline(syntax, source, parseNodes(await sandbox.parser(language), syntax, source));
}
