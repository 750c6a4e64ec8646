import type { LimitedSink } from "../../../sandbox/output-limit.ts";
import { address, offset, outputCharacters } from "../link/layout.ts";
import type { Heap } from "./heap.ts";
import { Stop } from "./stops.ts";

/** As in guest/runtime/Host.java. */
const stdoutChannel = 1;
/** What a prompt is answered with, where a function is called. */
const promptAnswers = "3\n".repeat(100);
/** Longer text is passed on in pieces, so that the output limit is met before all of it is copied. */
const pieceLength = 1 << 16;

type Channel = "stdout" | "stderr" | "returned";

/** A run's input and output. Java's text is UTF-16, and the sink's is UTF-8. */
export class Streams {
  /** False while driver code runs, whose output is dropped. */
  isHeard = false;
  private input: Uint8Array;
  private readonly encoder = new TextEncoder();
  private readonly decoders: Partial<Record<Channel, TextDecoder>> = {};

  /** `onStdout` is for a trace, which needs each write as it happens. */
  constructor(
    private readonly heap: Heap,
    private readonly sink: LimitedSink,
    stdin: string | null,
    private readonly onStdout?: (bytes: Uint8Array) => void,
  ) {
    this.input = this.encoder.encode(stdin ?? promptAnswers);
    heap.setWord(address.outputCapacity, onStdout ? 0 : outputCharacters);
  }

  get available(): number {
    return this.input.length;
  }

  read(array: number, start: number, length: number): number {
    const taken = this.input.subarray(0, length);
    new Uint8Array(this.heap.view.buffer).set(taken, array + offset.items + start);
    this.input = this.input.subarray(taken.length);
    return taken.length;
  }

  /** Passes on what waits in the program's buffer. */
  drain(): void {
    const length = this.heap.word(address.outputLength);
    this.heap.setWord(address.outputLength, 0);
    this.units("stdout", new Uint16Array(this.heap.view.buffer, address.output, length));
  }

  writeChars(channel: number, array: number, start: number, length: number): void {
    this.drain();
    this.units(
      channel === stdoutChannel ? "stdout" : "stderr",
      new Uint16Array(this.heap.view.buffer, array + offset.items + 2 * start, length),
    );
  }

  writeBytes(channel: number, array: number, start: number, length: number): void {
    this.drain();
    this.bytes(
      channel === stdoutChannel ? "stdout" : "stderr",
      new Uint8Array(this.heap.view.buffer, array + offset.items + start, length),
    );
  }

  units(channel: Channel, units: Uint16Array): void {
    for (let at = 0; at < units.length; at += pieceLength) {
      // A decoder takes as long to make as a small run, so it waits until it is needed.
      this.decoders[channel] ??= utf16();
      const piece = units.subarray(at, at + pieceLength);
      this.text(channel, this.decoders[channel].decode(piece, { stream: true }));
    }
  }

  text(channel: Channel, text: string): void {
    this.bytes(channel, this.encoder.encode(text));
  }

  private bytes(channel: Channel, bytes: Uint8Array): void {
    if (!this.isHeard || bytes.length === 0) return;
    this.sink[channel](bytes);
    if (channel === "stdout") this.onStdout?.(bytes);
    if (this.sink.exceeded) throw new Stop("output");
  }
}

function utf16(): TextDecoder {
  return new TextDecoder("utf-16le", { ignoreBOM: true });
}
