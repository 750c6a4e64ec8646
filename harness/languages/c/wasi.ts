/** What the compiler's and the programs' system calls have in common. Both speak WASI preview 1. */

export const wasiModule = "wasi_snapshot_preview1";

export const errno = { none: 0, badFile: 8, noEntry: 44, notImplemented: 52, notSeekable: 70 } as const;

/** A 64-bit parameter arrives as a bigint, so each call declares its own types. */
export type HostFunctions = Record<string, (...parameters: never[]) => unknown>;

/** Thrown through the guest's frames by `proc_exit`. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super(`The guest ended with status ${status}.`);
  }
}

/** Views of a guest's memory, made anew each time because growth detaches them. */
export class GuestMemory {
  constructor(private readonly memory: () => WebAssembly.Memory) {}

  get view(): DataView {
    return new DataView(this.memory().buffer);
  }

  /** Cut short at the end of memory, so a wild pointer is no fault of the host. */
  bytes(address: number, length: number): Uint8Array {
    const start = address >>> 0;
    return new Uint8Array(this.memory().buffer).subarray(start, start + (length >>> 0));
  }

  word(address: number): number {
    return this.view.getUint32(address >>> 0, true);
  }

  setWord(address: number, value: number): void {
    this.view.setUint32(address >>> 0, value, true);
  }

  setLong(address: number, value: number): void {
    this.view.setBigUint64(address >>> 0, BigInt(value), true);
  }

  text(address: number, length: number): string {
    return new TextDecoder().decode(this.bytes(address, length));
  }

  /** Text up to its closing zero, or `maxLength` bytes of it. */
  cString(address: number, maxLength: number): string {
    const end = this.bytes(address, maxLength).indexOf(0);
    return this.text(address, end < 0 ? maxLength : end);
  }

  /** Serves a read or a write: passes each buffer to `move`, and stores the sum of the counts that it returns. */
  transfer(vectors: number, count: number, result: number, move: (buffer: Uint8Array) => number): number {
    let total = 0;
    for (let at = vectors; at < vectors + 8 * count; at += 8) {
      total += move(this.bytes(this.word(at), this.word(at + 4)));
    }
    this.setWord(result, total);
    return errno.none;
  }
}

/** Copies as much as fits, and returns how much that was. */
export function fill(buffer: Uint8Array, source: Uint8Array): number {
  const part = source.subarray(0, buffer.length);
  buffer.set(part);
  return part.length;
}

/** Answers every system call that a module imports: by `calls`, or else with "not implemented". */
export function wasiImports(module: WebAssembly.Module, calls: HostFunctions): HostFunctions {
  const names = WebAssembly.Module.imports(module).filter((entry) => entry.module === wasiModule);
  return Object.fromEntries(names.map(({ name }) => [name, calls[name] ?? (() => errno.notImplemented)]));
}

/** V8 and Safari throw a RangeError when their own stack is full, and Firefox an InternalError. */
export function isHostStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/i.test(error.message);
}
