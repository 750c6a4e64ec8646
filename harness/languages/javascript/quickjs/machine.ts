import { pageBytes } from "../../../sandbox/wasm/memory-pool.ts";
import { Meter } from "../../../sandbox/wasm/meter.ts";
import { type Exports, type Handle, importObject, namedExports } from "./bindings.ts";
import { callsLeftExport } from "./call-depth.ts";
import { Heap, tag } from "./heap.ts";
import type { HeapPart } from "./used-parts.ts";

const initialPages = 256;
const maximumPages = 32768;
/** The module's memory holds its static data, then a stack of this size, then the heap. */
const stackBytes = 5 * 2 ** 20;
/** Bounds recursion inside built-ins, such as JSON and the compiler. */
const usableStackBytes = 2 ** 20;
/** The static data, the stack, and the heap once the guest is installed. */
const ownBytes = 6 * 2 ** 20;
const resetSteps = 100;
const startOfTime = Date.UTC(2024, 0, 1);

/** A QuickJS instance between two calls. */
export interface Snapshot {
  data: Uint8Array;
  heap: Uint8Array;
  /** If given, only these parts of the heap are restored, and free memory keeps what an earlier use left there. */
  parts?: HeapPart[];
  clock: number;
  addresses: Addresses;
}

interface Addresses {
  heapStart: number;
  /** Of the variable in which the allocator keeps the end of the heap. */
  heapEnd: number;
  runtime: number;
  context: number;
}

/** Returns a new handle, or 0 for `undefined`. The arguments lie side by side, from `first`. */
export type HostFunction = (count: number, first: Handle) => Handle;

export class OutOfMemory extends Error {}

/** One QuickJS instance. Its memory is discarded whole, so only values made in a loop need releasing. */
export class Machine {
  readonly heap = new Heap(new WebAssembly.Memory({ initial: initialPages, maximum: maximumPages }));
  readonly meter: Meter;
  readonly callsLeft: WebAssembly.Global;
  /** By the id given to `newFunction`. */
  hostFunctions: HostFunction[] = [];
  /** Above the engine's own needs. A limit within the initial 16 MB acts as that. */
  memoryLimit = 0;
  /** In milliseconds. Each reading advances it, so that a loop that waits for the clock ends. */
  clock = startOfTime;
  private readonly exports: Exports;
  private readonly addresses: Addresses;

  constructor(module: WebAssembly.Module, snapshot?: Snapshot) {
    const instance = new WebAssembly.Instance(
      module,
      importObject({
        memory: this.heap.memory,
        resize: (bytes) => this.resize(bytes, this.memoryLimit),
        now: () => this.clock++,
        callFunction: (_context, _self, count, first, id) =>
          (this.hostFunctions[id] as HostFunction)(count, first),
      }),
    );
    this.exports = namedExports(instance.exports);
    this.meter = new Meter(instance.exports);
    this.callsLeft = instance.exports[callsLeftExport] as WebAssembly.Global;
    this.addresses = snapshot ? this.restore(snapshot) : this.boot();
  }

  get hasGrown(): boolean {
    return this.heap.bytes.length > initialPages * pageBytes;
  }

  /** Wipes all that the last use left, even if a trap ended it. The snapshot must come from the same boot. */
  reset(snapshot: Snapshot): void {
    const { heapStart, heapEnd } = this.addresses;
    this.heap.bytes.fill(0, heapStart + snapshot.heap.length, this.heap.word(heapEnd));
    this.meter.refill(resetSteps);
    this.exports.setStackPointer(heapStart);
    this.restore(snapshot);
  }

  snapshot(): Snapshot {
    const { addresses, clock, heap } = this;
    return {
      data: heap.bytes.slice(0, addresses.heapStart - stackBytes),
      heap: heap.bytes.slice(addresses.heapStart, heap.word(addresses.heapEnd)),
      clock,
      addresses,
    };
  }

