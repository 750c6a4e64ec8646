import type { Outcome, RunRequest } from "../../sandbox/run.ts";
import { switchList } from "../../sandbox/switches.ts";
import type { Loaded } from "./compiler.ts";
import type { Guest, SavedGuest } from "./guest.ts";
import { compileSteps } from "./limits.ts";
import { renewal } from "./renewal.ts";
import type { ProgramParts, Run } from "./run.ts";
import type { Runtime, StartGuest } from "./runtime.ts";

/** The interpreter that all rough runs share, and no other run disturbs. */
export interface RoughRuntime {
  runtime: Runtime;
  /** The guest that it holds. */
  latest?: { owner: RoughRuns; guest: Guest; runs: number };
}

/** Every command leaves a little memory behind, and a run may leave something in the library. */
const runsPerGuest = 500;

/** One odd run, which closes its output, say, must not slow down all the others. */
const mostFailures = 20;

/** Restoring this much memory takes as long as a step. */
const bytesPerStep = 64;

/** Rough runs of one program with one kind of target. They follow each other in a guest that has loaded it once. */
export class RoughRuns {
  private ready: { saved: SavedGuest; statements: Loaded["statements"] } | Outcome | undefined;
  /** How often in a row the guest has failed to undo a run, or has taken longer over it than a restore would. */
  private failures = 0;

  constructor(
    private readonly shared: RoughRuntime,
    private readonly parts: ProgramParts,
  ) {}

  async toEnd(run: Run, request: RunRequest): Promise<Outcome> {
    const { ready, shared } = this;
    if (ready && "kind" in ready) return ready;
    const renewed = ready && this.renewed(run);
    if (renewed) return run.execute({ guest: renewed, statements: ready.statements });
    return shared.runtime.lend(request.limits.memoryBytes, run.streams, (startGuest) => {
      shared.latest = undefined;
      const loaded = ready
        ? { guest: startGuest(ready.saved), statements: ready.statements }
        : this.load(run, request, startGuest);
      if ("kind" in loaded) {
        this.ready = loaded;
        return loaded;
      }
      shared.latest = { owner: this, guest: loaded.guest, runs: 1 };
      return run.execute(loaded);
    });
  }

  private renewed({ streams }: Run): Guest | undefined {
    const { latest } = this.shared;
    if (this.failures === mostFailures || latest?.owner !== this || latest.guest.isBroken) return undefined;
    if (++latest.runs > runsPerGuest) return undefined;
    const { guest } = latest;
    guest.connect(streams);
    const { outcome, stale } = guest.ask(guest.savedBytes / bytesPerStep, "renew");
    const isFresh = outcome.kind === "finished" && !stale;
    this.failures = isFresh ? 0 : this.failures + 1;
    return isFresh ? guest : undefined;
  }

  private load(run: Run, { target }: RunRequest, startGuest: StartGuest): Loaded | Outcome {
    const loaded = run.getReady(startGuest);
    if ("kind" in loaded) return loaded;
    const { guest, statements } = loaded;
    const { unit, driver } = this.parts;
    const code = `${unit.prelude ?? ""}\n${unit.source}`;
    const ran = statements.flatMap(({ kind }, index) => (driver.skips(index, kind) ? [] : [index]));
    const uses = { input: /input|stdin/, random: /random/ };
    const source = renewal({
      statements: target.kind === "calls" ? ran : [],
      afterDriver: unit.afterDriver ?? "",
      switchList,
      uses: (["input", "random"] as const).filter((name) => uses[name].test(code)),
    });
    guest.ask(compileSteps, "extend", source);
    this.ready = { saved: guest.save(), statements };
    return loaded;
  }
}
