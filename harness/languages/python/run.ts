import { depthWithin } from "../../sandbox/depth-limit.ts";
import type { GuestError, Outcome, RunRequest } from "../../sandbox/run.ts";
import { definitionsOf, type Signature, usesKind, type Value } from "../../sandbox/signature.ts";
import { traceLimits } from "../../sandbox/trace.ts";
import { pastCompileLimit } from "../compile-limit.ts";
import type { SourceUnit } from "../language.ts";
import { enclosedFunction } from "../missing-function.ts";
import type { Driver } from "./driver.ts";
import type { Command, Guest, Reply, Statement } from "./guest.ts";
import { compileSteps, depthLimit, driverLimits } from "./limits.ts";
import type { RunStreams } from "./run-streams.ts";
import { classLines } from "./starter.ts";
import { tuning } from "./tuning.ts";

type Loaded = { guest: Guest; statements: Statement[] };

/** Takes one request through its stages: compile, load, then run or call. */
export class Run {
  /** Those of the program or the calls. Compiling and the driver have budgets of their own. */
  steps = 0;

  constructor(
    private readonly unit: SourceUnit,
    private readonly request: RunRequest,
    private readonly budget: number,
    private readonly streams: RunStreams,
    private readonly startGuest: () => Guest,
    private readonly driver: Driver,
    /** The code of the state tracer, for a run that asks for state. */
    private readonly stateTracer?: string,
  ) {}

  toEnd(): Outcome {
    const { target } = this.request;
    if (target.kind === "program") return this.runProgram();
    if (!this.unit.signature) throw new Error("A function cannot be called without a signature.");
    return this.runCalls(this.unit.signature, target.calls);
  }

  private runProgram(): Outcome {
    const loaded = this.compile(this.request.trace);
    if ("kind" in loaded) return loaded;
    const { guest } = loaded;
    this.begin(guest);
    const { outcome } = this.spend(guest, "run_statement", 0);
    return outcome.kind === "finished" ? this.spend(guest, "shut_down").outcome : outcome;
  }

  private runCalls(signature: Signature, calls: Value[][]): Outcome {
    const { trace } = this.request;
    // Which statements are skipped is settled without the tracer, so that both kinds of run agree.
    if (trace && !this.driver.settled) this.load(undefined);
    const loaded = this.load(trace);
    if ("kind" in loaded) return loaded;
    const { guest } = loaded;
    guest.ask(compileSteps, "finish_loading", signature.name);
    if (this.unit.afterDriver) guest.ask(driverLimits.importSteps, "load_prelude", this.unit.afterDriver);
    const found = guest.ask(compileSteps, "look_up", signature.name);
    if (!found.callable) return this.missingFunction(signature.name, found, loaded.statements);
    guest.ask(compileSteps, "expect", signature, definitionsOf(signature), usesKind(signature, "set", "map"));
    this.begin(guest);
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

  private compile(trace: RunRequest["trace"]): Loaded | Outcome {
    const guest = this.startGuest();
    const { source, signature } = this.unit;
    const prelude = [...(signature ? classLines(signature) : []), this.unit.prelude ?? ""].join("\n");
    const name = (this.request.target.kind === "calls" && signature?.name) || null;
    const reply = guest.ask(compileSteps, "compile", source, name, depthLimit, trace, traceLimits);
    const { outcome, statements = [] } = reply;
    if (outcome.kind === "stopped") {
      const amounts = { steps: compileSteps, memory: this.request.limits.memoryBytes };
      return { kind: "rejected", error: pastCompileLimit(outcome.limit, amounts) };
    }
    if (outcome.kind !== "finished") return outcome;
    if (trace && this.stateTracer) guest.ask(compileSteps, "load_prelude", this.stateTracer);
    if (this.isTuned) guest.ask(compileSteps, "load_prelude", tuning(this.request.switches !== undefined));
    const helpers = prelude ? guest.ask(driverLimits.importSteps, "load_prelude", prelude).outcome : outcome;
    if (helpers.kind === "finished") return { guest, statements };
    const cause = helpers.kind === "stopped" ? `it met the ${helpers.limit} limit` : helpers.error.message;
    throw new Error(`The exercise's Python prelude does not load: ${cause}`);
  }

  /** Loads again and again, each time without the statement that failed. */
  private load(trace: RunRequest["trace"]): Loaded | Outcome {
    for (;;) {
      const loaded = this.compile(trace);
      if ("kind" in loaded) return loaded;
      const allowance = trace ? driverLimits.tracedAllowance : 1;
      const failure = this.driver.run(loaded.guest, loaded.statements, allowance);
      if (!failure) return loaded;
      if (trace || !this.driver.skip(failure)) return failure.outcome;
    }
  }

  private get isTuned(): boolean {
    return this.request.switches !== undefined || this.request.limits.depth !== undefined;
  }

  private begin(guest: Guest): void {
    const { switches = [], limits } = this.request;
    if (this.isTuned) guest.ask(compileSteps, "tune", switches, depthWithin(depthLimit, limits));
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
    const failure = this.driver.failuresOf(binders).find(({ kind }) => kind !== "finished");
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
    const unsupported = this.driver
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
