import type { Program } from "../../../harness/languages/language.ts";
import { costlyLimitMet } from "../../cases/brief-limits.ts";
import { probe, variantOf } from "../../cases/probe.ts";
import { applyChanges } from "../../syntax/changes.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Budget } from "./budget.ts";
import { Pack } from "./pack.ts";
import { Sites, type Version } from "./sites.ts";

/** Most fixes are among the likeliest edits, so those get small packs of their own. The last holds them all. */
const smallPacks = { interpreted: [80, 400], compiled: [150] };
/** Some compilers name one error at a time, and others find a second sort only when the first is gone. */
const mostAttempts = 6;
const fewestPacked = 3;

/** Gives the program of each edit in turn, with as few compiles as it can. */
export class EditedPrograms {
  private readonly sites: Sites;
  private readonly versions = new Map<Edit, Version[] | null>();
  private packed: { pack: Pack; compiled: Program } | null = null;
  /** How many of the edits, from the first, have had their turn at a pack. */
  offered = 0;
  readonly packSizes: number[];

  constructor(
    private readonly failure: FailingCase,
    private readonly edits: Edit[],
    private readonly budget: Budget,
  ) {
    this.sites = new Sites(failure.outline, {
      hasTopLevel: failure.attempt.exercise.function === null,
      // Only pairs need them, and a puzzle tries none.
      hasFineSites: !failure.analysis.byRules,
    });
    this.packSizes = smallPacks[failure.outline.syntax.compiles ? "compiled" : "interpreted"];
    if (edits.length < fewestPacked || failure.run.result.verdict === "compile-error")
      this.offered = edits.length;
  }

  /**
   * The program with a packed edit, or with none. It runs in the newest pack, because an engine keeps only one program
   * ready for rough runs.
   */
  with(...edits: Edit[]): Program {
    const { program } = this.failure;
    const inPresentPack = this.packed?.pack.with(this.packed.compiled, edits);
    return {
      callDepth: program.callDepth,
      run: (request, sink) => {
        if (this.packed && edits.every((edit) => this.isPacked(edit)))
          return this.packed.pack.with(this.packed.compiled, edits).run(request, sink);
        return inPresentPack
          ? inPresentPack.run(request, sink)
          : program.run({ ...request, rough: true }, sink);
      },
    };
  }

  /** The edited source by itself, as the student would write it. */
  alone({ changes }: Edit): Promise<Program> {
    this.budget.chargeCompile();
    return variantOf(this.failure, applyChanges(this.failure.attempt.source, changes));
  }

  isPacked(edit: Edit): boolean {
    return this.packed?.pack.has(edit) ?? false;
  }

  /** Null unless both are in the pack, and can be on together. */
  withBoth(a: Edit, b: Edit): Program | null {
    return this.packed?.pack.canCombine(a, b) ? this.packed.pack.with(this.packed.compiled, [a, b]) : null;
  }

  /** Null if it does not compile, or is not worth a compile. */
  async of(edit: Edit): Promise<Program | null> {
    const place = this.edits.indexOf(edit);
    if (this.offered < this.edits.length && place >= this.offered)
      await this.packUpTo(this.packSizes.find((size) => size > place) ?? this.edits.length);
    if (this.isPacked(edit)) return this.with(edit);
    return !this.isRefused(edit) && this.budget.isWorthCompiling(edit, this.packed !== null)
      ? this.alone(edit)
      : null;
  }

  private versionsOf(edit: Edit): Version[] | null {
    if (!this.versions.has(edit)) this.versions.set(edit, this.sites.versionsOf(edit));
    return this.versions.get(edit) ?? null;
  }

  private codeOf(edit: Edit): string {
    return `${edit.node.line} ${this.versionsOf(edit)?.map(({ text }) => text)}`;
  }

  private isRefused(edit: Edit): boolean {
    return this.budget.refused.has(this.codeOf(edit));
  }

  /** The new pack holds the edits of the one before it too, so that any two can be tried together. */
  private async packUpTo(count: number): Promise<void> {
    const { outline, run, runs } = this.failure;
    this.offered = count;
    if (!this.budget.canPack) return;
    let chosen = this.edits.slice(0, count).filter((edit) => this.versionsOf(edit) && !this.isRefused(edit));
    for (
      let attempt = 0;
      attempt < mostAttempts && chosen.length > 0 && this.budget.hasSpareCompile;
      attempt++
    ) {
      const pack = new Pack(outline, new Map(chosen.map((edit) => [edit, this.versionsOf(edit) ?? []])));
      this.budget.chargeCompile(pack.source.length);
      const compiled = await variantOf(this.failure, pack.source);
      // After a run that filled the memory, a probe gets too little of it to compile a pack.
      const others = runs.filter((each) => costlyLimitMet(each) !== "memory");
      const { outcome, errorLines } = (await probe(pack.with(compiled, []), run.planned, others)).report;
      // An added assignment can make a name local to the whole function, and so break the student's own code.
      const isSpoilt =
        outcome.kind === "crashed" &&
        run.report.outcome.kind === "finished" &&
        outline.syntax.assignmentDeclares;
      if (outcome.kind !== "rejected" && !isSpoilt) {
        this.packed = { pack, compiled };
        return;
      }
      // One edit that does not compile spoils the pack.
      const culprits =
        outcome.kind === "rejected" ? pack.editsOn(errorLines ?? [outcome.error.line ?? 0]) : [];
      for (const edit of culprits) this.budget.refused.add(this.codeOf(edit));
      // A statement that is gone or moved can cause an error on another line, as when it gave a variable its value.
      const plain = pack.edits.filter(({ operator }) => operator !== "statement" && operator !== "reorder");
      if (culprits.length > 0) chosen = pack.edits.filter((edit) => !this.isRefused(edit));
      else chosen = plain.length < pack.edits.length ? plain : plain.slice(0, plain.length / 2);
    }
  }
}
