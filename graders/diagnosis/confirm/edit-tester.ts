import type { Program } from "../../../harness/languages/language.ts";
import type { PlannedCase } from "../../cases/plan.ts";
import { probe } from "../../cases/probe.ts";
import { isRight, runCase } from "../../cases/run-case.ts";
import { caseRules } from "../../rules/case-rules.ts";
import { isTextPiece, prints, statementOf, testAround } from "../../syntax/constructs.ts";
import { within } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Budget } from "./budget.ts";
import { EditedPrograms } from "./programs.ts";
import { progressOf } from "./progress.ts";
import type { Repair, Tried } from "./repair.ts";
import { Scorecard, stageOf, stages, Trials } from "./trials.ts";

const mostLargeCases = 5;
const stepsForLargeCase = 1e8;
const mostCostWithoutLarge = 2.5;

/** An edit to the text can hide a wrong answer behind wording that the referee no longer reads. */
function mayHideFault({ node, cause, blamesNoLine, likely }: Edit): boolean {
  if (likely && cause) return false;
  if (blamesNoLine) return cause?.topic === "ofKind" && cause.addsOutput === true;
  const statement = statementOf(node);
  return (prints(statement) || within(statement).some(isTextPiece)) && !testAround(node);
}

/** Tells whether an edit of one source is the whole fix. */
export class EditTester {
  private readonly tried = new Map<Edit, Tried | null>();
  /** The cases, with the one that last refused an edit in front, since it is likely to refuse the next. */
  private order: PlannedCase[];
  /** The budget that is left when this search must stop, so that the search for a further mistake has some. */
  private readonly reserve: number;
  private readonly allowance: number;

  static async of(failure: FailingCase, edits: Edit[], budget: Budget): Promise<EditTester> {
    const programs = new EditedPrograms(failure, edits, budget);
    return new EditTester(
      failure,
      edits,
      budget,
      programs,
      await Trials.of(failure, programs.with(), budget),
    );
  }

  private constructor(
    readonly failure: FailingCase,
    readonly edits: Edit[],
    private readonly budget: Budget,
    readonly programs: EditedPrograms,
    readonly trials: Trials,
  ) {
    this.reserve = budget.reserve();
    this.allowance = budget.steps - this.reserve;
    this.order = trials.cases;
  }

  /** How much of this search's steps is gone, from 0 to 1. */
  get shareSpent(): number {
    return 1 - (this.budget.steps - this.reserve) / this.allowance;
  }

  get canGoOn(): boolean {
    return this.budget.steps > this.reserve;
  }

  /** Null if the budget is spent, or the edit does not compile. */
  async try(edit: Edit): Promise<Tried | null> {
    if (!this.tried.has(edit)) {
      const program = this.canGoOn && (await this.programs.of(edit));
      this.tried.set(
        edit,
        program
          ? { edit, card: new Scorecard(program, this.trials), isPacked: this.programs.isPacked(edit) }
          : null,
      );
    }
    return this.tried.get(edit) ?? null;
  }

  /** Null at the first case that is still wrong. `none` if every answer is right, but that shows nothing. */
  async wholeFix({ edit, card }: Tried): Promise<Repair["fixes"] | null> {
    const { run: lead, analysis } = this.failure;
    let worst = stages.accepted;
    for (const planned of [this.trials.smallest, ...this.order]) {
      worst = Math.min(worst, stageOf((await card.on(planned)).run));
      if (worst >= stages.right) continue;
      if (planned !== this.trials.smallest)
        this.order = [planned, ...this.order.filter((each) => each !== planned)];
      return null;
    }
    if (worst === stages.right)
      return (analysis.byRules && mayHideFault(edit)) || isRight(lead) ? "none" : "answers";
    return (await card.passes([...this.trials.known, ...this.trials.similar])) ? "all" : "cases";
  }

  /** Runs the edit as the student would write it, under the rules, and on the large cases that are cheap enough. */
  async confirm({ edit, card, isPacked }: Tried, found: Repair["fixes"]): Promise<Repair | null> {
    const { attempt, sandbox, runs } = this.failure;
    const needsCompile = found !== "cases" && isPacked;
    if (needsCompile && !this.budget.canCompile) return null;
    const program = needsCompile ? await this.programs.alone(edit) : card.program;
    const withoutHelper = { ...attempt, exercise: { ...attempt.exercise, helper: null } };
    const applyRules = caseRules(withoutHelper, program, sandbox);
    let fixes = found;
    for (const planned of found === "cases" ? [] : this.trials.cases) {
      const run = await probe(program, planned, runs);
      this.budget.charge(run.report);
      if (!isRight(run)) return null;
      if ((await applyRules(run, [])).result.verdict !== "accepted") fixes = "answers";
    }
    if (await this.failsLargeCase(program)) {
      // A likely edit may have a second mistake behind it, such as an overflow. Another only passed by luck.
      if ((edit.cost ?? 0) > mostCostWithoutLarge) return null;
      fixes = "some";
    }
    const progress = await progressOf(card, this.trials, this.trials.cases, Number.POSITIVE_INFINITY);
    const further = {
      passesKnown: await card.passes(this.trials.known),
      passesMost: await card.passesMostFurther(),
    };
    return progress && { edit, program, fixes, ...progress, ...further };
  }

  /** A case that does not end within the steps that can be spared shows nothing. */
  private async failsLargeCase(program: Program): Promise<boolean> {
    const large = this.failure.attempt.kind.knownTask ? this.trials.large : [];
    for (const planned of large.slice(0, mostLargeCases)) {
      const limits = { ...planned.limits, steps: stepsForLargeCase };
      const { result, report } = await runCase(program, planned, { limits });
      this.budget.charge(report);
      if (result.verdict === "wrong-answer") return true;
      if (report.outcome.kind === "stopped") break;
    }
    return false;
  }
}
