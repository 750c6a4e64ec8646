import { depthWithin } from "../../sandbox/depth-limit.ts";
import type { GuestError, Outcome, RunRequest } from "../../sandbox/run.ts";
import { definitionsOf, usesKind, type Value } from "../../sandbox/signature.ts";
import type { SourceUnit } from "../language.ts";
import { enclosedFunction } from "../missing-function.ts";
import type { Compiler, Loaded } from "./compiler.ts";
import type { Driver } from "./driver.ts";
import type { Command, Guest, Reply, Statement } from "./guest.ts";
import { compileSteps, depthLimit, driverLimits } from "./limits.ts";
import type { RunStreams } from "./run-streams.ts";
import type { StartGuest } from "./runtime.ts";
import { classLines } from "./starter.ts";
import { isTuned } from "./tuning.ts";

/** What the runs of one program share. */
export interface ProgramParts {
  unit: SourceUnit;
  compiler: Compiler;
  driver: Driver;
}

/** Takes one request through its stages: compile, load, then run or call. */
export class Run {
  /** Those of the program or the calls. Compiling and the driver have budgets of their own. */
  steps = 0;

  constructor(
    private readonly parts: ProgramParts,
    private readonly request: RunRequest,
    private readonly budget: number,
    readonly streams: RunStreams,
    /** The code of the state tracer, for a run that asks for state. */
    private readonly stateTracer?: string,
  ) {}

  toEnd(startGuest: StartGuest): Outcome {
    const ready = this.getReady(startGuest);
    return "kind" in ready ? ready : this.execute(ready);
  }

  /** Does all that is the same for every input. */
  getReady(startGuest: StartGuest): Loaded | Outcome {
    const { target, trace } = this.request;
    if (target.kind === "program") return this.compile(trace, startGuest);
    const { unit, driver } = this.parts;
    const { signature, afterDriver } = unit;
    if (!signature) throw new Error("A function cannot be called without a signature.");
    // Which statements are skipped is settled without the tracer, so that both kinds of run agree.
    if (trace && !driver.settled) this.load(undefined, startGuest);
    const loaded = this.load(trace, startGuest);
    if ("kind" in loaded) return loaded;
    const { guest } = loaded;
    guest.ask(compileSteps, "finish_loading", signature.name);
    if (afterDriver) guest.ask(driverLimits.importSteps, "load_prelude", afterDriver);
    const found = guest.ask(compileSteps, "look_up", signature.name);
    if (!found.callable) return this.missingFunction(signature.name, found, loaded.statements);
    guest.ask(compileSteps, "expect", signature, definitionsOf(signature), usesKind(signature, "set", "map"));
    return loaded;
  }

  execute(loaded: Loaded): Outcome {
    const { target } = this.request;
    this.begin(loaded.guest);
    return target.kind === "program" ? this.runProgram(loaded.guest) : this.runCalls(loaded, target.calls);
  }

  private runProgram(guest: Guest): Outcome {
    const { outcome } = this.spend(guest, "run_statement", 0);
    return outcome.kind === "finished" ? this.spend(guest, "shut_down").outcome : outcome;
  }

  private runCalls(loaded: Loaded, calls: Value[][]): Outcome {
    const { guest } = loaded;
    for (const [index, values] of calls.entries()) {
      this.streams.sink.startCall(index);
      const { outcome, undefinedName } = this.spend(guest, "call", values);
      if (undefinedName && outcome.kind === "crashed") {
        return this.explainUndefined(undefinedName, outcome.error, loaded);
      }
      if (outcome.kind !== "finished") return outcome;
    }
    return { kind: "finished" };
  }

  private compile(trace: RunRequest["trace"], startGuest: StartGuest): Loaded | Outcome {
    const { unit, compiler } = this.parts;
    const loaded = compiler.start(this.request, trace, startGuest);
    if ("kind" in loaded) return loaded;
    const { guest } = loaded;
    const prelude = [...(unit.signature ? classLines(unit.signature) : []), unit.prelude ?? ""].join("\n");
    if (trace && this.stateTracer) guest.ask(compileSteps, "load_prelude", this.stateTracer);
    const helpers = prelude
      ? guest.ask(driverLimits.importSteps, "load_prelude", prelude).outcome
      : undefined;
    if (!helpers || helpers.kind === "finished") {
      if (this.request.rough) guest.ask(compileSteps, "note_helpers");
      return loaded;
    }
    const cause = helpers.kind === "stopped" ? `it met the ${helpers.limit} limit` : helpers.error.message;
    throw new Error(`The exercise's Python prelude does not load: ${cause}`);
  }

  /** Loads again and again, each time without the statement that failed. */
  private load(trace: RunRequest["trace"], startGuest: StartGuest): Loaded | Outcome {
    for (;;) {
      const loaded = this.compile(trace, startGuest);
      if ("kind" in loaded) return loaded;
      const allowance = trace ? driverLimits.tracedAllowance : 1;
      const failure = this.parts.driver.run(loaded.guest, loaded.statements, allowance);
      if (!failure) return loaded;
      if (trace || !this.parts.driver.skip(failure)) return failure.outcome;
    }
  }

  private begin(guest: Guest): void {
    const { switches = [], limits } = this.request;
    if (isTuned(this.request)) guest.ask(compileSteps, "tune", switches, depthWithin(depthLimit, limits));
    if (this.request.trace) guest.ask(compileSteps, "start_trace");
    if (this.stateTracer) guest.ask(compileSteps, "start_state");
    this.streams.dropping = false;
  }

  private spend(guest: Guest, ...command: Command): Reply {
    const reply = guest.ask(this.budget - this.steps, ...command);
    this.steps += reply.steps;
    return reply;
  }

  private missingFunction(
    name: string,
    { binders = [], definedAt }: Reply,
    statements: Statement[],
  ): Outcome {
    // The definition is there, but it failed, perhaps for a decorator that was never imported.
    const failure = this.parts.driver.failuresOf(binders).find(({ kind }) => kind !== "finished");
    if (failure) return failure;
    if (definedAt && binders.length === 0)
      return { kind: "rejected", error: enclosedFunction(name, definedAt) };
    const line = statements[binders.at(-1) ?? -1]?.line ?? null;
    const message = line
      ? `\`${name}\` is not a function once the file is loaded. Define it with \`def\`, outside any \`if\`.`
      : `No function named \`${name}\` was found.`;
    return { kind: "rejected", error: { kind: "missing-function", message, line } };
  }

  /** A name may be undefined only because the top-level code that sets it did not run. */
  private explainUndefined(name: string, error: GuestError, { guest, statements }: Loaded): Outcome {
    const { binders = [] } = guest.ask(compileSteps, "look_up", name);
    const unsupported = this.parts.driver
      .failuresOf(binders)
      .find((outcome) => outcome.kind === "crashed" && outcome.error.kind === "unsupported");
    if (unsupported) return unsupported;
    const line = statements[binders[0] ?? -1]?.line;
    if (!line) return { kind: "crashed", error };
    const message =
      `NameError: name '${name}' is not defined. The statement on line ${line} would set it, ` +
      "but that code does not run while your function is tested.";
    return { kind: "crashed", error: { ...error, message } };
  }
}
