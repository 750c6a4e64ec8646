import type { RunReport } from "../../../harness/sandbox/run.ts";
import type { Syntax } from "../../../harness/syntax/syntax.ts";
import type { Edit } from "../edits/edit.ts";

/** Counts bound the search, never time, so the same source always gets the same findings. */
export const searchLimits = {
  /** The edits that are tried on the source or after an edit that clearly helps, after one that breaks nothing, and after others. */
  edits: 2000,
  editsAfterProgress: 800,
  furtherEdits: 200,
  /** A puzzle's rules point to the line, so its fix is among the first edits if it is anywhere. */
  editsByRules: 450,
  /** A slow compiler's time grows with the square of a function's branches. */
  compiledEdits: 800,
  /** The pairs of edits that are tried on the source, and after an edit that clearly helps. */
  pairs: 10_000,
  furtherPairs: 1000,
  /** Where a language has no figure of its own. */
  compiles: 60,
  steps: 4e9,
};

/** What the work around the student's code costs, in steps. A run that never ends has slow steps in a pack. */
const overheads = { run: 1e5, runaway: 2.5e6, compile: 5e6, perCharacter: 2000 };

/** The share of what is left that one search keeps back, for the searches that go on from its edits. */
const reservedShare = 0.3;
/** To go on from one edit, and to confirm the next. */
const compilesToFinish = 2;
/** A first attempt at a pack is often refused. */
const compilesPerPack = 2;
/** An edit that cannot share a compile gets its own only below this cost. */
const mostCostAlone = { interpreted: 6, compiled: 3 };

/** A run that only went too deep has ended early, and cost little. */
export function ranAway({ outcome }: RunReport): boolean {
  return outcome.kind === "stopped" && outcome.limit !== "depth";
}

/** What one diagnosis may still spend. */
export class Budget {
  steps = searchLimits.steps;
  /** The code that did not compile in a pack, which would cost the next pack a compile too. */
  readonly refused = new Set<string>();
  private compiles: number;

  constructor(private readonly syntax: Syntax) {
    this.compiles = syntax.searchCompiles ?? searchLimits.compiles;
  }

  /** The steps that must be left when a search that starts now ends. */
  reserve(): number {
    return this.steps * reservedShare;
  }

  charge(report: RunReport): void {
    this.steps -= report.steps + overheads[ranAway(report) ? "runaway" : "run"];
  }

  chargeCompile(packedCharacters = 0): void {
    this.compiles--;
    this.steps -= overheads.compile + overheads.perCharacter * packedCharacters;
  }

  get canCompile(): boolean {
    return this.compiles > 0;
  }

  get canPack(): boolean {
    return this.compiles >= compilesPerPack + compilesToFinish;
  }

  get hasSpareCompile(): boolean {
    return this.compiles > compilesToFinish;
  }

  isWorthCompiling({ likely, cost = 0 }: Edit, hasPack: boolean): boolean {
    if (!hasPack) return this.canCompile;
    return (
      this.hasSpareCompile &&
      (likely === true || cost < mostCostAlone[this.syntax.compiles ? "compiled" : "interpreted"])
    );
  }

  /** Whether there is too little left to go on from an edit. */
  get isSpent(): boolean {
    return this.steps <= overheads.run * searchLimits.furtherEdits || this.compiles < compilesToFinish;
  }
}
