import { Reader, unsigned, type Writer } from "../../../sandbox/wasm/binary.ts";
import { readInstruction, valueType } from "../../../sandbox/wasm/instructions.ts";
import { addMeter, fuelExport } from "../../../sandbox/wasm/meter.ts";
import {
  appendEntry,
  externalKind,
  rewriteBodies,
  type Section,
  sectionId,
  writeSections,
} from "../../../sandbox/wasm/sections.ts";
import type { StudentCode } from "../debug/student-code.ts";
import { addedLocals, FunctionFrame } from "./function-frame.ts";
import { LineProbes } from "./line-probes.ts";
import { entries, type FunctionType } from "./module-parts.ts";
import type { ObjectFile } from "./object-file.ts";
import { constant, fault, get, globals, hooks, nullZoneBytes, op, raise, set, when } from "./probes.ts";
import { elementSegment } from "./symbol-table.ts";

export interface Instrumentation {
  traced: boolean;
  /** Whether each line is announced too, for a state trace. */
  state: boolean;
  /** Whether using the result of a function that returned none is a crash. */
  needsValues: boolean;
  /** Whether `stackLow` is kept, so that a rough run need not wipe the whole stack. */
  watchesStack: boolean;
  /** The address of the call stack. */
  callStack: number;
  /** Functions for the host to call. Each is exported under its index. */
  exported: number[];
  /** As in `Layout`. */
  optimised: Map<number, number>;
  table: { firstSlot: number; functions: number[] };
}

const between = (code: number, first: number, last: number): boolean => code >= first && code <= last;
const accessesMemory = (code: number): boolean => between(code, op.i32Load, 0x3e);
const divides = (code: number): boolean => between(code, 0x6d, 0x70) || between(code, 0x7f, 0x82);
/** Tail calls and table instructions come only from attributes that could get around the added code. */
const isForbidden = (code: number): boolean =>
  between(code, 0x12, 0x13) || between(code, 0x25, 0x26) || code === 0xd2 || code >= 0xfc0c;
const needsLine = (code: number): boolean =>
  accessesMemory(code) ||
  divides(code) ||
  between(code, op.branch, op.callIndirect) ||
  code === op.unreachable ||
  code >= op.memoryCopy;

const watchStack = [
  ...[...get("stackPointer"), ...get("stackLow"), op.i32Below],
  ...when([...get("stackPointer"), ...set("stackLow")]),
];

/**
 * Makes a module of a linked object. It shares the library's memory, table and meter, and the student's own
 * functions keep the current line and the call stack. It imports each of the object's functions by its index.
 */
export function instrument(
  object: ObjectFile,
  code: StudentCode,
  options: Instrumentation,
): Uint8Array<ArrayBuffer> {
  const keptIds: number[] = [sectionId.type, sectionId.function, sectionId.code];
  const sections: Section[] = object.sections
    .filter(({ id }) => keptIds.includes(id))
    .map((section) => ({ ...section }));
  const name = (text: string): number[] => [text.length, ...new TextEncoder().encode(text)];
  const addImport = (module: string, field: string, ...description: number[]): number =>
    appendEntry(sections, sectionId.import, [...name(module), ...name(field), ...description]);

  for (const { name: field, parameters, result } of hooks as (FunctionType & { name: string })[]) {
    const type = [0x60, parameters.length, ...parameters, ...(result ? [1, result] : [0])];
    addImport(
      "hooks",
      field,
      externalKind.function,
      ...unsigned(appendEntry(sections, sectionId.type, type)),
    );
  }
  for (const [index, type] of object.typeIndices.slice(0, object.importCount).entries()) {
    addImport("library", String(index), externalKind.function, ...unsigned(type));
  }
  for (const global of globals) addImport("state", global, externalKind.global, valueType.i32, 1);
  addImport("state", fuelExport, externalKind.global, valueType.i64, 1);
  addImport("state", "memory", externalKind.memory, 0, 0);
  addImport("state", "table", externalKind.table, 0x70, 0, 0);

  for (const index of new Set(options.exported)) {
    const entry = [...name(String(index)), externalKind.function, ...unsigned(index + hooks.length)];
    appendEntry(sections, sectionId.export, entry);
  }
  const tableEntries = options.table.functions.map((index) => index + hooks.length);
  appendEntry(sections, sectionId.element, elementSegment(options.table.firstSlot, tableEntries));
  rewriteBodies(sections, (body, output, position) =>
    rewriteBody(body, output, position, object, code, options),
  );
  return addMeter(writeSections(sections));
}

