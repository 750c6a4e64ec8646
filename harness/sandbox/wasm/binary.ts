/** A cursor over a WebAssembly binary. */
export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  byte(): number {
    const value = this.bytes[this.offset++];
    if (value === undefined) throw new Error("The WebAssembly module is cut short.");
    return value;
  }

  /** An unsigned LEB128 number, exact up to 2^53. Also steps over a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  take(length: number): Uint8Array {
    if (length > this.bytes.length - this.offset) throw new Error("The WebAssembly module is cut short.");
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  /** Bytes that follow their own length: a name, a section or a function body. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.offset);
  }
}

export class Writer {
  private buffer = new Uint8Array(1024);
  private length = 0;

  write(bytes: ArrayLike<number>): this {
    if (this.length + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  sized(bytes: ArrayLike<number>): this {
    return this.write(unsigned(bytes.length)).write(bytes);
  }

  /** Returns what was written and starts over. The bytes are valid until the next write. */
  drain(): Uint8Array<ArrayBuffer> {
    const written = this.buffer.subarray(0, this.length);
    this.length = 0;
    return written;
  }
}

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: bigint): number[] {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [low] : [low | 0x80, ...signed(value >> 7n)];
}
