import { getLineInfo } from "acorn";
import { transform } from "sucrase";
import { isStackOverflow } from "../../../sandbox/stack-overflow.ts";
import { rejection, Stop } from "../stop.ts";
import { blocksAsObjects, namespacesAsBlocks } from "./namespaces.ts";
import { syntaxError } from "./syntax-error.ts";

const dottedNamespace = /(?<!\bdeclare\s{1,20})\b(?:namespace|module)[ \t]+[\w$]+\.[\w$.]+(?=\s*\{)/g;

/** Honest files need a handful of reads per character. */
const reads = { base: 1e6, perCharacter: 100 };

/** Sucrase backtracks, so a few lines of nested brackets can take it years. This text counts its readings. */
function metered(source: string): string {
  const message =
    "The brackets and types in this file are nested too deeply to read. Write it in a simpler way.";
  let readsLeft = reads.base + reads.perCharacter * source.length;
  return Object.assign(Object(source), {
    charCodeAt(index: number): number {
      if (--readsLeft < 0) throw rejection({ kind: "unsupported", message, line: null });
      return source.charCodeAt(index);
    },
  });
}

/** Removes the types without checking them. Every line stays in its place. */
export function stripTypes(source: string): string {
  const code = withoutTypes(source);
  refuseDottedNamespaces(source, code);
  const withBlocks = namespacesAsBlocks(source, code);
  return withBlocks === source ? code : blocksAsObjects(withoutTypes(withBlocks));
}

function withoutTypes(source: string): string {
  try {
    return transform(metered(source), { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    if (!(error instanceof Error) || error instanceof Stop || isStackOverflow(error)) throw error;
    // Sucrase has no position for the mistakes that it meets after parsing.
    if (!("pos" in error))
      throw rejection({ kind: "syntax", message: `SyntaxError: ${error.message}`, line: null });
    throw syntaxError(source, Number(error.pos), error.message);
  }
}

/** The same words in a comment or a string survive in the code. */
function refuseDottedNamespaces(source: string, code: string): void {
  for (const match of source.matchAll(dottedNamespace)) {
    if (code.includes(match[0])) continue;
    const { line, column } = getLineInfo(source, match.index);
    const message = "Namespaces with a dot in their name are not supported here. Put one inside the other.";
    throw rejection({ kind: "unsupported", message, line, column: column + 1 });
  }
}
