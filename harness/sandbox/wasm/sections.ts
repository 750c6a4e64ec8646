import { Reader, unsigned, Writer } from "./binary.ts";
import { skipValueType } from "./instructions.ts";

export interface Section {
  id: number;
  body: Uint8Array;
}

export const sectionId = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
} as const;
export const externalKind = { function: 0, table: 1, memory: 2, global: 3, tag: 4 } as const;

const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** Sections must stand in this order, which is not that of their ids. */
const sectionOrder = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 12, 10, 11];

export function readSections(module: Uint8Array): Section[] {
  if (header.some((byte, index) => module[index] !== byte)) throw new Error("This is no WebAssembly module.");
  const reader = new Reader(module, header.length);
  const sections: Section[] = [];
  while (!reader.done) sections.push({ id: reader.byte(), body: reader.sized() });
  return sections;
}

export function writeSections(sections: Section[]): Uint8Array<ArrayBuffer> {
  const writer = new Writer().write(header);
  for (const { id, body } of sections) writer.write([id]).sized(body);
  return writer.drain();
}

/** Adds an entry to the end of a section, which is made if missing. Returns how many it held before. */
export function appendEntry(sections: Section[], id: number, entry: ArrayLike<number>): number {
  let section = sections.find((candidate) => candidate.id === id);
  if (!section) {
    section = { id, body: Uint8Array.of(0) };
    const next = sections.findIndex((other) => sectionOrder.indexOf(other.id) > sectionOrder.indexOf(id));
    sections.splice(next < 0 ? sections.length : next, 0, section);
  }
  const reader = new Reader(section.body);
  const count = reader.number();
  section.body = new Writer()
    .write(unsigned(count + 1))
    .write(reader.rest())
    .write(entry)
    .drain();
  return count;
}

/** Each import's `type` is still encoded. */
export function readImports(sections: Section[]): { name: string; kind: number; type: Uint8Array }[] {
  const section = sections.find(({ id }) => id === sectionId.import);
  if (!section) return [];
  const reader = new Reader(section.body);
  const imports = [];
  for (let left = reader.number(); left > 0; left--) {
    reader.sized();
    const name = new TextDecoder().decode(reader.sized());
    const kind = reader.byte();
    const start = reader.offset;
    skipImportType(reader, kind);
    imports.push({ name, kind, type: reader.bytes.subarray(start, reader.offset) });
  }
  return imports;
}

/** Imports take the first indices of their kind. */
export function countImports(sections: Section[], wantedKind: number): number {
  return readImports(sections).filter(({ kind }) => kind === wantedKind).length;
}

function skipImportType(reader: Reader, kind: number): void {
  if (kind > externalKind.tag) throw new Error(`Unknown WebAssembly import kind ${kind}.`);
  if (kind === externalKind.table || kind === externalKind.global) skipValueType(reader);
  const first = reader.number();
  if (kind === externalKind.tag) reader.number();
  if (kind === externalKind.table || kind === externalKind.memory) {
    reader.number();
    const hasMaximum = first & 1;
    if (hasMaximum) reader.number();
  }
}

/** Replaces each function body, locals included, with what `rewrite` writes. */
export function rewriteBodies(
  sections: Section[],
  rewrite: (body: Reader, output: Writer, index: number) => void,
): void {
  const section = sections.find(({ id }) => id === sectionId.code);
  if (!section) return;
  const reader = new Reader(section.body);
  const count = reader.number();
  const code = new Writer().write(unsigned(count));
  const body = new Writer();
  for (let index = 0; index < count; index++) {
    rewrite(new Reader(reader.sized()), body, index);
    code.sized(body.drain());
  }
  section.body = code.drain();
}
