import { depthWithin } from "../../sandbox/depth-limit.ts";
import type { Limits, Outcome } from "../../sandbox/run.ts";
import { isStackOverflow } from "../../sandbox/stack-overflow.ts";
import { outcomeOfFailure, studentFile, studentFrames } from "./failure.ts";
import { type FailureKind, type Guest, type Hooks, type Host, hostFunctionNames } from "./guest/protocol.ts";
import type { Image } from "./image.ts";
import { callDepth } from "./limits.ts";
import { Output } from "./output.ts";
import type { Handle } from "./quickjs/bindings.ts";
import { valueBytes } from "./quickjs/heap.ts";
import { type HostFunction, type Machine, OutOfMemory } from "./quickjs/machine.ts";
import { tooDeeplyNested } from "./source/parse.ts";
import type { Script } from "./source/script.ts";
import { rejection, Stop } from "./stop.ts";
import { Tracer } from "./tracer.ts";

/** For the harness's own calls below the student's, and for `console.log` above them. */
const harnessDepth = 24;
const messageLength = 500;
const backtraceLength = 20_000;
const backtraceSteps = 20e6;

/** One use of one fresh instance: it answers the guest's calls, and turns any end into an outcome. */
export class Session {
  readonly machine: Machine;
  readonly tracer: Tracer;
  readonly output: Output;
  onStatement: (index: number) => void = () => {};
  /** Steps that the last `attempt` took since the meter was refilled. */
  steps = 0;
  /** Whether an outcome may lack its lines. */
  isRough = false;
  private thrownAt: number | null = null;

  constructor(
    private readonly image: Image,
    private readonly script: Script,
    memoryBytes: number,
  ) {
    this.machine = image.machines.take(image.snapshot);
    this.machine.memoryLimit = memoryBytes;
    this.machine.callsLeft.value = callDepth + harnessDepth;
    this.tracer = new Tracer(this.machine, image.guest.describe, script.definitions);
    this.output = new Output(this.machine, image.guest, this.tracer);
    const functions = this.hostFunctions();
    this.machine.hostFunctions = hostFunctionNames.map((name) => functions[name]);
  }

  /** After any outcome but a plain finish, the instance is of no further use. */
  attempt(work: () => void): Outcome {
    try {
      work();
      this.steps = this.machine.meter.used;
      return { kind: "finished" };
    } catch (error) {
      this.steps = this.machine.meter.used;
      return this.outcomeOf(error);
    }
  }

  limitDepth(limits: Limits): void {
    this.machine.callsLeft.value = depthWithin(callDepth, limits) + harnessDepth;
  }

  /** Runs the prelude, and compiles the file. */
  compile(): Handle {
    const { machine, script } = this;
    if (script.prelude) this.checked(machine.evaluate(script.prelude, "prelude"));
    const file = machine.evaluate(script.code, studentFile);
    const thrown = machine.thrownBy(file);
    if (thrown) {
      const read = (name: string): string => machine.heap.text(machine.property(thrown, name), messageLength);
      if (read("message") === "stack overflow") throw tooDeeplyNested();
      const line = studentFrames(read("stack"))[0]?.line ?? null;
      throw rejection({ kind: "syntax", message: `SyntaxError: ${read("message")}`, line });
    }
    return file;
  }

  /** Runs the file's top-level code, up to its first `await`. */
  load(stdin: string | null, file = this.compile()): void {
    const { machine, script } = this;
    this.ask("load", file, machine.newString(JSON.stringify({ stdin, hasWindow: script.hasWindow })));
  }

  /** Runs promise callbacks, and then timers and input events for as long as they are `wanted`. */
  settle(wanted: () => boolean = () => true): void {
    do {
      while (this.machine.hasJobs) {
        this.tracer.leaveAll();
        this.machine.runJobs(this.tracer.recording ? 1 : -1);
      }
      this.tracer.leaveAll();
    } while (wanted() && this.ask("runTask"));
  }

  /** Calls the guest, and returns its answer as a whole number. */
  ask(name: keyof Guest, ...args: Handle[]): number {
    const result = this.checked(this.machine.call(this.image.guest[name], args));
    const answer = this.machine.heap.word(result);
    this.machine.release(result);
    return answer;
  }

  private checked(result: Handle): Handle {
    const thrown = this.machine.thrownBy(result);
    if (!thrown) return result;
    this.machine.call(this.image.guest.fail, [thrown]);
    const message = "The program threw a value that cannot be shown.";
    throw new Stop({ kind: "crashed", error: { kind: "exception", message, line: this.thrownAt } });
  }

  private outcomeOf(error: unknown): Outcome {
    if (error instanceof Stop) return error.outcome;
    if (error instanceof OutOfMemory) return { kind: "stopped", limit: "memory" };
    if (this.machine.meter.exhausted) return { kind: "stopped", limit: "steps" };
    if (this.machine.callsLeft.value < 0) return { kind: "stopped", limit: "depth", ...this.deepestLine() };
    if (!isStackOverflow(error)) throw error;
    // Recursion inside a built-in, such as JSON. Where it fails depends on the host, so no count is given.
    this.steps = 0;
    return { kind: "stopped", limit: "depth" };
  }

  /** The depth trap falls between two calls, so QuickJS's frames are intact and it can still list them. */
  private deepestLine(): { line?: number } {
    if (this.isRough) return {};
    const { machine } = this;
    machine.callsLeft.value = harnessDepth;
    machine.meter.refill(backtraceSteps);
    try {
      const backtrace = machine.heap.text(machine.call(this.image.guest.backtrace, []), backtraceLength);
      const [innermost] = studentFrames(backtrace);
      return innermost ? { line: innermost.line } : {};
    } catch {
      return {};
    }
  }

  private hostFunctions(): Record<keyof Host | keyof Hooks, HostFunction> {
    const { machine, script } = this;
    const { heap } = machine;
    return {
      sleep: (_count, first) => {
        machine.clock += heap.word(first);
        return 0;
      },
      exit: () => {
        throw new Stop({ kind: "finished" });
      },
      fail: (_count, first) => {
        const failure = {
          kind: heap.text(first, messageLength) as FailureKind,
          message: heap.text(first + valueBytes, messageLength),
          backtrace: this.isRough ? "" : heap.text(first + 2 * valueBytes, backtraceLength),
          thrownAt: this.thrownAt,
        };
        throw new Stop(outcomeOfFailure(failure, script.code, script.topLevelName));
      },
      statement: (_count, first) => {
        this.onStatement(heap.word(first));
        return 0;
      },
      throwing: (_count, first) => {
        this.thrownAt = heap.word(first);
        return machine.duplicate(first + valueBytes);
      },
      // V8 is many times slower to add named members after a spread.
      ...this.output.hostFunctions(),
      ...this.tracer.hooks(),
    };
  }
}
