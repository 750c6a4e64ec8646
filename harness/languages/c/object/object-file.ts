import { Reader } from "../../../sandbox/wasm/binary.ts";
import {
  externalKind,
  readImports,
  readSections,
  type Section,
  sectionId,
} from "../../../sandbox/wasm/sections.ts";
import {
  customSection,
  entries,
  type FunctionType,
  readFunctions,
  readName,
  readSigned,
  sectionReader,
} from "./module-parts.ts";

/* The format: https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md */

export interface ObjectSymbol {
  kind: "function" | "data" | "other";
  name: string;
  defined: boolean;
  weak: boolean;
  /** Of the function, or of the data's segment. */
  index: number;
  offset: number;
}

export interface Relocation {
  type: number;
  /** From the start of its section. */
  offset: number;
  symbol: number;
  addend: number;
}

export interface ObjectFile {
  sections: Section[];
  symbols: ObjectSymbol[];
  functionTypes: FunctionType[];
  typeIndices: number[];
  importCount: number;
  /** For each function that it defines, where in the code section the body starts. */
  bodyOffsets: number[];
  segments: { bytes: Uint8Array; alignment: number; isZero: boolean }[];
  /** The functions that initialise globals, in order. */
  constructors: number[];
  codeRelocations: Relocation[];
  dataRelocations: Relocation[];
}

const subsection = { segments: 5, constructors: 6, symbols: 8 } as const;
const symbolFlag = { weak: 0x01, undefined: 0x10, explicitName: 0x40 } as const;
const symbolKind = { function: 0, data: 1, section: 3 } as const;
const typesWithAddend = [3, 4, 5, 8, 9, 11, 21, 23];

export function readObjectFile(bytes: Uint8Array): ObjectFile {
  const sections = readSections(bytes);
  const linking = customSection(sections, "linking");
  linking.number();
  const parts = new Map<number, Reader>();
  while (!linking.done) parts.set(linking.byte(), new Reader(linking.sized()));
  const list = <Entry>(id: number, read: (reader: Reader) => Entry): Entry[] =>
    entries(parts.get(id) ?? new Reader(new Uint8Array()), read);

  const imported = readImports(sections).filter(({ kind }) => kind === externalKind.function);
  const symbols = list(subsection.symbols, readSymbol);
  for (const symbol of symbols) {
    if (symbol.kind === "function") symbol.name ||= imported[symbol.index]?.name ?? "";
  }
  const data = sectionReader(sections, sectionId.data);
  if (!data.done) data.number();
  return {
    sections,
    symbols,
    ...readFunctions(sections),
    importCount: imported.length,
    bodyOffsets: entries(sectionReader(sections, sectionId.code), (reader) => {
      const { length } = reader.sized();
      return reader.offset - length;
    }),
    segments: list(subsection.segments, (reader) => {
      const [name, alignment] = [readName(reader), 2 ** reader.number(), reader.number()];
      // Each segment's flags, and the three parts of its provisional address.
      for (let left = 4; left > 0; left--) data.number();
      return { bytes: data.sized(), alignment, isZero: name.startsWith(".bss.") };
    }),
    constructors: list(subsection.constructors, (reader) => [reader.number(), reader.number()] as const)
      .sort(([priority], [other]) => priority - other)
      .map(([, symbol]) => (symbols[symbol] as ObjectSymbol).index),
    codeRelocations: readRelocations(customSection(sections, "reloc.CODE")),
    dataRelocations: readRelocations(customSection(sections, "reloc.DATA")),
  };
}

function readSymbol(reader: Reader): ObjectSymbol {
  const [kind, flags] = [reader.byte(), reader.number()];
  const defined = !(flags & symbolFlag.undefined);
  const common = { defined, weak: Boolean(flags & symbolFlag.weak) };
  if (kind === symbolKind.data) {
    const name = readName(reader);
    const [index, offset] = defined ? [reader.number(), reader.number(), reader.number()] : [0, 0];
    return { ...common, kind: "data", name, index, offset };
  }
  const index = reader.number();
  const named = kind !== symbolKind.section && (defined || flags & symbolFlag.explicitName);
  const name = named ? readName(reader) : "";
  return { ...common, kind: kind === symbolKind.function ? "function" : "other", name, index, offset: 0 };
}

function readRelocations(section: Reader): Relocation[] {
  if (!section.done) section.number();
  return entries(section, (reader) => {
    const [type, offset, symbol] = [reader.byte(), reader.number(), reader.number()];
    return { type, offset, symbol, addend: typesWithAddend.includes(type) ? readSigned(reader) : 0 };
  });
}
