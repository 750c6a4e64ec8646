import type { Snapshot } from "./machine.ts";

/** Of `strip_flags` in the `JSRuntime` of the exact version in package.json, which exports no `JS_SetStripInfo`. */
const stripFlagsOffset = 228;
const stripDebug = 2;

/**
 * The same state, in which QuickJS compiles without tables of lines. For every error it would search them from their
 * start, once for each open call, and in a function of thousands of lines that takes far longer than a small run.
 */
export function strippingLines(snapshot: Snapshot): Snapshot {
  const { runtime, heapStart } = snapshot.addresses;
  const heap = snapshot.heap.slice();
  heap[runtime - heapStart + stripFlagsOffset] = stripDebug;
  return { ...snapshot, heap };
}
