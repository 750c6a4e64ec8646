import { type AnyNode, type Node, type Program, parse, type Token, tokTypes } from "acorn";
import { isStackOverflow } from "../../../sandbox/stack-overflow.ts";
import { sourceNesting } from "../limits.ts";
import { rejection, type Stop } from "../stop.ts";
import { syntaxError } from "./syntax-error.ts";

export interface Parsed {
  text: string;
  tree: Program;
  /** Every identifier, with its escapes resolved. */
  names: Set<string>;
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

export function endLineOf(node: Node): number {
  return node.loc?.end.line ?? 1;
}

function isNode(value: unknown): value is AnyNode {
  return typeof value === "object" && typeof (value as Partial<Node> | null)?.type === "string";
}

/** Every walk of a tree spends its time here, so it makes no list of its own. */
function addChildren(node: AnyNode, list: AnyNode[]): AnyNode[] {
  for (const key in node) {
    const value: unknown = node[key as keyof AnyNode];
    if (isNode(value)) list.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) list.push(item);
  }
  return list;
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return addChildren(node, []);
}

export function descendantsOf(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) addChildren(node, nodes);
  return nodes;
}

export function tooDeeplyNested(): Stop {
  const message = `This code is nested more than ${sourceNesting} levels deep, which the sandbox cannot run.`;
  return rejection({ kind: "unsupported", message, line: null });
}

function checkSupported(node: AnyNode, depth: number): void {
  if (node.type === "WithStatement") {
    // Its object would be asked for every name inside it, those of the trace's hooks included.
    const message = "The with statement is not supported here. Name the object each time, as in Math.pow.";
    throw rejection({ kind: "unsupported", message, line: lineOf(node) });
  }
  if (depth > sourceNesting) throw tooDeeplyNested();
  for (const child of childrenOf(node)) checkSupported(child, depth + 1);
}

/** Accepts a script, a CommonJS module, an ES module or any mixture of them. */
export function parseJavaScript(text: string): Parsed {
  const names = new Set<string>();
  const onToken = (token: Token): void => {
    if (token.type === tokTypes.name) names.add(Reflect.get(token, "value"));
  };
  let tree: Program;
  try {
    tree = parse(text, {
      ecmaVersion: 2025,
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      locations: true,
      onToken,
    });
  } catch (error) {
    if (isStackOverflow(error) || !(error instanceof SyntaxError && "pos" in error)) throw error;
    throw syntaxError(text, Number(error.pos), error.message);
  }
  checkSupported(tree, 0);
  return { text, tree, names };
}
