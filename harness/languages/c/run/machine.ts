import { depthWithin } from "../../../sandbox/depth-limit.ts";
import type { RunRequest } from "../../../sandbox/run.ts";
import { valueType } from "../../../sandbox/wasm/instructions.ts";
import { type MemorySize, pageBytes } from "../../../sandbox/wasm/memory-pool.ts";
import { fuelExport, Meter } from "../../../sandbox/wasm/meter.ts";
import { passedFunctions } from "../compiler/call-code.ts";
import type { Executable, Tracing } from "../executable.ts";
import type { FunctionType } from "../object/module-parts.ts";
import { type GlobalName, maxDepth, nullZoneBytes } from "../object/probes.ts";
import { stackBytes } from "../object/symbol-table.ts";
import { GuestMemory, type HostFunctions, wasiImports, wasiModule } from "../wasi.ts";
import { Stop, unsupported } from "./endings.ts";
import { HeapBlocks } from "./heap-blocks.ts";

export type Scalar = number | bigint;
type GuestFunction = (...values: Scalar[]) => Scalar | undefined;

/** What a call out to the host costs, so that a loop of them ends as soon as any other. */
const hostCallSteps = 100;

export function toWasm(value: Scalar | undefined, type: number | undefined): Scalar {
  if (type !== valueType.i64) return Number(value ?? 0);
  return typeof value === "bigint" ? value : BigInt(Math.trunc(value || 0));
}

/** The program's globals count towards `memoryBytes`, and must fit in it. */
export function memorySize({ layout, callStack }: Executable, memoryBytes: number): Required<MemorySize> {
  const initial = Math.ceil(layout.dataEnd / pageBytes);
  return { initial, maximum: Math.max(initial, Math.ceil((callStack + memoryBytes) / pageBytes)) };
}

type Host = Record<"system" | "runtime" | "hooks", HostFunctions>;

/** For the library's frames, below the lowest of the student's. */
const libraryStackBytes = 64 * 1024;

/** Takes in what the library's start leaves on the stack, which an uninitialised variable may read. */
const startedFrom = stackBytes - 8192;

/** One instance of the library and the submission, in a memory that starts as zeros. Only rough runs use one twice. */
export class Machine {
  readonly memory: GuestMemory;
  /** The arrays that were built as arguments, so that a trace can show what a pointer into one leads to. */
  readonly arrays: { start: number; end: number; itemBytes: number }[] = [];
  /** Kept only while variables are traced. */
  readonly blocks = new HeapBlocks();
  readonly heap: { start: number; limit: number };
  private host: Host = { system: {}, runtime: {}, hooks: {} };
  private budget = 0;
  private hostSteps = 0;
  /** The memory from `startedFrom` to the heap's end once the library has started, and the steps that this took. */
  private started: { bytes: Uint8Array; steps: number } | undefined;
  private parts!: {
    meter: Meter;
    table: WebAssembly.Table;
    globals: Record<GlobalName, WebAssembly.Global>;
    submission: WebAssembly.Exports;
  };

  constructor(
    readonly executable: Executable,
    private readonly wasmMemory: WebAssembly.Memory,
    { initial, maximum }: Required<MemorySize>,
    private readonly isReusable = false,
  ) {
    this.heap = { start: initial * pageBytes, limit: maximum * pageBytes };
    this.memory = new GuestMemory(() => this.wasmMemory);
  }

  async start(host: Host, tracing: Tracing, budget: number): Promise<void> {
    this.host = host;
    this.budget = budget;
    if (!this.started) await this.instantiate(tracing);
    this.parts.globals.stackLow.value = this.executable.switchesAt === undefined ? 0 : stackBytes;
    this.parts.meter.refill(budget);
    if (this.started) {
      this.parts.meter.charge(this.started.steps);
      return;
    }
    this.callLibrary("towers_start", this.heap.start, this.heap.limit, Number(tracing !== "none"));
    if (!this.isReusable) return;
    const { steps } = this;
    const length = Number(this.callLibrary("sbrk", 0)) - startedFrom;
    this.started = { bytes: this.memory.bytes(startedFrom, length).slice(), steps };
  }

  /**
   * Makes it ready for another run, or returns false. Only what a wild pointer wrote outside the used parts of the stack
   * and the heap is left. The heap's first use doubles the memory, and any further growth is too much to keep.
   */
  reset(): boolean {
    const { globals, meter } = this.parts;
    const size = this.wasmMemory.buffer.byteLength;
    if (!this.started || size > 3 * this.heap.start) return false;
    const stackLow = Math.min(this.global("stackLow"), this.global("stackPointer"));
    for (const global of Object.values(globals)) global.value = 0;
    globals.stackPointer.value = stackBytes;
    meter.refill(hostCallSteps);
    const heapEnd = this.heapEnd();
    if (heapEnd === undefined) return false;
    const bytes = new Uint8Array(this.wasmMemory.buffer);
    bytes.fill(0, 0, nullZoneBytes);
    bytes.fill(0, Math.max(0, stackLow - libraryStackBytes), startedFrom);
    bytes.set(this.started.bytes, startedFrom);
    bytes.fill(0, startedFrom + this.started.bytes.length, heapEnd);
    this.hostSteps = 0;
    this.arrays.length = 0;
    return true;
  }

