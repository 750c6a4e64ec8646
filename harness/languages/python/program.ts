import {
  markRaised,
  type Outcome,
  type OutputSink,
  type RunReport,
  type RunRequest,
} from "../../sandbox/run.ts";
import { stateSteps, stepBudget } from "../../sandbox/step-budget.ts";
import type { Program, SourceUnit } from "../language.ts";
import { Driver } from "./driver.ts";
import { steps, tracedStepsFactor } from "./limits.ts";
import { Run } from "./run.ts";
import { RunStreams } from "./run-streams.ts";
import type { Runtime } from "./runtime.ts";

function budgetOf({ limits, trace, state }: RunRequest): number {
  const factor = trace ? tracedStepsFactor : { base: 1, perWork: 1 };
  return stepBudget(steps, limits, factor) + (state ? stateSteps : 0);
}

function lineOf(outcome: Outcome): number | null {
  if (outcome.kind === "finished") return null;
  return outcome.kind === "stopped" ? (outcome.line ?? null) : outcome.error.line;
}

export class PythonProgram implements Program {
  /** What loading taught, so that a runaway driver is met once and not in every case. */
  private readonly drivers = new Map<string, Driver>();

  constructor(
    private readonly runtime: Runtime,
    private readonly unit: SourceUnit,
  ) {}

  async run(request: RunRequest, sink: OutputSink): Promise<RunReport> {
    const budget = budgetOf(request);
    const { memoryBytes } = request.limits;
    const driver = request.target.kind === "calls" ? this.driverFor(request) : new Driver();
    const streams = new RunStreams(request, sink);
    const stateTracer = request.state ? (await import("./state-tracer.ts")).stateTracer : undefined;
    return this.runtime.lend(memoryBytes, streams, (startGuest) => {
      const run = new Run(this.unit, request, budget, streams, startGuest, driver, stateTracer);
      const ending = run.toEnd();
      const line = lineOf(ending);
      // Output that was still in the guest's buffer can pass its limit after another limit has struck.
      const outcome: Outcome = streams.sink.exceeded
        ? { kind: "stopped", limit: "output", ...(line && { line }) }
        : markRaised(ending, this.unit.signature);
      const report = { outcome, steps: run.steps, notes: [...driver.notes] };
      if (!streams.trace) return report;
      const { recorder, states } = streams.trace;
      recorder.line = line ?? recorder.line;
      return {
        ...report,
        trace: recorder.finish(outcome.kind === "finished"),
        ...(states && { state: states.finish() }),
      };
    });
  }

  private driverFor({ limits, switches }: RunRequest): Driver {
    const key = `${limits.memoryBytes} ${switches !== undefined}`;
    const driver = this.drivers.get(key) ?? new Driver();
    this.drivers.set(key, driver);
    return driver;
  }
}
