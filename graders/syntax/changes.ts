import { isBlock } from "./constructs.ts";
import type { Outline } from "./outline.ts";
import type { SyntaxNode } from "./tree.ts";

export interface Change {
  start: number;
  end: number;
  text: string;
}

export function replaced({ start, end }: SyntaxNode, text: string): Change {
  return { start, end, text };
}

export function inserted(at: number, text: string): Change {
  return { start: at, end: at, text };
}

export function exchanged(a: SyntaxNode, b: SyntaxNode): Change[] {
  return [replaced(a, b.text), replaced(b, a.text)];
}

/** `offset` is where `source` starts, if it is only a piece of what the changes count in. */
export function applyChanges(source: string, changes: Change[], offset = 0): string {
  const lastFirst = changes.length > 1 ? changes.toSorted((a, b) => b.start - a.start) : changes;
  return lastFirst.reduce(
    (text, { start, end, text: added }) => text.slice(0, start - offset) + added + text.slice(end - offset),
    source,
  );
}

export function overlap(changes: Change[]): boolean {
  return changes.some((a, index) => changes.slice(index + 1).some((b) => a.start < b.end && b.start < a.end));
}

/** A node's own text, with changes that lie within it. */
export function changedText({ text, start }: SyntaxNode, changes: Change[]): string {
  return applyChanges(text, changes, start);
}

interface ChangedLines {
  before: string;
  after: string;
  /** Changes with one key do the same. */
  key: string;
}

/** Several steps of the ranking ask this of each of thousands of edits. A list of changes belongs to one source. */
const knownLines = new WeakMap<Change[], ChangedLines>();

/** The whole lines that the changes lie in, as they are and as they become. */
export function changedLines(source: string, changes: Change[]): ChangedLines {
  const known = knownLines.get(changes);
  if (known) return known;
  const start = source.lastIndexOf("\n", Math.min(...changes.map((each) => each.start)) - 1) + 1;
  const end = source.indexOf("\n", Math.max(...changes.map((each) => each.end)));
  const before = source.slice(start, end < 0 ? undefined : end);
  const after = applyChanges(before, changes, start);
  const lines = { before, after, key: `${start} ${before.length} ${after}` };
  knownLines.set(changes, lines);
  return lines;
}

/** What stands on a node's line before it. */
export function textBefore({ source }: Outline, { start }: SyntaxNode): string {
  return source.slice(source.lastIndexOf("\n", start - 1) + 1, start);
}

/** Puts a new statement next to one, with braces around both if that one stood alone under an `if`. */
export function beside(
  outline: Outline,
  statement: SyntaxNode,
  side: "before" | "after",
  text: string,
): Change[] {
  const lead = textBefore(outline, statement);
  const ownLine = lead.trim() === "";
  const unended = outline.syntax.statementEnd === "" || !/[;}]$/.test(statement.text);
  const gap = ownLine ? `\n${lead}` : unended ? "; " : " ";
  const added = text.replaceAll("\n", gap);
  const both = side === "before" ? added + gap + statement.text : statement.text + gap + added;
  if (!isBlock(statement.parent)) return [replaced(statement, `{ ${both} }`)];
  return [side === "before" ? inserted(statement.start, added + gap) : inserted(statement.end, gap + added)];
}

/** A statement with the mark that the language ends it with. */
export function ended({ syntax }: Outline, text: string): string {
  return text + syntax.statementEnd;
}

export function removed({ syntax }: Outline, statement: SyntaxNode): Change[] {
  return [replaced(statement, syntax.emptyStatement)];
}