  /** Undefined if the program has overwritten the library's note of it. */
  private heapEnd(): number | undefined {
    try {
      return Number(this.callLibrary("sbrk", 0));
    } catch {
      return undefined;
    }
  }

  private async instantiate(tracing: Tracing): Promise<void> {
    const { library, layout } = this.executable;
    const lacking = WebAssembly.Module.imports(library.module).filter(({ module }) => module === "env");
    const refuse = (): never => {
      throw unsupported("This part of the standard library is not supported here.");
    };
    const { exports } = await WebAssembly.instantiate(library.module, {
      [wasiModule]: this.charged(wasiImports(library.module, this.forwarded("system"))),
      towers: this.charged(this.forwarded("runtime")),
      env: { ...Object.fromEntries(lacking.map(({ name }) => [name, refuse])), memory: this.wasmMemory },
    });
    const table = exports.__indirect_function_table as WebAssembly.Table;
    table.grow(layout.tableEntries.length);
    const counter = (): WebAssembly.Global => new WebAssembly.Global({ value: "i32", mutable: true });
    const stackPointer = exports.__stack_pointer as WebAssembly.Global;
    const globals = {
      stackPointer,
      line: counter(),
      depth: counter(),
      endedEmptyAt: counter(),
      depthLimit: counter(),
      stackLow: counter(),
    };
    const submission = await WebAssembly.instantiate(await this.executable.module(tracing), {
      hooks: this.charged(this.forwarded("hooks")),
      library: this.libraryImports(table, refuse, tracing),
      state: {
        ...globals,
        table,
        memory: this.wasmMemory,
        [fuelExport]: exports[fuelExport] as WebAssembly.Global,
      },
    });
    this.parts = { meter: new Meter(exports), table, globals, submission: submission.exports };
    for (const { address, bytes } of layout.segments) this.memory.bytes(address, bytes.length).set(bytes);
  }

  /** Gives the program its limit on depth, and its switches if it has a place for them. */
  tune({ limits, switches = [] }: RunRequest): void {
    this.parts.globals.depthLimit.value = depthWithin(maxDepth, limits);
    const { switchesAt } = this.executable;
    if (switchesAt === undefined) return;
    for (const [index, value] of switches.entries()) this.memory.setWord(switchesAt + 4 * index, value);
  }

  get steps(): number {
    return this.parts.meter.used + this.hostSteps;
  }

  get exhausted(): boolean {
    return this.parts.meter.exhausted;
  }

  global(name: GlobalName): number {
    return this.parts.globals[name].value;
  }

  call(index: number, ...values: Scalar[]): Scalar | undefined {
    return (this.parts.submission[index] as GuestFunction)(...values);
  }

  callLibrary(name: string, ...values: Scalar[]): Scalar | undefined {
    return this.parts.table.get(this.executable.library.symbols.functions[name]?.slot ?? 0)(...values);
  }

  /** Returns the address of that many zeros. */
  allocate(bytes: number): number {
    const address = Number(this.callLibrary("calloc", Math.max(1, bytes), 1));
    if (address === 0) throw new Stop("memory");
    return address;
  }

  /** For one of the prelude's functions that the exercise passes. */
  functionAddress(name: string): number {
    const { signature, finder = 0 } = this.executable;
    return Number(this.call(finder, signature ? passedFunctions(signature).indexOf(name) : 0));
  }

  /** Returns the address of a copy, closed by a zero, that the guest may change. */
  storeText(text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.allocate(bytes.length);
    this.memory.bytes(address, bytes.length).set(bytes);
    return address;
  }

  /** An instance keeps its imports, and each run brings its own functions. */
  private forwarded(group: keyof Host): HostFunctions {
    const names = Object.keys(this.host[group]);
    return Object.fromEntries(
      names.map((name) => [name, (...values) => this.host[group][name]?.(...values)]),
    );
  }

  private charged(functions: HostFunctions): HostFunctions {
    const charge =
      (host: HostFunctions[string]) =>
      (...values: never[]): unknown => {
        this.hostSteps += hostCallSteps;
        if (this.hostSteps > this.budget) throw new Stop("steps");
        return host(...values);
      };
    return Object.fromEntries(Object.entries(functions).map(([name, host]) => [name, charge(host)]));
  }

  /** A C function that is called without a declaration gets a guessed type, which is converted to the real one. */
  private libraryImports(table: WebAssembly.Table, refuse: () => never, tracing: Tracing): HostFunctions {
    const { object, library } = this.executable;
    const [exact, converted]: [HostFunctions, HostFunctions] = [{}, {}];
    for (const { kind, defined, name, index } of object.symbols) {
      if (kind !== "function" || defined) continue;
      const entry = Object.hasOwn(library.symbols.functions, name) && library.symbols.functions[name];
      const guessed = object.functionTypes[index] as FunctionType;
      const found: GuestFunction = entry ? table.get(entry.slot) : refuse;
      const real = tracing === "state" ? this.blocks.watched(name, found) : found;
      if (!entry || JSON.stringify(entry.type) === JSON.stringify(guessed)) exact[index] = real;
      else {
        converted[index] = (...values: Scalar[]) =>
          toWasm(real(...entry.type.parameters.map((type, at) => toWasm(values[at], type))), guessed.result);
      }
    }
    return { ...exact, ...this.charged(converted) };
  }
}
