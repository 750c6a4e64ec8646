import { LimitedSink } from "../../sandbox/output-limit.ts";
import type { OutputSink } from "../../sandbox/run.ts";
import { type Channel, channel } from "./guest/protocol.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { type Heap, tag, valueBytes } from "./quickjs/heap.ts";
import { Stop } from "./stop.ts";

const bufferBytes = 16384;
const longestCharacter = 4;
/** Of each byte in a word. ASCII has none of them. */
const highBits = 0x80808080 | 0;
const [newline, zero] = [0x0a, 0x30];
const notQuick = -1;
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

  /** The path that nearly all output takes: these values as one line. If it returns false, it printed nothing. */
  quickLine(first: Handle, count: number): boolean {
    let end = this.length;
    for (let index = 0; index < count && end !== notQuick; index++)
      end = this.draft(first + index * valueBytes, end);
    if (end === notQuick) return false;
    this.length = end;
    this.ascii(newline);
    return true;
  }

  /** Takes a string or a whole number. */
  plain(value: Handle): void {
    const end = this.draft(value, this.length);
    if (end !== notQuick) this.length = end;
    else if (this.heap.tagOf(value) === tag.int) this.integer(this.heap.word(value));
    else this.encode(value);
  }

  private encode(value: Handle): void {
    for (const piece of this.heap.pieces(value)) {
      for (let index = 0; index < piece.length; index++) this.unit(piece[index] as number);
    }
    if (this.highSurrogate) this.codePoint(0xfffd);
    this.highSurrogate = 0;
  }

  private integer(value: number): void {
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

  /**
   * Writes a flat ASCII string or a number from 0 to 99 at this place in the buffer, and returns where it ends.
   * It counts as printed only once `length` has moved there.
   */
  private draft(value: Handle, at: number): number {
    const { heap, view } = this;
    const start = heap.narrowStart(value);
    if (!start) return heap.tagOf(value) === tag.int ? this.draftDigits(heap.word(value), at) : notQuick;
    const count = heap.lengthOf(value);
    if (at + count >= bufferBytes) return notQuick;
    let bits = 0;
    // Four bytes at a time. QuickJS aligns a string, and the buffer has room for what follows its end.
    for (let index = 0; index < count; index += 4) {
      const word = heap.word(start + index);
      view.setInt32(at + index, word, true);
      bits |= count - index < 4 ? word << (8 * (4 - count + index)) : word;
    }
    return bits & highBits ? notQuick : at + count;
  }

  private draftDigits(number: number, at: number): number {
    if (number < 0 || number > 99 || at + 2 >= bufferBytes) return notQuick;
    const last = number > 9 ? at + 1 : at;
    this.buffer[at] = zero + Math.floor(number / 10);
    this.buffer[last] = zero + (number % 10);
    return last + 1;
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
