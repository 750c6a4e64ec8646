import {
  markRaised,
  type Outcome,
  type OutputSink,
  type RunReport,
  type RunRequest,
} from "../../sandbox/run.ts";
import { stateSteps, stepBudget } from "../../sandbox/step-budget.ts";
import type { Program, SourceUnit } from "../language.ts";
import { Compiler } from "./compiler.ts";
import { Driver } from "./driver.ts";
import { steps, tracedStepsFactor } from "./limits.ts";
import { RoughRuns, type RoughRuntime } from "./rough-runs.ts";
import { type ProgramParts, Run } from "./run.ts";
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
  private readonly compiler: Compiler;
  /** What loading taught, so that a runaway driver is met once and not in every case. */
  private readonly loadings = new Map<string, { parts: ProgramParts; rough: RoughRuns }>();

  constructor(
    private readonly runtime: Runtime,
    private readonly roughRuntime: RoughRuntime,
    private readonly unit: SourceUnit,
  ) {
    this.compiler = new Compiler(unit);
  }

  async run(given: RunRequest, sink: OutputSink): Promise<RunReport> {
    const request = given.trace ? { ...given, rough: undefined } : given;
    const { parts, rough } = this.loadingFor(request);
    const streams = new RunStreams(request, sink);
    const stateTracer = request.state ? (await import("./state-tracer.ts")).stateTracer : undefined;
    const run = new Run(parts, request, budgetOf(request), streams, stateTracer);
    const ending = await (request.rough
      ? rough.toEnd(run, request)
      : this.runtime.lend(request.limits.memoryBytes, streams, (startGuest) => run.toEnd(startGuest)));
    const line = lineOf(ending);
    // Output that was still in the guest's buffer can pass its limit after another limit has struck.
    const outcome: Outcome = streams.sink.exceeded
      ? { kind: "stopped", limit: "output", ...(line && { line }) }
      : markRaised(ending, this.unit.signature);
    const report = { outcome, steps: run.steps, notes: [...parts.driver.notes] };
    if (!streams.trace) return report;
    const { recorder, states } = streams.trace;
    recorder.line = line ?? recorder.line;
    return {
      ...report,
      trace: recorder.finish(outcome.kind === "finished"),
      ...(states && { state: states.finish() }),
    };
  }

  private loadingFor({ target, limits, switches }: RunRequest): { parts: ProgramParts; rough: RoughRuns } {
    const key = `${target.kind} ${limits.memoryBytes} ${switches !== undefined}`;
    let loading = this.loadings.get(key);
    if (!loading) {
      const parts = { unit: this.unit, compiler: this.compiler, driver: new Driver() };
      loading = { parts, rough: new RoughRuns(this.roughRuntime, parts) };
      this.loadings.set(key, loading);
    }
    return loading;
  }
}
