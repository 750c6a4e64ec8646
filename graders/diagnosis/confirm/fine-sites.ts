import { argumentsOf, isBinary, isCall, isName } from "../../syntax/constructs.ts";
import { isComparison, isLogical } from "../../syntax/operators.ts";
import type { Outline, Variable } from "../../syntax/outline.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { Site } from "./sites.ts";

/* One slip can spoil two arguments of a call, or both sides of a sign. With a site for each, two edits can mend it. */

function isPlainInt(variable: Variable | undefined): boolean {
  return variable?.type === "int" && variable.node.parent?.type !== "reference_declarator";
}

/** In a typed language all the versions of a site need one type, and only `int` is sure to take them. */
function siteFor(node: SyntaxNode, holder: Variable | undefined, { syntax }: Outline): Site[] {
  if (node.parent?.type === "keyword_argument" || /spread|splat/.test(node.type)) return [];
  if (!syntax.typed) return [{ node, form: "value", isFine: true }];
  return isPlainInt(holder) ? [{ node, form: "value", isFine: true, type: "int" }] : [];
}

/** The arguments of the student's own calls, and then the operands, in groups that are of use only together. */
export function fineSites(nodes: SyntaxNode[], outline: Outline): Site[][] {
  const calls = nodes.filter(isCall).map((call) => {
    const parameters = outline.callee(call)?.parameters;
    return parameters
      ? argumentsOf(call).flatMap((each, place) => siteFor(each, parameters[place], outline))
      : [];
  });
  const named = (node: SyntaxNode): Variable | undefined =>
    outline.scopeOf(node).variables.find(({ name }) => isName(node) && name === node.text);
  const signs = nodes
    .filter((node) => isBinary(node) && (!isLogical(node) || !outline.syntax.typed))
    .map((node) => parts(node).flatMap((side) => siteFor(side, named(side), outline)));
  return [...calls.filter(({ length }) => length > 0), ...signs.filter(({ length }) => length > 1)];
}

/** The code outside all brackets and quotes. Null if the brackets do not match. */
function outerCode(text: string): string | null {
  let code = text.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|`[^`]*`/g, "_");
  for (let before = ""; before !== code; )
    [before, code] = [code, code.replace(/\([^()[\]]*\)|\[[^()[\]]*\]/g, "_")];
  return /[()[\]{};]/.test(code) ? null : code.trim();
}

/** Whether this text means the same in brackets of its own as it does in the node's place. */
export function standsAlone(text: string, { parent }: SyntaxNode): boolean {
  const code = outerCode(text);
  if (!code || /,|^\.\.\.|^\*|[^=!<>]=[^=]/.test(code)) return false;
  if (!isBinary(parent)) return true;
  if (isLogical(parent)) return !/\?|&&|\|\||\b(and|or|if)\b/.test(code);
  return isComparison(parent) ? /^(?!not )[\w.]+( [-+*/%]+ [\w.]+)*$/.test(code) : /^[\w.]+$/.test(code);
}