function rewriteBody(
  body: Reader,
  output: Writer,
  position: number,
  object: ObjectFile,
  code: StudentCode,
  options: Instrumentation,
): void {
  const index = object.importCount + position;
  const type = object.functionTypes[index] as FunctionType;
  const student = code.functions.get(index);
  const locals = entries(body, (reader) => [reader.number(), reader.byte()] as const);
  const localCount = locals.reduce((sum, [count]) => sum + count, type.parameters.length);
  const frame = student && new FunctionFrame(index, type, student, localCount, options);
  if (frame) locals.push(...addedLocals.map((added) => [1, added] as const));
  output
    .write(unsigned(locals.length))
    .write(locals.flatMap(([count, local]) => [...unsigned(count), local]));
  output.write(frame?.entry() ?? []);

  const lines = student && options.state ? new LineProbes(code, student.variables()) : undefined;
  let knownLine = 0;
  while (!body.done) {
    const start = body.offset;
    const instruction = readInstruction(body);
    const operands = new Reader(body.bytes, start + 1);
    const usesOwnGlobal = between(instruction, op.globalGet, op.globalSet) && operands.number() !== 0;
    if (isForbidden(instruction) || usesOwnGlobal) throw new Error("Unsupported WebAssembly instruction.");

    const codeOffset = (object.bodyOffsets[position] ?? 0) + start;
    if (lines) output.write(lines.before(instruction, codeOffset, needsLine(instruction)));
    if (frame && needsLine(instruction)) {
      const { line, atClosingBrace } = code.placeOf(codeOffset);
      // The code at a closing brace is shared by all returns, whose own lines say more.
      if (line && line !== knownLine && !atClosingBrace) {
        output.write([...constant(line), ...set("line")]);
        knownLine = line;
      }
      // Clang puts this where a C++ function ends without the object that it should return.
      if (instruction === op.unreachable && student.endsEmptyAt) {
        output.write([...constant(student.endsEmptyAt), ...set("endedEmptyAt"), ...raise(fault.noValue)]);
      }
    }
    if (frame && accessesMemory(instruction)) {
      const [, offset] = [operands.number(), operands.number()];
      // A global's address is all in the offset.
      if (offset < nullZoneBytes) output.write(frame.checkAddress(instruction));
    }
    if (frame && (instruction === op.return || body.done)) output.write(frame.exit());
    if (instruction === op.loop || instruction === op.end || instruction === op.else) knownLine = 0;

    if (instruction !== op.call) {
      output.write(body.bytes.subarray(start, body.offset));
      if (options.watchesStack && instruction === op.globalSet) output.write(watchStack);
      continue;
    }
    const callee = operands.number();
    const slot = code.functions.has(callee) ? undefined : options.optimised.get(callee);
    if (slot === undefined) output.write([op.call, ...unsigned(callee + hooks.length)]);
    else output.write([...constant(slot), op.callIndirect, ...unsigned(object.typeIndices[callee] ?? 0), 0]);
    const usesResult = object.functionTypes[callee]?.result && body.bytes[body.offset] !== op.drop;
    if (options.needsValues && usesResult && code.functions.get(callee)?.endsEmptyAt) {
      output.write([...get("endedEmptyAt"), ...when(raise(fault.noValue))]);
    }
  }
}
