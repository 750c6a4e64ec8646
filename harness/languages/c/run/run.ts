import { withoutStacksIf } from "../../../sandbox/host-stacks.ts";
import { LimitedSink } from "../../../sandbox/output-limit.ts";
import type { Outcome, OutputSink, RunReport, RunRequest } from "../../../sandbox/run.ts";
import { pageBytes } from "../../../sandbox/wasm/memory-pool.ts";
import type { Executable } from "../executable.ts";
import { Exit } from "../wasi.ts";
import { Caller } from "./call.ts";
import { faultOf, libraryCrash, outcomeOf, Stop, unsupported } from "./endings.ts";
import { Machine, memorySize } from "./machine.ts";
import { systemCalls } from "./system-calls.ts";
import { Tracer } from "./tracer.ts";

/** As `enum channel` and `struct output` in guest/runtime/runtime.h. */
const channels = [undefined, "stdout", "stderr", "returned"] as const;
const outputField = { channel: 0, used: 4, bytes: 12 } as const;
const outputBytes = 32768;

const tracedBudgetFactor = 1.5;
const promptAnswers = "3\n".repeat(100);
const megabyte = 2 ** 20;
const stepsToRestoreMegabyte = 200_000;
const maxMessageBytes = 512;

function refusal(executable: Executable, { target, limits }: RunRequest): Outcome | undefined {
  if (executable.layout.dataEnd - executable.callStack > limits.memoryBytes)
    return { kind: "stopped", limit: "memory" };
  if (target.kind === "calls" || executable.main !== undefined) return undefined;
  const message = "There is no function named main, which is where a program starts.";
  return { kind: "rejected", error: { kind: "missing-function", message, line: null } };
}

export async function run(
  executable: Executable,
  request: RunRequest,
  output: OutputSink,
  budget: number,
): Promise<RunReport> {
  const refused = refusal(executable, request);
  if (refused) return { outcome: refused, steps: 0, notes: [] };
  const size = memorySize(executable, request.limits.memoryBytes);
  const steps = request.trace ? tracedBudgetFactor * budget : budget;
  const { memories, rough } = executable.library;
  if (!request.rough || request.trace) {
    return memories.lend(size, (memory) =>
      runOn(new Machine(executable, memory, size), request, output, steps),
    );
  }
  const kept = rough.take(executable);
  const fits = kept?.heap.limit === size.maximum * pageBytes;
  const machine = fits ? kept : new Machine(executable, new WebAssembly.Memory(size), size, true);
  const report = await runOn(machine, request, output, steps);
  if (machine.reset()) rough.keep(executable, machine);
  // Putting back a large table takes far longer than a small run, and the caller's budget must know of that.
  const restored = executable.layout.dataEnd - executable.callStack;
  return { ...report, steps: report.steps + Math.floor(restored / megabyte) * stepsToRestoreMegabyte };
}

async function runOn(
  machine: Machine,
  request: RunRequest,
  output: OutputSink,
  budget: number,
): Promise<RunReport> {
  const { target, limits, trace, state } = request;
  const { executable, memory } = machine;
  const sink = new LimitedSink(output, limits.outputBytes);
  const tracer = new Tracer(machine, trace === "stub-recursion", state);
  tracer.active = target.kind === "program";

  const buffer = executable.library.symbols.addresses.towers_output ?? 0;
  const drain = (): void => {
    const channel = channels[memory.word(buffer + outputField.channel)];
    const used = Math.min(memory.word(buffer + outputField.used), outputBytes);
    memory.setWord(buffer + outputField.used, 0);
    if (!tracer.active || !channel || used === 0) return;
    const bytes = memory.bytes(buffer + outputField.bytes, used);
    sink[channel](bytes);
    if (trace && channel === "stdout") tracer.output(bytes);
  };
  const drainWithinLimit = (): void => {
    drain();
    if (sink.exceeded) throw new Stop("output");
  };
  const caller = new Caller(machine, {
    outputBytes: limits.outputBytes,
    begin() {
      drain();
      tracer.active = true;
    },
    returned(text) {
      drain();
      sink.returned(new TextEncoder().encode(text));
    },
  });
  const raise = (error: Error): never => {
    throw error;
  };
  await machine.start(
    {
      system: systemCalls(memory, target.kind === "program" ? target.stdin : promptAnswers),
      runtime: {
        drain: drainWithinLimit,
        nextArgument: () => caller.nextArgument(),
        crash: (message: number) => raise(libraryCrash(memory.cString(message, maxMessageBytes))),
        unsupported: (message: number) => raise(unsupported(memory.cString(message, maxMessageBytes))),
        outOfMemory: () => raise(new Stop("memory")),
      },
      hooks: { fault: (kind: number) => raise(faultOf(kind, machine)), ...tracer.hooks() },
    },
    state ? "state" : trace ? "calls" : "none",
    budget,
  );
  machine.tune(request);

  const ending = endingOf(request, () => {
    for (const index of executable.object.constructors) machine.call(index);
    if (target.kind === "program") runMain(machine);
    else {
      for (const [index, values] of target.calls.entries()) {
        drainWithinLimit();
        tracer.active = false;
        sink.startCall(index);
        if (executable.signature) caller.call(executable.callee ?? 0, executable.signature, values);
      }
    }
  });
  drain();
  const outcome = outcomeOf(sink.exceeded ? new Stop("output") : ending, machine);
  return {
    outcome,
    steps: machine.steps,
    notes: [],
    ...(trace && { trace: tracer.finish(outcome.kind === "finished") }),
    ...(tracer.states && { state: tracer.states.finish() }),
  };
}

/** What the guest's code throws, or else an exit. */
function endingOf({ rough }: RunRequest, work: () => void): unknown {
  return withoutStacksIf(rough, () => {
    try {
      work();
      return new Exit(0);
    } catch (error) {
      return error;
    }
  });
}

function runMain(machine: Machine): void {
  const argv = Number(machine.callLibrary("calloc", 2, 4));
  machine.memory.setWord(argv, machine.storeText("program"));
  machine.call(machine.executable.main ?? 0, 1, argv);
  // Runs the destructors of globals, which may print.
  machine.callLibrary("exit", 0);
}
