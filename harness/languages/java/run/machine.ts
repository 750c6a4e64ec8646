import { depthWithin } from "../../../sandbox/depth-limit.ts";
import type { RunRequest } from "../../../sandbox/run.ts";
import { Meter } from "../../../sandbox/wasm/meter.ts";
import { callDepth } from "../limits.ts";
import type { Executable } from "../link/executable.ts";
import type { JavaClass, Method } from "../link/java-class.ts";
import { address, type globals } from "../link/layout.ts";
import { Heap } from "./heap.ts";
import { Objects } from "./objects.ts";
import { Uncaught } from "./stops.ts";

/** What WebAssembly passes. A long is a bigint, and a reference is an address. */
export type Scalar = number | bigint;

/** One instance of a program, for one run. */
export class Machine {
  readonly heap: Heap;
  readonly objects: Objects;
  readonly meter: Meter;
  private readonly table: WebAssembly.Table;

  constructor(
    readonly executable: Executable,
    private readonly exports: WebAssembly.Exports,
    memoryBytes: number,
  ) {
    this.meter = new Meter(exports);
    this.table = exports.table as WebAssembly.Table;
    const heapStart = address.staticData + executable.data.bytes.length;
    const owner = { roots: () => this.roots(), charge: (steps: number) => this.meter.charge(steps) };
    this.heap = new Heap(exports.memory as WebAssembly.Memory, heapStart, memoryBytes, owner);
    this.objects = new Objects(this.heap, executable);
  }

  /** Gives the program its limit on depth, and its switches. */
  tune({ limits, switches = [] }: RunRequest): void {
    this.setGlobal("depthLimit", depthWithin(callDepth, limits));
    for (const [number, at] of this.executable.switches) this.heap.setWord(at, switches[number] ?? 0);
  }

  global(name: keyof typeof globals): number {
    return (this.exports[name] as WebAssembly.Global).value;
  }

  setGlobal(name: keyof typeof globals, value: number): void {
    (this.exports[name] as WebAssembly.Global).value = value;
  }

  /** Runs a method, as it is. An exception that comes out of it is thrown as `Uncaught`. */
  call(method: Method, ...values: Scalar[]): Scalar {
    const result: Scalar = this.table.get(this.executable.functions.indexOf(method))(...values);
    const exception = this.global("thrown");
    if (exception === 0) return result;
    this.setGlobal("thrown", 0);
    throw new Uncaught(exception);
  }

  callStatic(method: Method, ...values: Scalar[]): Scalar {
    this.initialise(method.owner);
    return this.call(method, ...values);
  }

  /** Calls a method of guest/runtime/Bridge.java that returns an object or an int. */
  bridge(name: string, ...values: Scalar[]): number {
    return Number(this.call(this.executable.hierarchy.named("towers/runtime/Bridge", name), ...values));
  }

  construct(constructorMethod: Method, values: Scalar[]): number {
    this.initialise(constructorMethod.owner);
    const object = this.hold(this.objects.newObject(constructorMethod.owner.name));
    this.call(constructorMethod, object(), ...values);
    this.setGlobal("frameTop", this.global("frameTop") - 4);
    return object();
  }

  initialise(type: JavaClass): void {
    const { data, reachable } = this.executable;
    const needed = reachable.initialisers.nearestWithCode(type);
    if (!needed || this.heap.word(data.initialisedFlag(needed)) !== 0) return;
    this.heap.setWord(data.initialisedFlag(needed), 1);
    this.call(reachable.initialisers.methodOf(needed));
  }

  /** Keeps an object alive, as a frame would. Returns a function that says where it is now. */
  hold(object: number): () => number {
    const at = this.global("frameTop");
    this.heap.setWord(at, object);
    this.setGlobal("frameTop", at + 4);
    return () => this.heap.word(at);
  }

  /** Runs something during which objects may move, or may not. */
  with<Result>(mayCollect: boolean, action: () => Result): Result {
    const before = this.heap.mayCollect;
    // The debugger knows an object by its address, so in its runs nothing moves.
    this.heap.mayCollect = mayCollect && !this.executable.reportsVariables;
    try {
      return action();
    } finally {
      this.heap.mayCollect = before;
    }
  }

  private *roots(): Iterable<number> {
    yield* this.executable.data.roots;
    for (let at = address.frames, top = this.global("frameTop"); at < top; at += 4) yield at;
  }
}
