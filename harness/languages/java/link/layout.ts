/*
 * Where things are in a program's memory. guest/runtime/Memory.java has the numbers that Java code needs.
 * In order: a few registers, the output's buffer, the student's open calls, the frames, static data, the heap.
 */

export const address = {
  heapTop: 16,
  heapEnd: 20,
  outputLength: 24,
  outputCapacity: 28,
  /** Where `new int[a][b]` leaves its lengths. */
  dimensions: 32,
  output: 2048,
  /** For each open call of the student's: the method's index, and the line that called it. */
  calls: 2048 + 32 * 1024,
  /** The references that each running method holds, kept in memory so that the collector can move objects. */
  frames: 256 * 1024,
  staticData: 2304 * 1024,
} as const;

export const outputCharacters = (address.calls - address.output) / 2;
export const callBytes = 8;

/** Every object starts with its class and its identity hash. An array goes on with its length and its items. */
export const offset = { class: 0, hash: 4, fields: 8, length: 8, items: 12 } as const;

/** A class is an object too, in static data, with these fields. */
export const classField = {
  /** Its place in the tables of methods and of subtypes. */
  number: 8,
  /** The size of an object, or of an array's item. */
  bytes: 12,
  /** An array's class of items, else 0. */
  itemClass: 16,
  /** Points to the offsets of an object's references, ended by 0. For an array: 1 if it holds references. */
  references: 20,
  /** The class of arrays of this class, if the program can make one, else 0. */
  arrayClass: 24,
  end: 28,
} as const;

/** The module's globals, all exported under these names. */
export const globals = { frameTop: 0, thrown: 1, line: 2, depth: 3, tracing: 4, depthLimit: 5 } as const;

export function initialValueOf(global: string): number {
  return global === "frameTop" ? address.frames : 0;
}
