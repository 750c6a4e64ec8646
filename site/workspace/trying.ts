import { signal } from "@preact/signals";
import type { Trial } from "../../graders/jobs.ts";
import type { RunReport } from "../../harness/sandbox/run.ts";
import type { Grader } from "../grader/grader.ts";
import { messageOf } from "../shell/notices.ts";
import { PagedOutput } from "./paged-output.ts";

export interface TrialRun {
  serial: number;
  trial: Trial;
  /** Grows while the run goes on. */
  output: PagedOutput;
  /** Null while it runs. */
  end:
    | { kind: "report"; report: RunReport }
    | { kind: "stopped" }
    | { kind: "failed"; message: string }
    | null;
}

const redrawMs = 100;

/** The ungraded run that is on screen. */
export class Trying {
  readonly run = signal<TrialRun | null>(null);
  private controller: AbortController | undefined;
  private serial = 0;

  constructor(private readonly grader: Grader) {}

  get busy(): boolean {
    return this.run.value?.end === null;
  }

  async start(trial: Trial): Promise<void> {
    this.controller?.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const run = { serial: ++this.serial, trial, output: new PagedOutput() };
    const show = (end: TrialRun["end"]): void => {
      if (!signal.aborted) this.run.value = { ...run, end };
    };
    show(null);
    const redraw = setInterval(() => show(null), redrawMs);
    try {
      const report = await this.grader.run("try", trial, {
        signal,
        onEvent: (event) => event.kind === "output" && run.output.append(event),
      });
      show({ kind: "report", report });
    } catch (error) {
      show({ kind: "failed", message: messageOf(error) });
    } finally {
      clearInterval(redraw);
    }
  }

  stop(): void {
    const run = this.run.peek();
    if (!run || run.end) return;
    this.controller?.abort();
    this.run.value = { ...run, end: { kind: "stopped" } };
  }

  clear(): void {
    this.controller?.abort();
    this.run.value = null;
  }
}
