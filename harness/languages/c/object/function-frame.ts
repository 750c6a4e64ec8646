import { signed, unsigned } from "../../../sandbox/wasm/binary.ts";
import { valueType } from "../../../sandbox/wasm/instructions.ts";
import type { StudentFunction } from "../debug/student-code.ts";
import type { FunctionType } from "./module-parts.ts";
import {
  callHook,
  constant,
  f32,
  f64,
  fault,
  frameBytes,
  get,
  getLocal,
  nullZoneBytes,
  op,
  raise,
  set,
  setLocal,
  teeLocal,
  when,
  zero,
} from "./probes.ts";

const { i32, i64 } = valueType;
/** A spare local of each type, then three for the frame's own use. */
export const addedLocals = [i32, i64, f32, f64, i32, i32, i32];

/** What each store instruction stores, from i32.store on. */
const storedTypes = [i32, i64, f32, f64, i32, i32, i64, i64, i64];

/** Repeats the byte 0xa5, which marks a result that was never written. */
const unwritten = BigInt.asIntN(64, 0xa5a5a5a5a5a5a5a5n);

/** The code that one of the student's functions gets on entry, on exit and around its use of memory. */
export class FunctionFrame {
  private readonly address: number;
  private readonly callerLine: number;
  private readonly resultEnd: number;
  /** The size of a result that may be left unwritten. Unoptimised code keeps it at the top of the frame. */
  private readonly watchedBytes: number;

  constructor(
    private readonly index: number,
    private readonly type: FunctionType,
    private readonly student: StudentFunction,
    private readonly firstAddedLocal: number,
    private readonly options: { traced: boolean; callStack: number },
  ) {
    this.address = firstAddedLocal + 4;
    this.callerLine = firstAddedLocal + 5;
    this.resultEnd = firstAddedLocal + 6;
    this.watchedBytes = student.endsEmptyAt && type.result ? (student.returns?.bytes ?? 0) : 0;
  }

  entry(): number[] {
    const { parameters, result } = this.type;
    const storeInCallStack = (offset: number, value: number[]): number[] => [
      ...[...get("depth"), ...constant(frameBytes), op.i32Multiply, ...value],
      ...[op.i32Store, 2, ...unsigned(this.options.callStack + offset)],
    ];
    const announce = [
      ...parameters.flatMap((type, local) => [...getLocal(local), ...callHook("value", type)]),
      ...[...constant(this.index), ...callHook("enter")],
      ...when([...constant(0), ...set("endedEmptyAt"), ...(result ? zero(result) : []), op.return]),
    ];
    const markResult = [
      ...[...get("stackPointer"), ...teeLocal(this.resultEnd), ...constant(8), op.i32Subtract],
      ...[op.i64Const, ...signed(unwritten), op.i64Store, 0, 0],
    ];
    return [
      ...[...get("depth"), ...get("depthLimit"), op.i32AtLeast, ...when(raise(fault.depth))],
      ...(this.options.traced ? announce : []),
      ...storeInCallStack(0, constant(this.index)),
      ...storeInCallStack(4, [...get("line"), ...teeLocal(this.callerLine)]),
      ...[...get("depth"), ...constant(1), op.i32Add, ...set("depth")],
      ...[...constant(this.student.definedAt), ...set("line")],
      ...(this.watchedBytes ? markResult : []),
    ];
  }

  /** Runs with the result, if there is one, on top of the operand stack. */
  exit(): number[] {
    const { result } = this.type;
    const spare = this.spare(result ?? i32);
    const showResult = result ? [...teeLocal(spare), ...getLocal(spare), ...callHook("value", result)] : [];
    return [
      ...(this.watchedBytes ? this.checkResult() : []),
      ...(this.options.traced ? [...showResult, ...callHook("leave")] : []),
      ...[...get("depth"), ...constant(1), op.i32Subtract, ...set("depth")],
      ...[...getLocal(this.callerLine), ...set("line")],
    ];
  }

  /** Goes before a load or a store. Nothing else would stop one through NULL, since address 0 is in memory. */
  checkAddress(instruction: number): number[] {
    const check = [
      ...[...teeLocal(this.address), ...getLocal(this.address), ...constant(nullZoneBytes), op.i32Below],
      ...when(raise(fault.nullPointer)),
    ];
    const stored = storedTypes[instruction - op.i32Store];
    return stored ? [...setLocal(this.spare(stored)), ...check, ...getLocal(this.spare(stored))] : check;
  }

  private checkResult(): number[] {
    const load = [op.i32Load8, op.i32Load16][this.watchedBytes - 1] ?? op.i32Load;
    const bytes = Math.min(this.watchedBytes, 4);
    return [
      ...[...getLocal(this.resultEnd), ...constant(bytes), op.i32Subtract, load, 0, 0],
      ...[...constant(Number(BigInt.asIntN(8 * bytes, unwritten))), op.i32Equal],
      ...[...constant(this.student.endsEmptyAt ?? 0), op.i32Multiply, ...set("endedEmptyAt")],
    ];
  }

  private spare(type: number): number {
    return this.firstAddedLocal + addedLocals.indexOf(type);
  }
}
