import type { OutputSink } from "../sandbox/run.ts";
import type { Engine, Program } from "./language.ts";

/*
 * Hosts first compile WebAssembly quickly and badly, and optimise a function in the background once it is hot.
 * A call that has already begun keeps the slow code, and a guest's loop runs in one call of the interpreter, so
 * a long first run would take several times longer than it should. So an interpreter is heated as it loads, and
 * while the host may still be optimising, a run is first rehearsed, briefly and unseen. None of this changes a
 * report.
 */

export interface WarmUp {
  /** A program that makes the interpreter hot. */
  source: string;
  optimisingMs: number;
  /** How many runs of each program are rehearsed in that time. */
  rehearsedRuns: number;
  /** Enough for the host to finish optimising meanwhile. */
  rehearsalSteps: number;
}

const unseen: OutputSink = { startCall() {}, stdout() {}, stderr() {}, returned() {} };

function withRehearsals(
  program: Program,
  { rehearsedRuns, rehearsalSteps }: WarmUp,
  warmAt: number,
): Program {
  let runs = 0;
  return {
    async run(request, sink) {
      // A rough run may leave something behind for the next, so a rehearsal would show.
      if (!request.rough && runs++ < rehearsedRuns && performance.now() < warmAt) {
        const steps = Math.min(rehearsalSteps, request.limits.steps ?? rehearsalSteps);
        await program.run({ ...request, limits: { ...request.limits, steps } }, unseen);
      }
      return program.run(request, sink);
    },
  };
}

export async function warmedUp(engine: Engine, warmUp: WarmUp): Promise<Engine> {
  const heater = await engine.prepare({ source: warmUp.source, signature: null });
  await heater.run(
    { target: { kind: "program", stdin: "" }, limits: { work: 0, memoryBytes: 2 ** 22, outputBytes: 0 } },
    unseen,
  );
  const warmAt = performance.now() + warmUp.optimisingMs;
  return {
    prepare: async (unit) => withRehearsals(await engine.prepare(unit), warmUp, warmAt),
  };
}
