import { type Reader, signed, unsigned } from "../../../sandbox/wasm/binary.ts";
import { opcode, readInstruction, valueType } from "../../../sandbox/wasm/instructions.ts";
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

const op = {
  ...opcode,
  return: 0x0f,
  localGet: 0x20,
  localTee: 0x22,
  i32LessThan: 0x48,
  i32Subtract: 0x6b,
  i32And: 0x71,
  i32Xor: 0x73,
  i32ShiftRight: 0x76,
};
const mutable = 1;

/** Of QuickJS's `JS_CallInternal`, whose last parameter has a bit that says "resume a generator". */
const interpreterParameters = 7;
const resumeBit = 2;

/** Returns the body's declarations of locals with one more, and its index. Every type in QuickJS takes a byte. */
function withExtraLocal(body: Reader): { declarations: number[]; index: number[] } {
  const groups = Array.from({ length: body.number() }, () => ({ count: body.number(), type: body.byte() }));
  const index = groups.reduce((total, { count }) => total + count, interpreterParameters);
  groups.push({ count: 1, type: valueType.i32 });
  const declarations = groups.flatMap(({ count, type }) => [...unsigned(count), type]);
  return { declarations: [...unsigned(groups.length), ...declarations], index: unsigned(index) };
}

/**
 * Counts the open activations of QuickJS's interpreter, one per JavaScript call. QuickJS's own limit counts
 * bytes, so it depends on the function's size, and it throws an error that the program can catch.
 *
 * Resuming a generator rounds what is left down to an even number. So it costs two calls, whether `yield*`
 * reaches it through an activation for `next`, or a spread reaches it through frames that are not counted.
 */
export function addCallDepth(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const sections = readSections(module);
  const initial = [valueType.i32, mutable, opcode.i32Const, ...signed(1000n), opcode.end];
  const left = unsigned(
    countImports(sections, externalKind.global) + appendEntry(sections, sectionId.global, initial),
  );
  const name = new TextEncoder().encode(callsLeftExport);
  appendEntry(sections, sectionId.export, [name.length, ...name, externalKind.global, ...left]);

  // The module has no names, but the interpreter is by far its largest function.
  const sizes: number[] = [];
  rewriteBodies(readSections(module), (body) => sizes.push(body.bytes.length));
  const interpreter = sizes.indexOf(Math.max(...sizes));

  rewriteBodies(sections, (body, output, index) => {
    if (index !== interpreter) return void output.write(body.bytes);
    const { declarations, index: saved } = withExtraLocal(body);
    const restore = [op.localGet, ...saved, op.globalSet, ...left];
    const isResuming = [
      op.localGet,
      interpreterParameters - 1,
      op.i32Const,
      resumeBit,
      op.i32ShiftRight,
      op.i32Const,
      1,
      op.i32And,
    ];
    output.write(declarations);
    // saved = left; left = (left - 1) & ~isResuming
    output.write([op.globalGet, ...left, op.localTee, ...saved, op.i32Const, 1, op.i32Subtract]);
    output.write([...isResuming, op.i32Const, ...signed(-1n), op.i32Xor, op.i32And, op.globalSet, ...left]);
    output.write([op.globalGet, ...left, op.i32Const, 0, op.i32LessThan]);
    output.write([op.if, valueType.none, op.unreachable, op.end]);
    // The body's last `end` closes this block, so branches out of the function restore the count too.
    output.write([op.block, valueType.i64]);
    while (!body.done) {
      const start = body.offset;
      if (readInstruction(body) === op.return) output.write(restore);
      output.write(body.bytes.subarray(start, body.offset));
    }
    output.write(restore).write([op.end]);
  });
  return writeSections(sections);
}
