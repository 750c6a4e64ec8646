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

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value): value is AnyNode => typeof value?.type === "string");
}

export function descendantsOf(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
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
  const tokens: Token[] = [];
  let tree: Program;
  try {
    tree = parse(text, {
      ecmaVersion: 2025,
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      locations: true,
      onToken: tokens,
    });
  } catch (error) {
    if (isStackOverflow(error) || !(error instanceof SyntaxError && "pos" in error)) throw error;
    throw syntaxError(text, Number(error.pos), error.message);
  }
  checkSupported(tree, 0);
  const names = tokens
    .filter(({ type }) => type === tokTypes.name)
    .map((token) => Reflect.get(token, "value"));
  return { text, tree, names: new Set(names) };
}
