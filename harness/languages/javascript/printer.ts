import { LimitedSink } from "../../sandbox/output-limit.ts";
import type { OutputSink } from "../../sandbox/run.ts";
import { type Channel, channel } from "./guest/protocol.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { type Heap, tag } from "./quickjs/heap.ts";
import { Stop } from "./stop.ts";

const bufferBytes = 16384;
const longestCharacter = 4;
/** Of each byte in a word. ASCII has none of them. */
const highBits = 0x80808080 | 0;
const zero = 0x30;
const sinkMethods = ["stdout", "stderr", "returned"] as const;

/** Encodes the guest's strings into a buffer on the host, so that a trap loses nothing that was printed. */
export class Printer {
  private readonly sink: LimitedSink;
  private readonly buffer = new Uint8Array(bufferBytes + 2 * longestCharacter);
  private readonly view = new DataView(this.buffer.buffer);
  private length = 0;
  private channel: Channel = channel.stdout;
  /** The first half of a surrogate pair, whose second half may lie in the next piece. */
  private highSurrogate = 0;

  constructor(
    private readonly heap: Heap,
    sink: OutputSink,
    limitBytes: number,
  ) {
    this.sink = new LimitedSink(sink, limitBytes);
  }

  get exceeded(): boolean {
    return this.sink.exceeded;
  }

  startCall(index: number): void {
    this.flushOrStop();
    this.sink.startCall(index);
  }

  select(next: Channel): void {
    if (next === this.channel) return;
    this.flushOrStop();
    this.channel = next;
  }

  /** Takes a string or a whole number. */
  plain(value: Handle): void {
    if (this.heap.tagOf(value) === tag.int) this.integer(this.heap.word(value));
    else this.string(value);
  }

  private string(value: Handle): void {
    const start = this.heap.narrowStart(value);
    if (!start || !this.copyAscii(start, this.heap.lengthOf(value))) this.encode(value);
  }

  private encode(value: Handle): void {
    for (const piece of this.heap.pieces(value)) {
      for (let index = 0; index < piece.length; index++) this.unit(piece[index] as number);
    }
    if (this.highSurrogate) this.codePoint(0xfffd);
    this.highSurrogate = 0;
  }

  private integer(value: number): void {
    if (value >= 0 && value <= 9) return void this.ascii(zero + value);
    const digits = String(value);
    for (let index = 0; index < digits.length; index++) this.ascii(digits.charCodeAt(index));
  }

  ascii(code: number): void {
    this.buffer[this.length++] = code;
    if (this.length >= bufferBytes) this.flushOrStop();
  }

  flush(): void {
    const bytes = this.buffer.subarray(0, this.length);
    this.length = 0;
    if (bytes.length > 0) this.sink[sinkMethods[this.channel]](bytes);
  }

  private flushOrStop(): void {
    this.flush();
    if (this.exceeded) throw new Stop({ kind: "stopped", limit: "output" });
  }

  /** The path that nearly all output takes. It keeps nothing unless all is ASCII and fits. */
  private copyAscii(start: number, count: number): boolean {
    const { view, length } = this;
    if (length + count >= bufferBytes) return false;
    const { words } = this.heap;
    let bits = 0;
    // Four bytes at a time. QuickJS aligns a string, and the buffer has room for what follows its end.
    for (let index = 0; index < count; index += 4) {
      const word = words[(start + index) >> 2] as number;
      view.setInt32(length + index, word, true);
      bits |= count - index < 4 ? word << (8 * (4 - count + index)) : word;
    }
    if (bits & highBits) return false;
    this.length = length + count;
    return true;
  }

  private unit(unit: number): void {
    const high = this.highSurrogate;
    const isLow = unit >> 10 === 0x37;
    this.highSurrogate = unit >> 10 === 0x36 ? unit : 0;
    if (high && !isLow) this.codePoint(0xfffd);
    if (isLow) this.codePoint(high ? 0x10000 + ((high & 0x3ff) << 10) + (unit & 0x3ff) : 0xfffd);
    else if (!this.highSurrogate) this.codePoint(unit);
  }

  codePoint(point: number): void {
    if (point < 0x80) {
      this.ascii(point);
      return;
    }
    const trailing = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    this.ascii(((0xff80 >> trailing) & 0xff) | (point >> (6 * trailing)));
    for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6) this.ascii(0x80 | ((point >> shift) & 0x3f));
  }
}
