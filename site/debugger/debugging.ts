import { type Signal, signal } from "@preact/signals";
import type { Timeline } from "../../graders/diagnosis/timeline.ts";
import type { DebugRequest } from "../../graders/jobs.ts";
import type { DiffRow } from "../../graders/referees/referee.ts";
import type { Grader } from "../grader/grader.ts";
import { messageOf } from "../shell/notices.ts";

/** Where in a run the debugger opens. `fault` is the first thing that goes wrong, or the start if nothing does. */
export type Focus =
  | { kind: "fault" }
  /** From 1. */
  | { kind: "move"; number: number }
  | { kind: "diff"; row: DiffRow }
  | { kind: "call"; label: string };

export interface DebugRun {
  serial: number;
  request: DebugRequest;
  focus: Focus;
  /** The step on screen, once the student has left the one that `focus` names. */
  position: Signal<number | null>;
  /** Null while it runs. */
  end:
    | { kind: "timeline"; timeline: Timeline }
    | { kind: "stopped" }
    | { kind: "failed"; message: string }
    | null;
}

function sameRequest(a: DebugRequest, b: DebugRequest): boolean {
  return (
    a.language === b.language &&
    a.source === b.source &&
    JSON.stringify(a.target) === JSON.stringify(b.target)
  );
}

/** The recorded run that is on screen. A run that was stopped or replaced can change nothing. */
export class Debugging {
  readonly run = signal<DebugRun | null>(null);
  private controller: AbortController | undefined;
  private serial = 0;

  constructor(private readonly grader: Grader) {}

  get busy(): boolean {
    return this.run.value?.end === null;
  }

  async start(request: DebugRequest, focus: Focus): Promise<void> {
    const before = this.run.peek();
    const known =
      before?.end?.kind === "timeline" && sameRequest(before.request, request) ? before.end : null;
    this.controller?.abort();
    const controller = new AbortController();
    this.controller = controller;
    const run = { serial: ++this.serial, request, focus, position: signal<number | null>(null) };
    const show = (end: DebugRun["end"]): void => {
      if (!controller.signal.aborted) this.run.value = { ...run, end };
    };
    show(known);
    if (known) return;
    try {
      const timeline = await this.grader.run("debug", request, { signal: controller.signal });
      show({ kind: "timeline", timeline });
    } catch (error) {
      show({ kind: "failed", message: messageOf(error) });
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
