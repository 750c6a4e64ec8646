import { Buffer } from "./buffer.ts";
import type { Callback } from "./event-loop.ts";
import { Unsupported } from "./failure.ts";
import type { Input } from "./input.ts";
import { channel, type Host } from "./protocol.ts";
import { textOf } from "./streams.ts";

function refuse(file: unknown): never {
  throw new Unsupported(
    `There are no files here, so '${file}' cannot be opened. Use standard input and output.`,
  );
}

function checkStdin(file: unknown): void {
  if (file !== 0 && file !== "/dev/stdin") refuse(file);
}

/** The part of `fs` that reaches the standard streams. */
export function fsModule(host: Host, input: Input, stdin: object): Record<string, unknown> {
  let unread: Uint8Array | undefined;

  function readFileSync(file: unknown, options?: string | { encoding?: string }): string | Buffer {
    checkStdin(file);
    return (typeof options === "string" ? options : options?.encoding)
      ? input.take()
      : Buffer.from(input.take());
  }
  function writeSync(file: unknown, data: unknown): number {
    const text = textOf(data);
    if (file === 1 || file === "/dev/stdout") host.write(channel.stdout, text);
    else if (file === 2 || file === "/dev/stderr") host.write(channel.stderr, text);
    else refuse(file);
    return data instanceof Uint8Array ? data.length : text.length;
  }
  return {
    readFileSync,
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    existsSync: (file: unknown) => file === "/dev/stdin",
    readFile(file: unknown, ...rest: unknown[]): void {
      const callback = rest.pop() as Callback;
      const data = readFileSync(file, rest[0] as string | undefined);
      input.loop.schedule(() => callback(null, data));
    },
    readSync(file: unknown, buffer: Uint8Array, offset = 0, length = buffer.length - offset): number {
      checkStdin(file);
      if (!unread?.length) unread = Buffer.from(input.take());
      const taken = unread.subarray(0, length);
      buffer.set(taken, offset);
      unread = unread.subarray(taken.length);
      return taken.length;
    },
    openSync: (file: unknown) => (file === "/dev/stdin" ? 0 : refuse(file)),
    closeSync(): void {},
    createReadStream: (file: unknown) => (file === "/dev/stdin" ? stdin : refuse(file)),
    promises: { readFile: async (file: unknown, options?: string) => readFileSync(file, options) },
  };
}
