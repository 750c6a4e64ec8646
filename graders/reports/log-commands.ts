/**
 * Text that a CI runner cannot take for a command. GitHub Actions obeys `::` at the start of a line, after any
 * white space, and `##[` anywhere; Azure Pipelines obeys `##vso[`. `rewrite` changes one character of each.
 */
export function withoutLogCommands(
  text: string,
  rewrite = (character: string): string => `\\${character}`,
): string {
  return text
    .replace(/(?<=##(?:vso)?)\[/gi, rewrite)
    .replace(/[^\r\n]+/g, (line) =>
      line.replace(/^([\s\u0085]*)::/, (_, space) => `${space}${rewrite(":")}:`),
    );
}

/** Indented JSON that parses to the same value, and is safe in a CI log. */
export function jsonText(value: unknown): string {
  const asEscape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${withoutLogCommands(JSON.stringify(value, null, 2), asEscape)}\n`;
}

/** Guards a stream by passing on whole lines only, since a command can arrive in pieces. */
export class GuardedLog {
  private pending = "";

  constructor(private readonly pass: (text: string) => void) {}

  write(text: string): void {
    const linesEnd = text.lastIndexOf("\n") + 1;
    if (linesEnd > 0) {
      this.pending += text.slice(0, linesEnd);
      this.flush();
    }
    this.pending += text.slice(linesEnd);
  }

  /** Passes on an unfinished last line, followed by `ending`. */
  flush(ending = ""): void {
    if (this.pending !== "") this.pass(withoutLogCommands(this.pending) + ending);
    this.pending = "";
  }
}
