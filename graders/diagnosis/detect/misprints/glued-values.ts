import { inserted } from "../../../syntax/changes.ts";
import { literalsOf, type PrintedCharacter } from "../../trace/printed-text.ts";
import type { Answers, Misprint } from "./misprint.ts";
import { textOf } from "./stray-prints.ts";

/** One statement prints the right values with nothing between them, so that they read as one. */
export function gluedValues(printed: PrintedCharacter[], { due }: Answers): Misprint[] {
  const made = textOf(printed).trim();
  if (made.replace(/\s/g, "") !== due.replace(/\s/g, "")) return [];
  const at = made.split("").findIndex((character, index) => character !== due[index]);
  const [before, after, gap = ""] = [printed[at - 1], printed[at], due[at]];
  const isGlued = /\s/.test(gap) && /^\S\S$/.test(made.slice(at - 1, at + 1));
  if (!isGlued || !before || before.printing !== after?.printing || before.spelling || after.spelling)
    return [];
  const { statement } = before.printing;
  const changes = literalsOf(statement).flatMap(({ text, start }) =>
    [...text.matchAll(/(?<=%[\d.l]*[a-z])%|(?<=\})\$?\{/g)].map(({ index }) =>
      inserted(start + index, gap === "\n" ? "\\n" : gap),
    ),
  );
  // Without a format, the values may have been joined on another line.
  return changes.length > 0
    ? [{ statement, cause: { topic: "wrongLiteral", made: "", due: gap }, changes, strength: "certain" }]
    : [];
}
