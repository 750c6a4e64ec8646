import { removed } from "../../../syntax/changes.ts";
import { isAssignment, isBranch, isCall, isExpressionStatement, prints } from "../../../syntax/constructs.ts";
import type { Outline } from "../../../syntax/outline.ts";
import { closest, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { align } from "../../trace/alignment.ts";
import type { PrintedCharacter } from "../../trace/printed-text.ts";
import { type Answers, isForeign, type Misprint } from "./misprint.ts";

const mostStatements = 10;

export function textOf(characters: PrintedCharacter[]): string {
  return characters.map(({ character }) => character).join("");
}

function onlyPrints(statement: SyntaxNode, outline: Outline): boolean {
  const hasEffect = (node: SyntaxNode): boolean =>
    isAssignment(node) || node.type === "update_expression" || (isCall(node) && !!outline.callee(node));
  return isExpressionStatement(statement) && prints(statement) && !within(statement).some(hasEffect);
}

/** The prompts and debugging prints, and the output that is left without them. */
export function strayPrints(
  printed: PrintedCharacter[],
  answers: Answers,
  outline: Outline,
): { strays: Misprint[]; left: PrintedCharacter[] } {
  const costOf = (characters: PrintedCharacter[]): number =>
    align(characters, answers.due)?.cost ?? Number.POSITIVE_INFINITY;
  const statements = [...new Set(printed.map(({ printing }) => printing.statement))];
  const strays: Misprint[] = [];
  let [left, cost] = [printed, costOf(printed)];
  for (const statement of statements.slice(0, mostStatements)) {
    const own = left.filter(({ printing }) => printing.statement === statement);
    const others = left.filter(({ printing }) => printing.statement !== statement);
    const spelt = own.flatMap(({ spelling }) => spelling ?? []);
    const literal = textOf(own.filter(({ spelling }) => spelling));
    const hasForeignWord = isForeign(literal.replace(/\P{L}/gu, " "), answers);
    const isWholeFix = textOf(others).trim() === answers.due.trim();
    if (!hasForeignWord && !isWholeFix) continue;
    const costWithout = costOf(others);
    // A statement that prints the only values of the answer is badly worded, and not stray.
    if (costWithout >= cost || (others.length === 0 && spelt.length < own.length)) continue;
    [left, cost] = [others, costWithout];
    // Under a condition it may be a message about bad input, which only a wrong condition lets through.
    const isCertain = hasForeignWord && (isWholeFix || !closest(statement, isBranch));
    const blanked = [...new Map(spelt.map((place) => [place.start, { ...place, text: "" }])).values()];
    strays.push({
      statement,
      cause: {
        topic: "extraOutput",
        text: textOf(own.filter(({ printing }) => printing === own[0]?.printing)).replace(/\n$/, ""),
      },
      changes: onlyPrints(statement, outline) ? removed(outline, statement) : blanked,
      isFixedText: own.every(({ spelling, character }) => spelling || character === "\n"),
      strength: isCertain ? "certain" : "possible",
    });
  }
  return { strays, left };
}
