import type { Node } from "acorn";
import MagicString from "magic-string";

/** Changes to a source text that leave every line in its place. Wrap outer nodes before inner ones. */
export class Edits {
  private readonly edited: MagicString;

  constructor(readonly original: string) {
    this.edited = new MagicString(original);
  }

  /** Goes after whatever was opened at this offset before. */
  open(offset: number, text: string): void {
    this.edited.appendRight(offset, text);
  }

  /** Goes before whatever was closed at this offset before. */
  close(offset: number, text: string): void {
    this.edited.prependLeft(offset, text);
  }

  wrap(node: Node, before: string, after: string): void {
    this.open(node.start, before);
    this.close(node.end, after);
  }

  replace(start: number, end: number, text: string): void {
    this.edited.update(start, end, text + this.original.slice(start, end).replace(/[^\n]/g, ""));
  }

  toString(): string {
    return this.edited.toString();
  }
}
