import { Reader, unsigned } from "../../../sandbox/wasm/binary.ts";
import { readSections, sectionId, writeSections } from "../../../sandbox/wasm/sections.ts";

/** Sets the most that a module's own memory can grow to. */
export function capMemory(module: Uint8Array, maxBytes: number): Uint8Array {
  return writeSections(
    readSections(module).map(({ id, body }) => {
      if (id !== sectionId.memory) return { id, body };
      const initialPages = new Reader(body, 2).number();
      const oneMemoryWithMaximum = [1, 1];
      return {
        id,
        body: Uint8Array.of(...oneMemoryWithMaximum, ...unsigned(initialPages), ...unsigned(maxBytes >> 16)),
      };
    }),
  );
}