  /** The result may be an exception: see `thrownBy`. */
  evaluate(code: string, fileName: string): Handle {
    const { address, length } = this.copyIn(code);
    const name = this.copyIn(fileName).address;
    const result = this.exports.evaluate(this.addresses.context, address, length, name, 0, 0);
    this.exports.free(address);
    return result;
  }

  /** The result may be an exception: see `thrownBy`. */
  call(callee: Handle, args: Handle[]): Handle {
    const { exports, addresses } = this;
    const list = exports.malloc(4 * args.length + 4);
    this.heap.words.set(args, list >> 2);
    const result = exports.call(addresses.context, callee, exports.getUndefined(), args.length, list);
    exports.free(list);
    return result;
  }

  /** What was thrown, or 0 if the result is an ordinary value. */
  thrownBy(result: Handle): Handle {
    const failed = this.heap.tagOf(result) === tag.exception;
    return failed ? this.exports.resolveException(this.addresses.context, result) : 0;
  }

  get hasJobs(): boolean {
    return this.exports.isJobPending(this.addresses.runtime) !== 0;
  }

  /** Runs promise callbacks: `count` of them, or all for -1. */
  runJobs(count: number): void {
    const lastContext = this.exports.malloc(4);
    this.release(this.exports.executePendingJobs(this.addresses.runtime, count, lastContext));
    this.exports.free(lastContext);
  }

  property(object: Handle, name: string): Handle {
    return this.exports.getProperty(this.addresses.context, object, this.newString(name));
  }

  newNumber(value: number): Handle {
    return this.exports.newFloat(this.addresses.context, value);
  }

  /** The text ends at a NUL character, so pass users' text as JSON. */
  newString(text: string): Handle {
    const { address } = this.copyIn(text);
    const string = this.exports.newString(this.addresses.context, address);
    this.exports.free(address);
    return string;
  }

  newFunction(name: string, id: number): Handle {
    return this.exports.newFunction(this.addresses.context, this.copyIn(name).address, 0, 0, id);
  }

  duplicate(value: Handle): Handle {
    return this.exports.duplicateValue(this.addresses.context, value);
  }

  release(value: Handle): void {
    this.exports.freeValue(this.addresses.context, value);
  }

  private boot(): Addresses {
    const { exports } = this;
    const heapStart = exports.stackPointer();
    // Before the first allocation, only that variable holds the heap's start.
    const heapEnd = 4 * this.heap.words.indexOf(heapStart);
    exports.construct();
    const runtime = exports.newRuntime();
    exports.setMaxStackSize(runtime, usableStackBytes);
    return { heapStart, heapEnd, runtime, context: exports.newContext(runtime, 0) };
  }

  private restore({
    data,
    heap,
    parts = [{ offset: 0, bytes: heap }],
    clock,
    addresses,
  }: Snapshot): Addresses {
    this.resize(addresses.heapStart + heap.length, Number.POSITIVE_INFINITY);
    this.heap.bytes.set(data);
    for (const { offset, bytes } of parts) this.heap.bytes.set(bytes, addresses.heapStart + offset);
    this.clock = clock;
    return addresses;
  }

  /** Throws past the guest, which would otherwise catch the failure and carry on. */
  private resize(bytes: number, limit: number): void {
    const pages = this.heap.bytes.length / pageBytes;
    const needed = Math.ceil(bytes / pageBytes);
    const allowed = Math.min(Math.floor((ownBytes + limit) / pageBytes), maximumPages);
    if (needed > allowed) throw new OutOfMemory();
    if (needed > pages) this.heap.grow(Math.min(Math.max(needed, 2 * pages), allowed) - pages);
  }

  private copyIn(text: string): { address: number; length: number } {
    const encoded = new TextEncoder().encode(`${text}\0`);
    const address = this.exports.malloc(encoded.length);
    this.heap.bytes.set(encoded, address);
    return { address, length: encoded.length - 1 };
  }
}
