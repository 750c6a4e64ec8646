import type { TrialEvent } from "../../graders/jobs.ts";

/** So many writes are sent one by one, so that a program which prints and then hangs is seen to have printed. */
const promptWrites = 2000;
const batchCharacters = 32_000;

/**
 * Joins a program's many small writes. A message for each would keep the page too busy to notice Stop.
 * Order is kept; stderr that is mixed in with stdout is sent as stdout, as a terminal would show it.
 */
export class OutputBatcher {
  private writes = 0;
  private batch: TrialEvent | null = null;

  constructor(private readonly send: (event: TrialEvent) => void) {}

  add(event: TrialEvent): void {
    if ((event.channel === "returned") !== (this.batch?.channel === "returned")) this.flush();
    this.batch ??= { ...event, text: "" };
    this.batch.text += event.text;
    if (this.batch.channel !== event.channel) this.batch.channel = "stdout";
    if (++this.writes <= promptWrites || this.batch.text.length >= batchCharacters) this.flush();
  }

  flush(): void {
    if (this.batch) this.send(this.batch);
    this.batch = null;
  }
}
