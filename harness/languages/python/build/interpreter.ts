import { Reader, unsigned, Writer } from "../../../sandbox/wasm/binary.ts";
import { opcode, readInstruction, skipLocals, valueType } from "../../../sandbox/wasm/instructions.ts";
import { addMeter } from "../../../sandbox/wasm/meter.ts";
import {
  appendEntry,
  countImports,
  externalKind,
  readSections,
  rewriteBodies,
  type Section,
  sectionId,
  writeSections,
} from "../../../sandbox/wasm/sections.ts";
import { interpreterExports } from "../machine/layout.ts";
import { importsOf } from "../machine/machine.ts";

const code = { ...opcode, branchTable: 0x0e, return: 0x0f, call: 0x10, callIndirect: 0x11, localGet: 0x20 };
const id = { ...sectionId, memory: 5, data: 11, dataCount: 12 };
const functionType = 0x60;
/** Enough for the static data and the stack. Pyodide asks for 30 MB, which every run would pay to restore. */
const initialPages = 80;
const maximumPages = 16_384;

function sectionBody(sections: Section[], wanted: number): Section {
  const section = sections.find((candidate) => candidate.id === wanted);
  if (!section) throw new Error(`Pyodide has no section ${wanted}.`);
  return section;
}

/** The number of parameters of each entry of the function table. */
function tableArities(module: WebAssembly.Module): number[] {
  const imports = importsOf(module, () => () => 0);
  const table = new WebAssembly.Instance(module, imports).exports
    .__indirect_function_table as WebAssembly.Table;
  return Array.from({ length: table.length }, (_, index) => table.get(index)?.length ?? 0);
}

/**
 * CPython calls its built-ins with three arguments even where they declare fewer, which WebAssembly forbids.
 * Pyodide's detour is through JavaScript on some hosts and not on others. This one is the same everywhere,
 * and faster: a jump table from the callee to a call of the right type.
 */
function addTrampoline(sections: Section[], arities: number[]): number {
  const addType = (arity: number): number[] => {
    const parameters = Array<number>(arity).fill(valueType.i32);
    return unsigned(appendEntry(sections, id.type, [functionType, arity, ...parameters, 1, valueType.i32]));
  };
  const shapes = [0, 1, 2, 3];
  const callee = [code.localGet, 0];
  const body = [
    0,
    ...shapes.flatMap(() => [code.block, valueType.none]),
    ...[...callee, code.branchTable, ...unsigned(arities.length), ...arities.map((n) => Math.min(n, 3)), 3],
    ...shapes.flatMap((arity) => [
      code.end,
      ...shapes.slice(1, arity + 1).flatMap((local) => [code.localGet, local]),
      ...[...callee, code.callIndirect, ...addType(arity), 0, code.return],
    ]),
    code.end,
  ];
  appendEntry(sections, id.function, addType(4));
  const position = appendEntry(sections, id.code, new Writer().sized(body).drain());
  return countImports(sections, externalKind.function) + position;
}

function redirectCalls(sections: Section[], from: number, to: number): void {
  rewriteBodies(sections, (body, output) => {
    let copied = 0;
    skipLocals(body);
    while (!body.done) {
      const operand = body.offset + 1;
      if (readInstruction(body) !== code.call || new Reader(body.bytes, operand).number() !== from) continue;
      output.write(body.bytes.subarray(copied, operand)).write(unsigned(to));
      copied = body.offset;
    }
    output.write(body.bytes.subarray(copied));
  });
}

function keepExports(sections: Section[], names: string[]): void {
  const section = sectionBody(sections, id.export);
  const reader = new Reader(section.body);
  const kept = new Writer().write(unsigned(names.length));
  for (let left = reader.number(); left > 0; left--) {
    const start = reader.offset;
    const name = new TextDecoder().decode(reader.sized());
    reader.byte();
    reader.number();
    if (names.includes(name)) kept.write(section.body.subarray(start, reader.offset));
  }
  section.body = kept.drain();
}

/** Pyodide's WebAssembly, metered and made to run without its JavaScript. */
export function adaptInterpreter(pyodide: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const module = new WebAssembly.Module(pyodide);
  const sections = readSections(pyodide).filter((section) => section.id !== id.custom);
  const javascriptTrampoline = WebAssembly.Module.imports(module)
    .filter(({ kind }) => kind === "function")
    .findIndex(({ name }) => name === "_PyEM_TrampolineCall_JS");
  redirectCalls(sections, javascriptTrampoline, addTrampoline(sections, tableArities(module)));
  keepExports(sections, interpreterExports);
  const hasMaximum = 1;
  const memories = [1, hasMaximum, ...unsigned(initialPages), ...unsigned(maximumPages)];
  sectionBody(sections, id.memory).body = Uint8Array.from(memories);
  return addMeter(writeSections(sections));
}

/** The snapshot holds the static data too, so nobody need download it twice. */
export function withoutData(interpreter: Uint8Array): Uint8Array {
  const sections = readSections(interpreter);
  return writeSections(sections.filter((section) => section.id !== id.data && section.id !== id.dataCount));
}
