import { signed, unsigned } from "../../../sandbox/wasm/binary.ts";
import { opcode, readInstruction, skipLocals, valueType } from "../../../sandbox/wasm/instructions.ts";
import {
  appendEntry,
  countImports,
  externalKind,
  readSections,
  rewriteBodies,
  sectionId,
  writeSections,
} from "../../../sandbox/wasm/sections.ts";

/** A global that holds how many more calls may open. The module traps when it falls below zero. */
export const callsLeftExport = "towers_calls_left";

const returnOpcode = 0x0f;
const i32LessThan = 0x48;
const i32Add = 0x6a;
const mutable = 1;

/**
 * Counts the open activations of QuickJS's interpreter, one per JavaScript call. QuickJS's own limit counts
 * bytes, so it depends on the function's size, and it throws an error that the program can catch.
 */
export function addCallDepth(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const sections = readSections(module);
  const initial = [valueType.i32, mutable, opcode.i32Const, ...signed(1000n), opcode.end];
  const left = unsigned(
    countImports(sections, externalKind.global) + appendEntry(sections, sectionId.global, initial),
  );
  const name = new TextEncoder().encode(callsLeftExport);
  appendEntry(sections, sectionId.export, [name.length, ...name, externalKind.global, ...left]);
  const add = (amount: bigint): number[] => [
    ...[opcode.globalGet, ...left, opcode.i32Const, ...signed(amount), i32Add, opcode.globalSet, ...left],
  ];

  // The module has no names, but the interpreter is by far its largest function.
  const sizes: number[] = [];
  rewriteBodies(readSections(module), (body) => sizes.push(body.bytes.length));
  const interpreter = sizes.indexOf(Math.max(...sizes));

  rewriteBodies(sections, (body, output, index) => {
    if (index !== interpreter) return void output.write(body.bytes);
    skipLocals(body);
    output.write(body.bytes.subarray(0, body.offset)).write(add(-1n));
    output.write([opcode.globalGet, ...left, opcode.i32Const, 0, i32LessThan]);
    output.write([opcode.if, valueType.none, opcode.unreachable, opcode.end]);
    // The body's last `end` closes this block, so branches out of the function land on the last addition.
    output.write([opcode.block, valueType.i64]);
    while (!body.done) {
      const start = body.offset;
      if (readInstruction(body) === returnOpcode) output.write(add(1n));
      output.write(body.bytes.subarray(start, body.offset));
    }
    output.write(add(1n)).write([opcode.end]);
  });
  return writeSections(sections);
}
