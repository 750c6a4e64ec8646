import type { Outcome, OutputSink, RunReport, RunRequest } from "../../sandbox/run.ts";
import type { Program, SourceUnit } from "../language.ts";
import { Driver } from "./driver.ts";
import { Run } from "./run.ts";
import { RunStreams } from "./run-streams.ts";
import type { Runtime } from "./runtime.ts";

function lineOf(outcome: Outcome): number | null {
  if (outcome.kind === "finished") return null;
  return outcome.kind === "stopped" ? (outcome.line ?? null) : outcome.error.line;
}

export class PythonProgram implements Program {
  /** What loading taught, so that a runaway driver is met once and not in every case. By memory limit. */
  private readonly drivers = new Map<number, Driver>();

  constructor(
    private readonly runtime: Runtime,
    private readonly unit: SourceUnit,
  ) {}

  run(request: RunRequest, sink: OutputSink): Promise<RunReport> {
    const { memoryBytes } = request.limits;
    const driver = request.target.kind === "calls" ? this.driverAt(memoryBytes) : new Driver();
    const streams = new RunStreams(request, sink);
    return this.runtime.lend(memoryBytes, streams, (start) => {
      const ending = new Run(this.unit, request, streams, start, driver).toEnd();
      // Output that was still in the guest's buffer can pass the limit after another has struck.
      const { outcome } = ending;
      if (streams.sink.exceeded && !(outcome.kind === "stopped" && outcome.limit === "output")) {
        ending.outcome = { kind: "stopped", limit: "output" };
      }
      const notes = [...driver.notes];
      if (!streams.trace) return { ...ending, notes };
      const { recorder } = streams.trace;
      recorder.line = lineOf(outcome) ?? recorder.line;
      return { ...ending, notes, trace: recorder.finish(ending.outcome.kind === "finished") };
    });
  }

  private driverAt(memoryBytes: number): Driver {
    const driver = this.drivers.get(memoryBytes) ?? new Driver();
    this.drivers.set(memoryBytes, driver);
    return driver;
  }
}
