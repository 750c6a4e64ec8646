import { type MemorySize, pageBytes } from "../../../sandbox/wasm/memory-pool.ts";
import type { Executable } from "../link/executable.ts";
import { address, globals, initialValueOf } from "../link/layout.ts";

/** Room for a small run's objects, so that its memory does not grow and can be used again. */
const firstHeapPages = 10;

export function memorySize({ data }: Executable): MemorySize {
  return { initial: Math.ceil((address.staticData + data.bytes.length) / pageBytes) + firstHeapPages };
}

/** A program's WebAssembly instance. */
export class Instance {
  /** An instance's imports must exist before it does, so each one forwards to the function of its name here. */
  host: Record<string, (...values: never[]) => unknown> = {};
  exports: WebAssembly.Exports = {};

  private constructor(
    private readonly executable: Executable,
    private readonly memory: WebAssembly.Memory,
  ) {}

  /** The memory holds only zeros. */
  static async create(executable: Executable, memory: WebAssembly.Memory): Promise<Instance> {
    const instance = new Instance(executable, memory);
    const imports = executable.functions.imported.map(({ name }) => [
      name,
      (...values: never[]) => instance.host[name]?.(...values),
    ]);
    const host = { ...Object.fromEntries(imports), memory };
    instance.exports = (await WebAssembly.instantiate(executable.module, { host })).exports;
    return instance;
  }

  get hasGrown(): boolean {
    return this.memory.buffer.byteLength > memorySize(this.executable).initial * pageBytes;
  }

  /** Makes it as good as new. Calls and frames are written before they are read, and past the heap's top are zeros. */
  reset(): void {
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.fill(0, address.staticData, new DataView(bytes.buffer).getInt32(address.heapTop, true));
    bytes.fill(0, 0, address.output);
    bytes.set(this.executable.data.bytes, address.staticData);
    for (const name in globals) (this.exports[name] as WebAssembly.Global).value = initialValueOf(name);
  }
}
