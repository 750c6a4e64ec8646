import type { Parser } from "web-tree-sitter";
import type { Construct, Syntax } from "../../harness/syntax/syntax.ts";

/** A copy of the parser's node that the garbage collector can free. Offsets index the source; lines count from 1. */
export interface SyntaxNode {
  type: string;
  construct: Construct | undefined;
  /** Its role in its parent, such as `condition`. */
  field: string | null;
  /** False for punctuation and keywords. */
  named: boolean;
  /** A token that the parser had to imagine. */
  missing: boolean;
  start: number;
  end: number;
  line: number;
  endLine: number;
  text: string;
  parent: SyntaxNode | null;
  children: SyntaxNode[];
}

/** Every node but the comments, in the order of the source, starting with the root. */
export function parseNodes(parser: Parser, syntax: Syntax, source: string): SyntaxNode[] {
  const constructs = new Map(
    Object.entries(syntax.nodes).flatMap(([construct, types]) =>
      types.split(" ").map((type) => [type, construct as Construct]),
    ),
  );
  const tree = parser.parse(source.replaceAll("\u00a0", " "));
  if (!tree) throw new Error("The parser gave no tree.");
  const cursor = tree.walk();
  const nodes: SyntaxNode[] = [];
  let parent: SyntaxNode | null = null;
  for (let more = true; more; ) {
    const { startIndex: start, endIndex: end } = cursor;
    const node: SyntaxNode = {
      type: syntax.aliases?.[cursor.nodeType] ?? cursor.nodeType,
      construct: cursor.nodeIsNamed ? constructs.get(cursor.nodeType) : undefined,
      field: cursor.currentFieldName ?? null,
      named: cursor.nodeIsNamed,
      missing: cursor.nodeIsMissing,
      start,
      end,
      line: cursor.startPosition.row + 1,
      endLine: cursor.endPosition.row + 1,
      text: source.slice(start, end),
      parent,
      children: [],
    };
    if (!node.type.endsWith("comment")) {
      parent?.children.push(node);
      nodes.push(node);
    }
    if (cursor.gotoFirstChild()) parent = node;
    else {
      while (more && !cursor.gotoNextSibling()) {
        more = cursor.gotoParent();
        parent = (parent as SyntaxNode | null)?.parent ?? null;
      }
    }
  }
  cursor.delete();
  tree.delete();
  for (const node of nodes) {
    if (node.construct === "call") groupCallee(node);
    // In `sum(x for x in xs)` the grammar takes the generator for the list of arguments, but its parts are none.
    if (node.type === "generator_expression" && node.field === "arguments") node.field = "generator";
  }
  return within(nodes[0]);
}

/** Some grammars put the object and the method's name straight in the call. Others, and we, make them one `function`. */
function groupCallee(call: SyntaxNode): void {
  const name = field(call, "name");
  if (!name) return;
  if (!field(call, "object")) {
    name.field = "function";
    return;
  }
  const children = call.children.splice(0, call.children.indexOf(name) + 1);
  const text = call.text.slice(0, name.end - call.start);
  const callee: SyntaxNode = {
    ...call,
    type: "member_expression",
    construct: undefined,
    field: "function",
    end: name.end,
    endLine: name.endLine,
    text,
    parent: call,
    children,
  };
  for (const child of children) child.parent = callee;
  Object.assign(name, { type: "property_identifier", construct: undefined, field: "property" });
  call.children.unshift(callee);
}

export function field(node: SyntaxNode | null | undefined, name: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === name);
}

export function parts(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.children.filter(({ named }) => named) ?? [];
}

/** The node and all below it, in the order of the source. */
export function within(node: SyntaxNode | undefined): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (const pending = node ? [node] : []; pending.length > 0; ) {
    const next = pending.pop() as SyntaxNode;
    found.push(next);
    for (const child of next.children.toReversed()) pending.push(child);
  }
  return found;
}

/** The nearest of the node and its ancestors that passes the test. */
export function closest(
  node: SyntaxNode | null | undefined,
  test: (node: SyntaxNode) => boolean,
): SyntaxNode | undefined {
  for (let each = node; each; each = each.parent) if (test(each)) return each;
  return undefined;
}

export function contains(outer: SyntaxNode | undefined, inner: SyntaxNode): boolean {
  return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
}

/** Unlike `contains`, it tells apart two nodes with the same extent. */
export function isInside(inner: SyntaxNode | undefined, outer: SyntaxNode): boolean {
  return closest(inner, (each) => each === outer) !== undefined;
}

/** The same function, worked out once for each node. A node has dozens of edits, which all ask the same of it. */
export function perNode<Result>(work: (node: SyntaxNode) => Result): (node: SyntaxNode) => Result {
  const results = new Map<SyntaxNode, Result>();
  return (node) => {
    if (!results.has(node)) results.set(node, work(node));
    return results.get(node) as Result;
  };
}
