/* The heap is dlmalloc's: a row of chunks, each with its size and its flags in its second word. */

const flagBits = 7;
const inUse = 2;
/** A free chunk starts with its links to others. */
const freeHeaderBytes = 32;
/** A shorter gap is cheaper to copy than to skip. */
const leastGapBytes = 4096;

export interface HeapPart {
  offset: number;
  bytes: Uint8Array;
}

/** The heap without the insides of its large free chunks, of which compiling a long file leaves megabytes. */
export function usedParts(heap: Uint8Array): HeapPart[] {
  const view = new DataView(heap.buffer, heap.byteOffset, heap.length);
  const parts: HeapPart[] = [];
  let offset = 0;
  for (let chunk = 0; chunk + freeHeaderBytes <= heap.length; ) {
    const head = view.getUint32(chunk + 4, true);
    const size = head & ~flagBits;
    if (size === 0 || chunk + size > heap.length)
      throw new Error("QuickJS's heap is not laid out as expected.");
    if (!(head & inUse) && size >= leastGapBytes) {
      parts.push({ offset, bytes: heap.subarray(offset, chunk + freeHeaderBytes) });
      offset = chunk + size;
    }
    chunk += size;
  }
  return [...parts, { offset, bytes: heap.subarray(offset) }];
}
