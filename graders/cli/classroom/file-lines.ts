import { closeSync, openSync, readSync } from "node:fs";
import { detectEncoding } from "../../source/source-text.ts";

/** A file's lines, without their ends, in constant memory. PowerShell's `>` saves as UTF-16. */
export function* fileLines(path: string): Generator<string, void> {
  const descriptor = openSync(path, "r");
  let decoder: TextDecoder | undefined;
  const piece = new Uint8Array(64 * 1024);
  let unfinished = "";
  try {
    for (let count = readSync(descriptor, piece); count > 0; count = readSync(descriptor, piece)) {
      decoder ??= new TextDecoder(detectEncoding(piece.subarray(0, count)));
      const [first = "", ...others] = decoder.decode(piece.subarray(0, count), { stream: true }).split("\n");
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
    yield unfinished;
  } finally {
    closeSync(descriptor);
  }
}
