import type { OutputSink } from "./run.ts";

/** Passes output on up to a number of bytes. A language stops its guest once `exceeded` is true. */
export class LimitedSink implements OutputSink {
  exceeded = false;

  constructor(
    private readonly sink: OutputSink,
    private bytesLeft: number,
  ) {}

  startCall(index: number): void {
    this.sink.startCall(index);
  }

  stdout(bytes: Uint8Array): void {
    this.sink.stdout(this.admit(bytes));
  }

  stderr(bytes: Uint8Array): void {
    this.sink.stderr(this.admit(bytes));
  }

  returned(bytes: Uint8Array): void {
    this.sink.returned(this.admit(bytes));
  }

  private admit(bytes: Uint8Array): Uint8Array {
    const admitted = bytes.subarray(0, this.bytesLeft);
    this.bytesLeft -= admitted.length;
    if (admitted.length < bytes.length) this.exceeded = true;
    return admitted;
  }
}
