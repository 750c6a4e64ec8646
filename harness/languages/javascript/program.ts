import { withoutStacksIf } from "../../sandbox/host-stacks.ts";
import {
  markRaised,
  type Outcome,
  type OutputSink,
  type RunReport,
  type RunRequest,
} from "../../sandbox/run.ts";
import type { Value } from "../../sandbox/signature.ts";
import { StateRecorder } from "../../sandbox/state.ts";
import { stateSteps, stepBudget } from "../../sandbox/step-budget.ts";
import { TraceRecorder } from "../../sandbox/trace.ts";
import type { Program } from "../language.ts";
import { type CompiledScript, compileScript } from "./compiled-script.ts";
import { type LoadedFile, loadTraced, loadWithoutDriver, rootCause } from "./driver.ts";
import { type Image, quickImage } from "./image.ts";
import { asyncGeneratorFactor, steps, tracedStepsFactor } from "./limits.ts";
import { Printer } from "./printer.ts";
import { Session } from "./session.ts";
import { buildScript, type Script, type StudentFile } from "./source/script.ts";
import { StateTracer } from "./state/state-tracer.ts";
import { setSwitches } from "./switches.ts";

/** For a run that could not start. */
export function emptyReport(request: RunRequest, outcome: Outcome, notes: string[]): RunReport {
  return { outcome, steps: 0, notes, ...(request.trace && { trace: new TraceRecorder().finish(true) }) };
}

/** `reader` is the code that reads the variables, for a run that asks for state. */
type Request = RunRequest & { reader?: string };

interface WholeProgram {
  script: Script;
  compiled: CompiledScript | Outcome | undefined;
}

export class JavaScriptProgram implements Program {
  private plain: LoadedFile | undefined;
  private traced: LoadedFile | undefined;
  private readonly wholePrograms = new Map<string, WholeProgram>();

  constructor(
    private readonly image: Image,
    private readonly file: StudentFile,
  ) {}

  async run(given: RunRequest, sink: OutputSink): Promise<RunReport> {
    const request = given.state
      ? { ...given, reader: (await import("./state/reader-code.ts")).readerCode }
      : given;
    const { target } = request;
    return target.kind === "program"
      ? this.runProgram(target.stdin, request, sink)
      : this.runCalls(target.calls, request, sink);
  }

  private runProgram(stdin: string, request: Request, sink: OutputSink): RunReport {
    const { script, compiled } = this.wholeProgram(request);
    if (compiled && "kind" in compiled) return emptyReport(request, compiled, []);
    const session = startSession(compiled?.image ?? this.image, script, request);
    return runUnderLimits(session, this.budgetFor(request), request, sink, () => {
      if (request.switches) setSwitches(session.machine, request.switches);
      session.load(stdin, compiled?.file);
      session.settle();
    });
  }

  /** A graded run compiles the script itself, since that counts towards its steps. */
  private wholeProgram({ trace, state = false, switches, rough }: RunRequest): WholeProgram {
    const traced = trace !== undefined;
    const compilesOnce = switches !== undefined || rough === true;
    const key = `${traced} ${state} ${compilesOnce}`;
    let whole = this.wholePrograms.get(key);
    if (!whole) {
      const script = buildScript(this.file, { traced, state });
      whole = { script, compiled: compilesOnce ? compileScript(this.image, script) : undefined };
      this.wholePrograms.set(key, whole);
    }
    return whole;
  }

  private runCalls(calls: Value[][], request: Request, sink: OutputSink): RunReport {
    const loaded = this.load(request);
    const notes = [...loaded.notes];
    if ("kind" in loaded.start) return emptyReport(request, loaded.start, notes);
    const session = startSession(loaded.start, loaded.script, request);
    const { machine } = session;
    const report = runUnderLimits(session, this.budgetFor(request), request, sink, (printer) => {
      if (request.switches) setSwitches(machine, request.switches);
      for (const [index, args] of calls.entries()) {
        printer.startCall(index);
        session.tracer.unseen(() => session.ask("prepareCall", machine.newString(JSON.stringify(args))));
        session.ask("call");
        session.settle();
      }
    });
    return { ...report, outcome: markRaised(rootCause(report.outcome, loaded), this.file.signature), notes };
  }

  private budgetFor({ limits, trace, state }: RunRequest): number {
    const factor = trace ? tracedStepsFactor : { base: 1, perWork: 1 };
    const perWork = steps.perWork * (this.file.hasAsyncGenerator ? asyncGeneratorFactor : 1);
    return stepBudget({ base: steps.base, perWork }, limits, factor) + (state ? stateSteps : 0);
  }

  /** Top-level code runs once, and every run starts from a copy of the memory that it left. */
  private load({ trace, state }: RunRequest): LoadedFile {
    this.plain ??= loadWithoutDriver(this.image, this.file);
    if (!trace) return this.plain;
    if (state) return loadTraced(this.image, this.file, this.plain, true);
    this.traced ??= loadTraced(this.image, this.file, this.plain);
    return this.traced;
  }
}

function startSession(image: Image, script: Script, { limits, rough }: RunRequest): Session {
  const isRough = rough === true;
  const session = new Session(isRough ? quickImage(image) : image, script, limits.memoryBytes);
  session.isRough = isRough;
  session.limitDepth(limits);
  return session;
}

function runUnderLimits(
  session: Session,
  budget: number,
  { limits, trace: mode, reader, rough }: Request,
  sink: OutputSink,
  work: (printer: Printer) => void,
): RunReport {
  const printer = new Printer(session.machine.heap, sink, limits.outputBytes);
  const recorder = mode && new TraceRecorder();
  const states = recorder && reader ? new StateRecorder(recorder) : undefined;
  session.output.printer = printer;
  session.machine.meter.refill(budget);
  const stateTracer = states && reader ? new StateTracer(session.machine, states, reader) : undefined;
  if (recorder) session.tracer.start(recorder, mode === "stub-recursion", stateTracer);
  const ending = withoutStacksIf(rough, () => session.attempt(() => work(printer)));
  printer.flush();
  // Output that was still in the buffer came before whatever ended the run.
  const outcome: Outcome = printer.exceeded ? { kind: "stopped", limit: "output" } : ending;
  if (recorder && outcome.kind === "crashed") recorder.line = outcome.error.line ?? recorder.line;
  const trace = recorder?.finish(outcome.kind === "finished");
  return {
    outcome,
    steps: Math.min(session.steps, budget),
    notes: [],
    ...(trace && { trace }),
    ...(states && { state: states.finish() }),
  };
}
