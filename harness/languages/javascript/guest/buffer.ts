import { Unsupported } from "./failure.ts";

function checkEncoding(encoding: unknown): void {
  if (typeof encoding !== "string" || /^(utf-?8|ascii)$/i.test(encoding)) return;
  throw new Unsupported(`The encoding '${encoding}' is not available here. Use 'utf8'.`);
}

/** The basics of Node's Buffer, for UTF-8 only. */
export class Buffer extends Uint8Array {
  static override from(source: unknown, encoding?: unknown): Buffer {
    if (typeof source !== "string") return new Buffer(source as ArrayLike<number>);
    checkEncoding(encoding);
    const bytes = unescape(encodeURIComponent(source));
    const buffer = new Buffer(bytes.length);
    for (let index = 0; index < bytes.length; index++) buffer[index] = bytes.charCodeAt(index);
    return buffer;
  }

  static alloc(size: number, fill: number | string = 0): Buffer {
    return new Buffer(size).fill(typeof fill === "string" ? fill.charCodeAt(0) : fill);
  }

  static allocUnsafe(size: number): Buffer {
    return new Buffer(size);
  }

  static concat(parts: Uint8Array[]): Buffer {
    const whole = new Buffer(parts.reduce((sum, part) => sum + part.length, 0));
    let offset = 0;
    for (const part of parts) {
      whole.set(part, offset);
      offset += part.length;
    }
    return whole;
  }

  static isBuffer(value: unknown): boolean {
    return value instanceof Buffer;
  }

  static byteLength(text: string): number {
    return Buffer.from(text).length;
  }

  write(text: string, offset = 0): number {
    const bytes = Buffer.from(text).subarray(0, this.length - offset);
    this.set(bytes, offset);
    return bytes.length;
  }

  override toString(encoding?: string, start = 0, end = this.length): string {
    checkEncoding(encoding);
    const chunkLength = 4096;
    let bytes = "";
    for (let at = start; at < end; at += chunkLength) {
      bytes += Reflect.apply(String.fromCharCode, null, this.subarray(at, Math.min(at + chunkLength, end)));
    }
    try {
      return decodeURIComponent(escape(bytes));
    } catch {
      return bytes.replace(/[\x80-\xff]/g, "\ufffd");
    }
  }
}
