import type { Outcome, RunRequest } from "../../sandbox/run.ts";
import { traceLimits } from "../../sandbox/trace.ts";
import { pastCompileLimit } from "../compile-limit.ts";
import type { SourceUnit } from "../language.ts";
import type { Guest, SavedGuest, Statement } from "./guest.ts";
import { compileSteps, depthLimit } from "./limits.ts";
import type { StartGuest } from "./runtime.ts";
import { shortcuts } from "./shortcuts.ts";
import { isTuned, tuning } from "./tuning.ts";

export interface Loaded {
  guest: Guest;
  statements: Statement[];
}

/** A copy of a guest takes 10 MB or more, so it is made only once compiling has taken several times as long as that. */
const stepsWorthSaving = 5e6;

/** Starts guests that have compiled one source. One that starts from a copy is, byte for byte, one that compiled. */
export class Compiler {
  private readonly saved = new Map<string, { guest: SavedGuest; statements: Statement[] }>();
  private readonly spent = new Map<string, number>();

  constructor(private readonly unit: SourceUnit) {}

  start(request: RunRequest, trace: RunRequest["trace"], startGuest: StartGuest): Loaded | Outcome {
    const { target, limits, switches } = request;
    const key = [target.kind, trace, limits.memoryBytes, isTuned(request), switches !== undefined].join();
    const saved = this.saved.get(key);
    if (saved) return { guest: startGuest(saved.guest), statements: saved.statements };

    const guest = startGuest();
    const name = (target.kind === "calls" && this.unit.signature?.name) || null;
    if (isTuned(request)) {
      // The guest takes no prelude before it has compiled something.
      guest.ask(compileSteps, "compile", "", name, depthLimit, undefined, traceLimits);
      guest.ask(compileSteps, "load_prelude", tuning(switches !== undefined));
      if (switches) guest.ask(compileSteps, "load_prelude", shortcuts);
    }
    const reply = guest.ask(compileSteps, "compile", this.unit.source, name, depthLimit, trace, traceLimits);
    const { outcome, statements = [], steps } = reply;
    if (outcome.kind === "stopped") {
      const amounts = { steps: compileSteps, memory: limits.memoryBytes };
      return { kind: "rejected", error: pastCompileLimit(outcome.limit, amounts) };
    }
    if (outcome.kind !== "finished") return outcome;
    const spent = (this.spent.get(key) ?? 0) + steps;
    this.spent.set(key, spent);
    if (spent > stepsWorthSaving) this.saved.set(key, { guest: guest.save(), statements });
    return { guest, statements };
  }
}
