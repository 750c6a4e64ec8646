import {
  calleeOf,
  isAssignment,
  isBinary,
  isCall,
  isName,
  isSubscript,
  isTextPiece,
  namesIn,
  operatorOf,
  targetOf,
  testAround,
} from "../../syntax/constructs.ts";
import type { Scope } from "../../syntax/outline.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { field } from "../../syntax/tree.ts";
import { type TracedContext, usesFractions } from "./context.ts";
import { everyDivision } from "./division-edits.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { sortOfNode } from "./sorts.ts";

/** Words and signs that are taken for each other. */
const confusions = [
  ["min", "max"],
  ["any", "all"],
  ["sum", "max"],
  ["sum", "min"],
  ["append", "extend"],
  ["pop", "shift"],
  ["push", "unshift"],
  ["slice", "splice"],
  ["left", "right"],
  ["floor", "ceil"],
  ["round", "floor"],
  ["trunc", "floor"],
  ["some", "every"],
  ["map", "flatMap"],
  ["indexOf", "lastIndexOf"],
  ["find", "rfind"],
  ["includes", "startsWith"],
  ["contains", "startsWith"],
  ["includes", "endsWith"],
  ["startsWith", "endsWith"],
  ["startswith", "endswith"],
  ["substr", "substring"],
  ["replace", "replaceAll"],
  ["remove", "pop"],
  ["lower", "upper"],
  ["isalpha", "isalnum"],
  ["isalpha", "islower"],
  ["isalpha", "isupper"],
  ["islower", "isupper"],
  ["isalpha", "isdigit"],
  ["isLetter", "isLetterOrDigit"],
  ["isLowerCase", "isUpperCase"],
  ["isLetter", "isLowerCase"],
  ["isLetter", "isUpperCase"],
  ["strip", "lstrip"],
  ["strip", "rstrip"],
  ["lstrip", "rstrip"],
  ["trim", "trimStart"],
  ["trim", "trimEnd"],
  ["find", "findIndex"],
  ["find", "filter"],
  ["add", "update"],
  ["toLowerCase", "toUpperCase"],
  ["break", "continue"],
  ["++", "--"],
  ["+=", "-="],
  ["+=", "*="],
  ["-=", "%="],
  ["/=", "%="],
  ["//=", "%="],
  ["//=", "/="],
];

function* confusedWords(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  if (node.children.length > 0 || isTextPiece(node) || scope.variables.some(({ name }) => name === node.text))
    return;
  if (outline.functions.some(({ name }) => name === node.text)) return;
  const isSign = !node.named && isAssignment(node.parent) && !node.parent?.type.includes("declarator");
  const assigning =
    isSign && node.text !== "=" ? ["="] : isSign && node.text === "=" && !testAround(node) ? ["+="] : [];
  const related = confusions.flatMap((pair) =>
    pair.includes(node.text) ? pair.filter((each) => each !== node.text) : [],
  );
  // A typed language may have only one word of a pair.
  const isKnown = (word: string): boolean =>
    !outline.syntax.typed ||
    !node.named ||
    /^(min|max|left|right|\w*[iI]ndexOf|(starts|ends)With|(is|to)\w+Case|isLetter\w*|is[a-z]{5})$/.test(word);
  const sort = sortOfNode(targetOf(node.parent ?? node) ?? node, context);
  const isApt = (word: string): boolean =>
    !outline.syntax.typed ||
    !isSign ||
    (sort === "number" && (word !== "%=" || !usesFractions(context))) ||
    (sort === "string" && word === "+=");
  for (const word of related.filter(isKnown).filter(isApt)) yield rewrite(node, "word", word);
  for (const sign of assigning.filter(isApt)) yield { ...rewrite(node, "word", sign), extraCost: 0.5 };
}

/** Another of the student's functions, with as many parameters. */
function otherFunctions(call: SyntaxNode, { outline }: TracedContext): Edit[] {
  const [callee, name] = [outline.callee(call), field(call, "function")];
  const types = ({ parameters, node }: Scope): string =>
    String([field(node, "type")?.text, parameters.map(({ type }) => type)]);
  if (!callee || !name || !isName(name)) return [];
  const others = outline.functions.filter(
    (other) =>
      other !== callee && other.name !== "" && other.name !== "main" && types(other) === types(callee),
  );
  const declared = others.filter(({ node }) => !outline.syntax.typed || node.start < call.start);
  return declared.slice(0, 3).map((other) => rewrite(name, "word", other.name));
}

function isLength({ named, text, field }: SyntaxNode): boolean {
  return (
    named && field !== "function" && /^((str)?len\([\w[\]]+\)|[\w[\]]+\.(length|size)(\(\))?)$/.test(text)
  );
}

/** The number of rows for the number of columns, and the other way round. */
function otherSides(node: SyntaxNode, { outline }: TracedContext): Edit[] {
  const [grid] = isLength(node) ? namesIn(node).filter((name) => name !== "len") : [];
  const isGrid = outline.nodes.some(
    (each) => isSubscript(each.parent) && isSubscript(each) && namesIn(each)[0] === grid,
  );
  if (!grid || !isGrid) return [];
  const other = node.text.includes("[")
    ? node.text.replace(/\[\w+\]/, "")
    : node.text.replace(grid, `${grid}[0]`);
  return [rewrite(node, "word", other)];
}

/** A length that is used as an index or a bound, one off. */
function lengthOffsets(node: SyntaxNode): Edit[] {
  const isBound =
    isCall(node) && calleeOf(node.parent?.parent ?? node) === "range" && node.parent?.field === "arguments";
  if (!(isLength(node) || isBound) || operatorOf(node.parent ?? node)?.text === "-") return [];
  const inProduct = isBinary(node.parent) && /[*/%]/.test(operatorOf(node.parent ?? node)?.text ?? "");
  return ["- 1", "+ 1"].map((change) =>
    rewrite(node, "offset", inProduct ? `(${node.text} ${change})` : `${node.text} ${change}`),
  );
}

/** The edits that put a related word or sign in place of the one that is there. */
export function* wordEditsOf(context: TracedContext): Generator<Edit> {
  for (const node of context.scope.nodes) {
    yield* [...confusedWords(node, context), ...lengthOffsets(node), ...otherSides(node, context)];
    if (isCall(node)) yield* otherFunctions(node, context);
  }
  yield* everyDivision(context);
}
