import { isDebugLine } from "../../referees/output-lines.ts";
import { isExpressionStatement, isText, prints } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { closest, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { FailingCase } from "../failing-case.ts";

/** Where a character is spelt in the source. An escape such as `\n` is longer than what it stands for. */
export interface Spelling {
  start: number;
  end: number;
}

/** One time that a statement printed. */
export interface Printing {
  statement: SyntaxNode;
}

export interface PrintedCharacter {
  character: string;
  printing: Printing;
  /** Absent for a character of a value, or one that the library adds. */
  spelling?: Spelling;
}

/** Literal text between two values. */
type Fragment = (Spelling & { character: string })[];

/** In characters. More than this is not compared. */
const longestOutput = 1500;
const escapes: Record<string, string> = { "\\n": "\n", "%n": "\n", "\\t": "\t", "%%": "%" };
const spellings = /(?<value>%[-+\d.]*[lh]*[a-mo-z]|\$?\{[^{}]*\})|%[%n]|\\.|./gs;

function fragmentsOf(literal: SyntaxNode): Fragment[] {
  const [opening = "", quote = ""] = /^[a-z]*("""|'''|["'`])/i.exec(literal.text) ?? [];
  const fragments: Fragment[] = [[]];
  const inside = literal.text.slice(opening.length, literal.text.length - quote.length);
  for (const { 0: text, index, groups } of inside.matchAll(spellings)) {
    const start = literal.start + opening.length + index;
    if (groups?.value) fragments.push([]);
    else
      fragments.at(-1)?.push({ character: escapes[text] ?? text.slice(-1), start, end: start + text.length });
  }
  return fragments.filter(({ length }) => length > 0);
}

/** The statement's literals, without those inside another. */
export function literalsOf(statement: SyntaxNode): SyntaxNode[] {
  return within(statement).filter((node) => isText(node) && !closest(node.parent, isText));
}

/** What a statement printed, perhaps many times in a row, with its literal text found in that. */
function attributed(text: string, statement: SyntaxNode): PrintedCharacter[] {
  const fragments = literalsOf(statement).flatMap(fragmentsOf);
  const characters: PrintedCharacter[] = [];
  const takeUpTo = (end: number, printing: Printing): void => {
    for (const character of text.slice(characters.length, end).split(""))
      characters.push({ character, printing });
  };
  const endsInLiteral = /["'`]\s*\)?;?$/.test(statement.text) || fragments.at(-1)?.at(-1)?.character === "\n";
  while (characters.length < text.length) {
    const [from, printing] = [characters.length, { statement }];
    for (const fragment of fragments) {
      const words = fragment.map(({ character }) => character).join("");
      const at = text.indexOf(words, characters.length);
      // A literal that a format fills in comes later in the source than in the output.
      const earlier = text.slice(from, characters.length).indexOf(words);
      const filled = earlier < 0 ? [] : characters.slice(from + earlier, from + earlier + words.length);
      if (words.length > 1 && filled.length > 0 && filled.every(({ spelling }) => !spelling)) {
        for (const [index, { start, end }] of fragment.entries())
          Object.assign(filled[index] ?? {}, { spelling: { start, end } });
        continue;
      }
      if (at < 0) continue;
      takeUpTo(at, printing);
      for (const { character, ...spelling } of fragment) characters.push({ character, printing, spelling });
    }
    // What follows the last literal on its line is this printing's last value, or its line end.
    const rest = text.slice(characters.length);
    const lineEnd = rest.indexOf("\n") + 1;
    const isLineDone = characters.at(-1)?.character === "\n" && characters.length > from;
    const takesRest =
      characters.length === from || (!isLineDone && lineEnd > 0 && (!endsInLiteral || lineEnd === 1));
    if (takesRest) takeUpTo(characters.length + (lineEnd || rest.length), printing);
  }
  return characters;
}

function printersOn(line: number, outline: Outline): SyntaxNode[] {
  const onLine = outline.nodes.filter(
    (node) => isExpressionStatement(node) && node.line <= line && line <= node.endLine,
  );
  const printing = onLine.filter((node) => prints(node) && !parts(node).some(isExpressionStatement));
  const fallback = outline.statementAt(line);
  return printing.length > 0 ? printing : fallback ? [fallback] : [];
}

/** The failing call's output, with the statement behind each character. Null if that is not known of all of it. */
export function printedText({ analysis, observation, outline }: FailingCase): PrintedCharacter[] | null {
  const { printed, lastEvent } = analysis.episode;
  if (analysis.lines !== printed || !printed[0] || printed.some(({ text }) => isDebugLine(text))) return null;
  const pieces: { text: string; line: number }[] = [];
  let length = 0;
  for (const event of observation.trace.events.slice(printed[0].origins[0].event, lastEvent + 1)) {
    if (event.kind !== "output") continue;
    length += event.text.length;
    if (event.line === null || length > longestOutput) return null;
    const last = pieces.at(-1);
    if (last?.line === event.line) last.text += event.text;
    else pieces.push({ text: event.text, line: event.line });
  }
  const literalCount = (characters: PrintedCharacter[]): number =>
    characters.filter(({ spelling }) => spelling).length;
  const printers = new Map<number, SyntaxNode[]>();
  const characters: PrintedCharacter[] = [];
  for (const { text, line } of pieces) {
    const statements = printers.get(line) ?? printersOn(line, outline);
    printers.set(line, statements);
    const [best] = statements
      .map((statement) => attributed(text, statement))
      .sort((a, b) => literalCount(b) - literalCount(a));
    if (!best) return null;
    characters.push(...best);
  }
  return characters;
}
