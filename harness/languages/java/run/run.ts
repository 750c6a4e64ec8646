import { withoutStacksIf } from "../../../sandbox/host-stacks.ts";
import { LimitedSink } from "../../../sandbox/output-limit.ts";
import { markRaised, type OutputSink, type RunReport, type RunRequest } from "../../../sandbox/run.ts";
import type { Signature, Value } from "../../../sandbox/signature.ts";
import { stateSteps, stepBudget } from "../../../sandbox/step-budget.ts";
import type { KeptInstance } from "../../../sandbox/wasm/kept-instance.ts";
import type { MemoryPool } from "../../../sandbox/wasm/memory-pool.ts";
import { isReference, parametersOf } from "../classes/descriptors.ts";
import { steps } from "../limits.ts";
import type { Executable } from "../link/executable.ts";
import type { Compiled } from "../source/compile.ts";
import { outcomeOf } from "./endings.ts";
import { hostFunctions } from "./host.ts";
import { Instance, memorySize } from "./instance.ts";
import { Machine, type Scalar } from "./machine.ts";
import { Exit } from "./stops.ts";
import { Streams } from "./streams.ts";
import { Tracer } from "./tracer.ts";
import { workedOut, writeResult } from "./write-result.ts";

const tracedBudget = { base: 1.5, perWork: 1.5 };

/** What an engine keeps from one run to the next. */
export interface Stores {
  memories: MemoryPool;
  rough: KeptInstance<Instance>;
}

interface Prepared {
  executable: Executable;
  compiled: Compiled;
  signature: Signature | null;
  stores: Stores;
}

/** Initialises the entry's class, and makes its object if it needs one. Returns how to find that object. */
function prepareReceiver(machine: Machine): (() => number)[] {
  const { method, receiver } = machine.executable.entry;
  machine.with(true, () => machine.initialise(method.owner));
  if (!receiver) return [];
  machine.with(true, () => machine.initialise(receiver.construct.owner));
  const values = receiver.makeArguments(machine);
  return [machine.hold(machine.with(true, () => machine.construct(receiver.construct, values)))];
}

/** Returns how to find each argument, since a collection may move it. */
function prepareArguments(machine: Machine, values: Value[]): (() => Scalar)[] {
  const { method, makers } = machine.executable.entry;
  const types = parametersOf(method.descriptor);
  return makers.map((make, at) => {
    const scalar = make(values[at] ?? null, machine);
    return isReference(types[at] ?? "") ? machine.hold(Number(scalar)) : () => scalar;
  });
}

/** Makes the target's calls, or runs its `main`. Throws whatever ends the run early. */
function callEntry(
  machine: Machine,
  streams: Streams,
  signature: Signature | null,
  request: RunRequest,
  sink: OutputSink,
): void {
  const { target, limits, trace } = request;
  /** Static initialisers and constructors are driver code to a function, so they are neither heard nor traced. */
  const observe = (isObserved: boolean): void => {
    streams.drain();
    streams.isHeard = isObserved;
    machine.setGlobal("tracing", Number(isObserved && trace !== undefined));
  };
  const found = (places: (() => Scalar)[]): Scalar[] => places.map((find) => find());
  const withoutArgs = [[[]]];

  for (const [index, values] of (target.kind === "calls" ? target.calls : withoutArgs).entries()) {
    observe(target.kind === "program");
    const receiver = prepareReceiver(machine);
    const args = prepareArguments(machine, values);
    observe(true);
    if (target.kind === "calls") sink.startCall(index);
    const { method } = machine.executable.entry;
    const result = machine.with(true, () =>
      workedOut(machine.call(method, ...found(receiver), ...found(args)), machine),
    );
    streams.drain();
    machine.setGlobal("tracing", 0);
    if (target.kind === "calls" && signature) {
      writeResult(signature, { result, args: found(args) }, machine, streams, limits.outputBytes);
    }
  }
}

function runOn(
  instance: Instance,
  { executable, compiled, signature }: Prepared,
  request: RunRequest,
  output: OutputSink,
): RunReport {
  const { target, limits, trace } = request;
  const machine = new Machine(executable, instance.exports, limits.memoryBytes);
  const sink = new LimitedSink(output, limits.outputBytes);
  const tracer = new Tracer(machine, compiled.declarations, trace === "stub-recursion");
  const stdin = target.kind === "program" ? target.stdin : null;
  const streams = new Streams(machine.heap, sink, stdin, trace && ((bytes) => tracer.output(bytes)));
  instance.host = hostFunctions({ machine, streams, tracer, packagePrefix: compiled.packagePrefix });
  const budget = stepBudget(steps, limits, trace && tracedBudget) + (request.state ? stateSteps : 0);
  machine.meter.refill(budget);
  machine.tune(request);

  let ending: unknown = new Exit();
  // What still waits in the buffer is passed on however the run ended, and may itself pass the output limit.
  for (const part of [() => callEntry(machine, streams, signature, request, sink), () => streams.drain()]) {
    try {
      part();
    } catch (error) {
      ending = error;
    }
  }
  streams.isHeard = false;
  const used = Math.min(machine.meter.used, budget);
  const outcome = markRaised(outcomeOf(ending, machine, compiled.declarations), signature);
  const line = "error" in outcome ? outcome.error.line : outcome.kind === "stopped" ? outcome.line : null;
  return {
    outcome,
    steps: used,
    notes: [],
    ...(trace && { trace: tracer.finish(outcome.kind === "finished", line ?? null) }),
    ...(tracer.state && { state: tracer.state.recorder.finish() }),
  };
}

export async function run(prepared: Prepared, request: RunRequest, output: OutputSink): Promise<RunReport> {
  const { executable, stores } = prepared;
  if (!request.rough) {
    return stores.memories.lend(memorySize(executable), async (memory) =>
      runOn(await Instance.create(executable, memory), prepared, request, output),
    );
  }
  const kept = stores.rough.take(executable);
  kept?.reset();
  const instance =
    kept ?? (await Instance.create(executable, new WebAssembly.Memory(memorySize(executable))));
  const report = withoutStacksIf(true, () => runOn(instance, prepared, request, output));
  if (!instance.hasGrown) stores.rough.keep(executable, instance);
  return report;
}
