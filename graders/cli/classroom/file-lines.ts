import { closeSync, openSync, readSync } from "node:fs";

/** A UTF-8 file's lines, without their ends, in constant memory. */
export function* fileLines(path: string): Generator<string, void> {
  const descriptor = openSync(path, "r");
  const decoder = new TextDecoder();
  const piece = new Uint8Array(64 * 1024);
  let unfinished = "";
  try {
    for (let count = readSync(descriptor, piece); count > 0; count = readSync(descriptor, piece)) {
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
