import type { Value } from "../../../sandbox/signature.ts";
import { traceLimits } from "../../../sandbox/trace.ts";
import type { GuestType } from "../debug/types.ts";
import type { GuestMemory } from "../wasi.ts";
import type { Scalar } from "./machine.ts";

type IntegerType = Extract<GuestType, { kind: "integer" }>;

export function unsignedAware({ signed, bytes }: IntegerType, scalar: Scalar): bigint {
  return (signed ? BigInt.asIntN : BigInt.asUintN)(8 * bytes, BigInt(scalar));
}

/** The type in which WebAssembly passes a value of this one, or null if it passes the value's address. */
function passedAs(type: GuestType): GuestType | null {
  if (type.kind === "record") {
    const [only, ...others] = type.members;
    return only && others.length === 0 ? passedAs(only.type) : null;
  }
  return ["string", "string-view", "vector", "opaque"].includes(type.kind) ? null : type;
}

/** Reads arguments and results for a trace. The guest's data may be anything, so every read is bounded. */
export class ValueReader {
  private itemsLeft = 0;

  constructor(private readonly memory: GuestMemory) {}

  /** `scalar` is what WebAssembly passed. */
  read(type: GuestType, scalar: Scalar): Value {
    this.itemsLeft = 8 * traceLimits.listItems;
    const direct = passedAs(type);
    try {
      return direct ? this.fromScalar(direct, scalar) : this.at(type, Number(scalar));
    } catch (error) {
      if (error instanceof RangeError) return { shown: "?" };
      throw error;
    }
  }

  private fromScalar(type: GuestType, scalar: Scalar): Value {
    const number = Number(scalar);
    switch (type.kind) {
      case "integer": {
        const whole = unsignedAware(type, scalar);
        return Number.isSafeInteger(Number(whole)) ? Number(whole) : { shown: String(whole) };
      }
      case "real":
        return Number.isFinite(number) ? number : { shown: String(number) };
      case "bool":
        return number !== 0;
      case "char":
        return String.fromCharCode(number & 0xff);
      case "reference":
        return this.at(type.of, number);
      case "c-string":
        return number === 0 ? null : bounded(this.memory.cString(number, traceLimits.stringLength + 1));
      default:
        return number === 0 ? null : { shown: `0x${(number >>> 0).toString(16)}` };
    }
  }

  private at(type: GuestType, address: number): Value {
    const { memory } = this;
    const text = (start: number, length: number): Value =>
      bounded(memory.text(start, Math.min(length, traceLimits.stringLength + 1)));
    switch (type.kind) {
      case "string": {
        // libc++ keeps a short string in place. The last byte holds its length, or a flag for a long one.
        const last = memory.view.getUint8(address + 11);
        return last < 0x80 ? text(address, last) : text(memory.word(address), memory.word(address + 4));
      }
      case "string-view":
        return text(memory.word(address), memory.word(address + 4));
      case "vector":
        return this.list(type.of, memory.word(address), memory.word(address + 4));
      case "record":
        return type.members.map((member) => this.at(member.type, address + member.offset));
      case "opaque":
        return { shown: type.name };
      case "empty":
        return { shown: "{}" };
      default:
        return this.fromScalar(type, this.load(type, address));
    }
  }

  private list(type: GuestType, start: number, end: number): Value {
    const items: Value[] = [];
    for (let at = start; at < end; at += type.bytes) {
      if (items.length === traceLimits.listItems || this.itemsLeft-- <= 0) {
        return { shown: `${JSON.stringify(items.slice(0, 8)).slice(0, -1).slice(0, 200)},…]` };
      }
      items.push(this.at(type, at));
    }
    return items;
  }

  private load({ kind, bytes }: GuestType, address: number): Scalar {
    const { view } = this.memory;
    if (kind === "real") return bytes === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true);
    if (bytes === 8) return view.getBigInt64(address, true);
    if (bytes === 4) return view.getInt32(address, true);
    return bytes === 2 ? view.getInt16(address, true) : view.getInt8(address);
  }
}

function bounded(text: string): Value {
  return text.length > traceLimits.stringLength ? { shown: `${text.slice(0, 200)}…` } : text;
}
