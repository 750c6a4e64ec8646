import { Reader, signed, unsigned, Writer } from "../../../sandbox/wasm/binary.ts";
import { opcode, readInstruction, skipLocals, valueType } from "../../../sandbox/wasm/instructions.ts";
import {
  appendEntry,
  countImports,
  externalKind,
  rewriteBodies,
  type Section,
  sectionId,
} from "../../../sandbox/wasm/sections.ts";

const code = {
  ...opcode,
  branchTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  i32Add: 0x6a,
};
const functionType = 0x60;
const noLocals = 0;

/** Makes the guest's stack overflow after about 270 nested interpreter loops. A Chromium worker holds 320. */
const interpreterPadding = 1344n;

/** The type of a function from `arity` addresses to one. */
function addType(sections: Section[], arity: number): number[] {
  const parameters = Array<number>(arity).fill(valueType.i32);
  return unsigned(
    appendEntry(sections, sectionId.type, [functionType, arity, ...parameters, 1, valueType.i32]),
  );
}

/** Adds a function, and makes every other call it instead of `replaced`. */
function replaceCallee(sections: Section[], replaced: number, arity: number, instructions: number[]): void {
  appendEntry(sections, sectionId.function, addType(sections, arity));
  const body = new Writer().sized([noLocals, ...instructions, code.end]).drain();
  const position = appendEntry(sections, sectionId.code, body);
  const replacement = unsigned(countImports(sections, externalKind.function) + position);
  rewriteBodies(sections, (caller, output, index) => {
    let copied = 0;
    skipLocals(caller);
    while (!caller.done && index !== position) {
      const operand = caller.offset + 1;
      const isCall = readInstruction(caller) === code.call;
      if (!isCall || new Reader(caller.bytes, operand).number() !== replaced) continue;
      output.write(caller.bytes.subarray(copied, operand)).write(replacement);
      copied = caller.offset;
    }
    output.write(caller.bytes.subarray(copied));
  });
}

/**
 * CPython calls its built-ins with three arguments even where they declare fewer, which WebAssembly forbids.
 * Pyodide's detour is through JavaScript on some hosts and not on others. This one is the same everywhere,
 * and faster: a jump table, by the callee's place in the function table, to a call of the right type.
 */
export function replaceTrampoline(sections: Section[], trampoline: number, tableArities: number[]): void {
  const arities = [0, 1, 2, 3];
  const callee = [code.localGet, 0];
  const targets = tableArities.map((arity) => Math.min(arity, 3));
  replaceCallee(sections, trampoline, 4, [
    ...arities.flatMap(() => [code.block, valueType.none]),
    ...[...callee, code.branchTable, ...unsigned(targets.length), ...targets, 3],
    ...arities.flatMap((arity) => [
      code.end,
      ...arities.slice(1, arity + 1).flatMap((local) => [code.localGet, local]),
      ...[...callee, code.callIndirect, ...addType(sections, arity), 0, code.return],
    ]),
  ]);
}

/**
 * A built-in that calls back into Python, such as `sum` or `map`, nests another interpreter loop on the host's
 * stack, whose size differs by host. Charging each loop to the guest's stack too, which CPython watches, makes
 * that one run out first, at the same depth everywhere.
 */
export function padInterpreterLoop(sections: Section[], loop: number, stackPointer: number): void {
  const global = unsigned(stackPointer);
  const move = (bytes: bigint): number[] => [
    ...[code.globalGet, ...global, code.i32Const, ...signed(bytes), code.i32Add, code.globalSet, ...global],
  ];
  replaceCallee(sections, loop, 3, [
    ...move(-interpreterPadding),
    ...[code.localGet, 0, code.localGet, 1, code.localGet, 2, code.call, ...unsigned(loop)],
    ...move(interpreterPadding),
  ]);
}
