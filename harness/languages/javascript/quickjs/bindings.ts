/*
 * QuickJS is driven without its Emscripten glue, so that the guest can reach only the imports below. The
 * one-letter names are those of the exact version in package.json; its `emscripten-module.mjs` lists them.
 */

/** The address of a JSValue. */
export type Handle = number;

const exportNames = {
  construct: "u",
  malloc: "v",
  free: "M",
  setMaxStackSize: "D",
  getUndefined: "E",
  newRuntime: "K",
  newContext: "N",
  freeValue: "P",
  duplicateValue: "T",
  newFloat: "Y",
  newString: "_",
  isJobPending: "fa",
  executePendingJobs: "ga",
  getProperty: "ha",
  call: "ma",
  resolveException: "na",
  evaluate: "pa",
  newFunction: "Da",
  stackPointer: "Oa",
  setStackPointer: "Ma",
} as const;

export type Exports = Record<keyof typeof exportNames, (...numbers: number[]) => number>;

export function namedExports(exports: WebAssembly.Exports): Exports {
  return Object.fromEntries(
    Object.entries(exportNames).map(([name, short]) => [name, exports[short]]),
  ) as Exports;
}

export interface Imports {
  memory: WebAssembly.Memory;
  /** Grows the memory to hold this many bytes, or throws. */
  resize(bytes: number): void;
  now(): number;
  /** Returns a new handle, or 0 for `undefined`. */
  callFunction(context: number, self: Handle, count: number, first: Handle, id: number): Handle;
}

export function importObject({ memory, resize, now, callFunction }: Imports): WebAssembly.Imports {
  const nothing = (): number => 0;
  const refuse = (): never => {
    throw new Error("The JavaScript engine stopped unexpectedly.");
  };
  const clear = (address: number, length: number): number => {
    new Uint8Array(memory.buffer, address, length).fill(0);
    return 0;
  };
  const resizeHeap = (bytes: number): number => {
    resize(bytes >>> 0);
    return 1;
  };
  const timeStructBytes = 40;
  return {
    a: {
      a: memory,
      k: resizeHeap,
      p: now,
      s: callFunction,
      // The environment is empty.
      e: nothing,
      f: (count: number, size: number) => clear(count, 4) + clear(size, 4),
      // The time zone is UTC: QuickJS reads only the offset from `localtime`.
      m: (_time: bigint, result: number) => clear(result, timeStructBytes),
      n: nothing,
      // Releasing a host function.
      t: nothing,
      // Aborting, files, timers, interrupts and module loading.
      ...Object.fromEntries([..."bcdghijloqr"].map((name) => [name, refuse])),
    },
  };
}
