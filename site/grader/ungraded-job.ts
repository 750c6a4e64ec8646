import { signal } from "@preact/signals";
import { Latest } from "./latest.ts";

/** How a job ends if it gives no result. */
export type Interruption = { kind: "stopped" } | { kind: "failed"; message: string };

/** The one run of a job that is on screen. Its `end` is null while it goes on. */
export class UngradedJob<Run extends { serial: number; end: object | null }> {
  readonly run = signal<Run | null>(null);
  private readonly latest = new Latest();

  get busy(): boolean {
    return this.run.value?.end === null;
  }

  stop(): void {
    const run = this.run.peek();
    if (!run || run.end) return;
    this.latest.abort();
    this.run.value = { ...run, end: { kind: "stopped" } satisfies Interruption };
  }

  clear(): void {
    this.latest.abort();
    this.run.value = null;
  }

  /** Replaces the run on screen. Once the new one is stopped or replaced in turn, `show` does nothing. */
  protected begin(run: Omit<Run, "serial" | "end">): {
    signal: AbortSignal;
    show: (end: Run["end"]) => void;
  } {
    const { signal, serial } = this.latest.begin();
    return {
      signal,
      show: (end) => {
        if (!signal.aborted) this.run.value = { ...run, serial, end } as Run;
      },
    };
  }
}
