import { LimitedSink } from "../../sandbox/output-limit.ts";
import type { OutputSink, RunRequest } from "../../sandbox/run.ts";
import { driverLimits } from "./limits.ts";
import type { Streams } from "./machine/files.ts";
import { descriptor } from "./machine/layout.ts";
import { LimitReached } from "./machine/machine.ts";
import { TraceReader } from "./trace-reader.ts";

const roughSpareBytes = 4096;

/** Where one run's input comes from and its output goes. */
export class RunStreams implements Streams {
  readonly stdin: Uint8Array;
  readonly sink: LimitedSink;
  readonly trace: TraceReader | undefined;
  /** Until the file is loaded, what it writes is the driver's, and is dropped. */
  dropping = true;
  /** What may be written past the limit before the guest is cut off, which costs a rough run a restore. */
  private spareBytes: number;

  constructor({ target, limits, trace, state, rough }: RunRequest, sink: OutputSink) {
    const input = target.kind === "program" ? target.stdin : "3\n".repeat(driverLimits.answers);
    this.stdin = new TextEncoder().encode(input);
    this.sink = new LimitedSink(sink, limits.outputBytes);
    this.spareBytes = rough ? roughSpareBytes : 0;
    this.trace = trace && new TraceReader(state);
  }

  write(file: number, bytes: Uint8Array): void {
    if (this.dropping) return;
    if (this.sink.exceeded) {
      this.overflow(bytes);
      return;
    }
    if (file === descriptor.stdout) {
      this.sink.stdout(bytes);
      this.trace?.output(bytes);
    } else if (file === descriptor.stderr) this.sink.stderr(bytes);
    else if (file === descriptor.returned) this.sink.returned(bytes);
    else this.trace?.message(bytes);
    if (this.sink.exceeded) this.overflow(bytes);
    if (this.trace?.isStateFull) throw new LimitReached("steps");
  }

  private overflow(bytes: Uint8Array): void {
    this.spareBytes -= bytes.length;
    if (this.spareBytes > 0) return;
    this.dropping = true;
    throw new LimitReached("output");
  }
}
