import { signed, unsigned } from "../../../sandbox/wasm/binary.ts";
import { opcode, valueType } from "../../../sandbox/wasm/instructions.ts";

/* What the code that is added to a submission's functions is made of, and what it imports. */

/** Calls of the student's own functions that may be open at once. */
export const maxDepth = 1000;
/** As NULL_ZONE in guest/runtime/runtime.h. */
export const nullZoneBytes = 1024;
/** The call stack holds a function's index and its caller's line for each depth. */
export const frameBytes = 8;

export const fault = { depth: 0, nullPointer: 1, noValue: 2 } as const;

export const f32 = 0x7d;
export const f64 = 0x7c;

/** These come before the object's own imports, so the object's code has no index by which to call them. */
export const hooks = [
  { name: "fault", parameters: [valueType.i32] },
  { name: "enter", parameters: [valueType.i32], result: valueType.i32 },
  { name: "leave", parameters: [] },
  ...[valueType.i32, valueType.i64, f32, f64].map((type) => ({ name: "value", parameters: [type] })),
  // For a state trace. It takes the frame's base, the offset in the code, and whether a loop's pass starts there.
  { name: "line", parameters: [valueType.i32, valueType.i32, valueType.i32] },
] satisfies { name: string; parameters: number[]; result?: number }[];

/**
 * The stack pointer is first, as the object's code expects. `endedEmptyAt` is 0 after a proper return.
 * `stackLow` is as far as the stack pointer has gone, where that is watched.
 */
export const globals = ["stackPointer", "line", "depth", "endedEmptyAt", "depthLimit", "stackLow"] as const;
export type GlobalName = (typeof globals)[number];

export const op = {
  ...opcode,
  else: 0x05,
  branch: 0x0c,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  i32Store: 0x36,
  i64Store: 0x37,
  i32Load: 0x28,
  i32Load8: 0x2c,
  i32Load16: 0x2e,
  i32Equal: 0x46,
  i32Below: 0x49,
  i32AtLeast: 0x4f,
  i32Add: 0x6a,
  i32Subtract: 0x6b,
  i32Multiply: 0x6c,
} as const;

export const constant = (value: number): number[] => [op.i32Const, ...signed(BigInt(value))];
export const getLocal = (index: number): number[] => [op.localGet, ...unsigned(index)];
export const setLocal = (index: number): number[] => [op.localSet, ...unsigned(index)];
export const teeLocal = (index: number): number[] => [op.localTee, ...unsigned(index)];
export const get = (name: GlobalName): number[] => [op.globalGet, globals.indexOf(name)];
export const set = (name: GlobalName): number[] => [op.globalSet, globals.indexOf(name)];
export const when = (code: number[]): number[] => [op.if, valueType.none, ...code, op.end];
export const raise = (kind: number): number[] => [...constant(kind), ...callHook("fault")];

export function callHook(name: string, type?: number): number[] {
  return [op.call, hooks.findIndex((hook) => hook.name === name && (!type || hook.parameters[0] === type))];
}

export function zero(type: number): number[] {
  if (type === f32) return [0x43, ...new Uint8Array(4)];
  if (type === f64) return [0x44, ...new Uint8Array(8)];
  return [type === valueType.i64 ? op.i64Const : op.i32Const, 0];
}
