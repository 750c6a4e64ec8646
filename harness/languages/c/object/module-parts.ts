import { Reader } from "../../../sandbox/wasm/binary.ts";
import { externalKind, readImports, type Section, sectionId } from "../../../sandbox/wasm/sections.ts";

export interface FunctionType {
  parameters: number[];
  result?: number;
}

export function readName(reader: Reader): string {
  return new TextDecoder().decode(reader.sized());
}

export function readSigned(reader: Reader): number {
  const start = reader.offset;
  const value = reader.number();
  const range = 128 ** (reader.offset - start);
  return value >= range / 2 ? value - range : value;
}

export function entries<Entry>(reader: Reader, read: (reader: Reader) => Entry): Entry[] {
  return Array.from({ length: reader.done ? 0 : reader.number() }, () => read(reader));
}

/** A missing section reads as an empty one. */
export function sectionReader(sections: Section[], id: number): Reader {
  return new Reader(sections.find((section) => section.id === id)?.body ?? new Uint8Array());
}

export function customSection(sections: Section[], name: string): Reader {
  for (const { id, body } of sections) {
    const reader = new Reader(body);
    if (id === sectionId.custom && readName(reader) === name) return new Reader(reader.rest());
  }
  return new Reader(new Uint8Array());
}

/** The type of every function, by its index: imported ones come first. */
export function readFunctions(sections: Section[]): { functionTypes: FunctionType[]; typeIndices: number[] } {
  const types = entries(sectionReader(sections, sectionId.type), (reader): FunctionType => {
    reader.byte();
    return { parameters: [...reader.sized()], result: reader.sized()[0] };
  });
  const typeIndices = [
    ...readImports(sections)
      .filter(({ kind }) => kind === externalKind.function)
      .map(({ type }) => new Reader(type).number()),
    ...entries(sectionReader(sections, sectionId.function), (reader) => reader.number()),
  ];
  return { typeIndices, functionTypes: typeIndices.map((index) => types[index] as FunctionType) };
}
