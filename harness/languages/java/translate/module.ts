import { unsigned, Writer } from "../../../sandbox/wasm/binary.ts";
import { addMeter } from "../../../sandbox/wasm/meter.ts";
import { externalKind, type Section, sectionId, writeSections } from "../../../sandbox/wasm/sections.ts";
import { address, globals, initialValueOf } from "../link/layout.ts";
import type { Linked } from "./body.ts";
import { translateMethod } from "./method.ts";
import { Code, op, wasmTypes } from "./wasm.ts";

const functionReference = 0x70;

function section(id: number, entries: ArrayLike<number>[]): Section {
  const writer = new Writer().write(unsigned(entries.length));
  for (const entry of entries) writer.write(entry);
  return { id, body: writer.drain() };
}

const name = (text: string): number[] => [text.length, ...new TextEncoder().encode(text)];
const constant = (value: number): number[] => new Code().int(value).op(op.end).bytes;
const sized = (bytes: ArrayLike<number>): Uint8Array => new Writer().sized(bytes).drain();

/** The metered module of a program. It imports only its memory and `Host`'s methods, and exports all it has in a table. */
export function translateProgram(linked: Linked): Uint8Array<ArrayBuffer> {
  const { functions, data } = linked;
  // Translating adds to the types and to the data, so it comes first.
  const bodies = functions.defined.map((method) => translateMethod(linked, method));
  const imports = functions.imported.map((method) => [
    ...[...name("host"), ...name(method.name), externalKind.function],
    ...unsigned(functions.typeOf(method)),
  ]);
  const declarations = functions.defined.map((method) => unsigned(functions.typeOf(method)));
  const count = unsigned(functions.all.length);
  const memory = [...name("host"), ...name("memory"), externalKind.memory, 0, 0];

  return addMeter(
    writeSections([
      section(sectionId.type, functions.types),
      section(sectionId.import, [...imports, memory]),
      section(sectionId.function, declarations),
      section(sectionId.table, [[functionReference, 0, ...count]]),
      section(
        sectionId.global,
        Object.keys(globals).map((global) => [wasmTypes.I, 1, ...constant(initialValueOf(global))]),
      ),
      section(sectionId.export, [
        [...name("table"), externalKind.table, 0],
        [...name("memory"), externalKind.memory, 0],
        ...Object.entries(globals).map(([global, index]) => [...name(global), externalKind.global, index]),
      ]),
      section(sectionId.element, [
        [0, ...constant(0), ...count, ...functions.all.flatMap((_, index) => unsigned(index))],
      ]),
      section(sectionId.code, bodies.map(sized)),
      section(sectionId.data, [
        new Writer()
          .write([0, ...constant(address.staticData)])
          .sized(data.bytes)
          .drain(),
      ]),
    ]),
  );
}
