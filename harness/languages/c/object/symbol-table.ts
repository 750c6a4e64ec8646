import { Reader, signed, unsigned, Writer } from "../../../sandbox/wasm/binary.ts";
import { opcode } from "../../../sandbox/wasm/instructions.ts";
import {
  appendEntry,
  externalKind,
  readSections,
  type Section,
  sectionId,
  writeSections,
} from "../../../sandbox/wasm/sections.ts";
import { entries, type FunctionType, readFunctions, readName, sectionReader } from "./module-parts.ts";

/** What a submission can link to in the runtime library. */
export interface SymbolTable {
  /** Each function's place in the function table, and its type. */
  functions: Record<string, { slot: number; type: FunctionType }>;
  addresses: Record<string, number>;
  tableSize: number;
  memoryPages: number;
}

export const stackBytes = 8 << 20;

const replacementPrefix = "student_";
const keptExports = ["__indirect_function_table", "__stack_pointer"];

/**
 * Moves a module's thousands of exports into its function table and a symbol table. The host would otherwise
 * make a JavaScript object for each of them at every run.
 */
export function extractSymbols(
  module: Uint8Array,
  memoryPages: number,
): { module: Uint8Array; symbols: SymbolTable } {
  const sections = readSections(module);
  const { functionTypes } = readFunctions(sections);
  const exports = entries(sectionReader(sections, sectionId.export), (reader) => {
    const start = reader.offset;
    const [name, kind, index] = [readName(reader), reader.byte(), reader.number()];
    return { name, kind, index, bytes: reader.bytes.subarray(start, reader.offset) };
  });
  const globals = entries(sectionReader(sections, sectionId.global), (reader) => {
    reader.take(3);
    return [reader.number(), reader.byte()][0];
  });
  const functions = exports.filter(({ kind }) => kind === externalKind.function);
  const firstSlot = addToTable(
    sections,
    functions.map(({ index }) => index),
  );

  const symbols: SymbolTable = {
    functions: {},
    addresses: {},
    tableSize: firstSlot + functions.length,
    memoryPages,
  };
  for (const [position, { name, index }] of functions.entries()) {
    const entry = { slot: firstSlot + position, type: functionTypes[index] as FunctionType };
    if (name.startsWith(replacementPrefix)) symbols.functions[name.slice(replacementPrefix.length)] = entry;
    else symbols.functions[name] ??= entry;
  }
  for (const { name, kind, index } of exports) {
    if (kind === externalKind.global) symbols.addresses[name] = globals[index] ?? 0;
  }

  const kept = sections.filter(({ id }) => id !== sectionId.export);
  for (const { name, bytes } of exports) {
    if (keptExports.includes(name)) appendEntry(kept, sectionId.export, bytes);
  }
  return { module: writeSections(kept), symbols };
}

/** Returns the slot of the first. */
function addToTable(sections: Section[], functionIndices: number[]): number {
  const table = sections.find(({ id }) => id === sectionId.table) as Section;
  const reader = new Reader(table.body);
  const countTypeAndFlags = reader.take(3);
  const size = reader.number();
  table.body = new Writer()
    .write(countTypeAndFlags)
    .write(unsigned(size + functionIndices.length))
    .drain();
  appendEntry(sections, sectionId.element, elementSegment(size, functionIndices));
  return size;
}

export function elementSegment(firstSlot: number, functionIndices: number[]): number[] {
  return [
    ...[0, opcode.i32Const, ...signed(BigInt(firstSlot)), opcode.end],
    ...unsigned(functionIndices.length),
    ...functionIndices.flatMap(unsigned),
  ];
}
