import type { Program } from "../../../harness/languages/language.ts";
import { LimitedSink } from "../../../harness/sandbox/output-limit.ts";
import type { Outcome } from "../../../harness/sandbox/run.ts";
import { detectEncoding } from "../../source/source-text.ts";

const bytesToDetect = 4;

/** As UTF-8 with no byte-order mark. PowerShell's `>` writes UTF-16, and its pipes may add a mark. */
async function* asUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array, void> {
  let head = Buffer.alloc(0);
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  for await (const chunk of chunks) {
    if (convert) {
      yield convert(chunk);
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < bytesToDetect) continue;
    const decoder = new TextDecoder(detectEncoding(head));
    const isUtf8 = decoder.encoding === "utf-8";
    convert = isUtf8 ? (bytes) => bytes : (bytes) => Buffer.from(decoder.decode(bytes, { stream: true }));
    yield convert(isUtf8 && head.toString("utf8", 0, 3) === "\ufeff" ? head.subarray(3) : head);
  }
  if (!convert) yield head;
}

/** Stands in for a program that ran elsewhere, so that its output is judged like any other. */
export function pipedProgram(chunks: AsyncIterable<Uint8Array>): Program {
  return {
    async run({ limits }, sink) {
      const limited = new LimitedSink(sink, limits.outputBytes);
      for await (const chunk of asUtf8(chunks)) {
        limited.stdout(chunk);
        if (limited.exceeded) break;
      }
      const outcome: Outcome = limited.exceeded ? { kind: "stopped", limit: "output" } : { kind: "finished" };
      return { outcome, steps: 0, notes: [] };
    },
  };
}
