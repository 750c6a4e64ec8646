import type { Program } from "../../../harness/languages/language.ts";
import type { PlannedCase } from "../../cases/plan.ts";
import { probe } from "../../cases/probe.ts";
import { isRight, runCase } from "../../cases/run-case.ts";
import { caseRules } from "../../rules/case-rules.ts";
import { isTextPiece, prints, statementOf, testAround } from "../../syntax/constructs.ts";
import { contains, within } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import { sharedEvents } from "../trace/difference.ts";
import type { Budget } from "./budget.ts";
import { type Glance, glanceAt } from "./glance.ts";
import { likelyPairs, pairCost } from "./pairs.ts";
import { partFixes } from "./part-fixes.ts";
import { EditedPrograms } from "./programs.ts";
import { progressOf, promiseOf } from "./progress.ts";
import type { Repair, Tried } from "./repair.ts";
import { blamingBranch, shutBranch } from "./shut-branch.ts";
import { Scorecard, stageOf, stages, Trials } from "./trials.ts";

/** The edit that fixes the program, or else those that bring it nearer, the best first. */
export interface SearchResult {
  repair: Repair | null;
  steps: Repair[];
}

const mostRivals = 60;
/** How many more pairs are tried after one passes, in case a likelier one passes too. */
const mostRivalPairs = 600;
const costOfSecondMistake = 0.5;
const leastPairCost = 4.5;
/** How much less likely than the first edit that passes its rival may be. */
const rivalMargin = 1.5;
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

class Search {
  private readonly programs: EditedPrograms;
  private readonly tried = new Map<Edit, Tried | null>();
  /** The cases, with the one that last refused an edit in front, since it is likely to refuse the next. */
  private order: PlannedCase[];
  /** The budget that is left when this search must stop, so that the search for a further mistake has some. */
  private readonly reserve: number;

  constructor(
    private readonly failure: FailingCase,
    private readonly edits: Edit[],
    private readonly mostPairs: number,
    private readonly budget: Budget,
    private readonly trials: Trials,
  ) {
    this.reserve = budget.reserve();
    this.programs = new EditedPrograms(failure, edits, budget);
    this.order = trials.cases;
  }

  async run(): Promise<SearchResult> {
    const wordingIsWrongToo = this.failure.runs.some(({ result }) => result.verdict === "wrong-format");
    const nearlyWhole: Repair[] = [];
    const others: Tried[] = [];
    let repair: Repair | null = null;
    for (const edit of this.edits) {
      const tried = await this.try(edit);
      if (!tried) continue;
      const fixes = await this.wholeFix(tried);
      if (!fixes) others.push(tried);
      if (!fixes || fixes === "none") continue;
      if (!edit.likely && this.budget.guesses > (await this.trials.mostGuesses())) continue;
      const found = await this.confirm(fixes === "cases" ? tried : await this.bestRival(tried, fixes), fixes);
      if (found?.fixes === "answers" && wordingIsWrongToo) return { repair: null, steps: [found] };
      if (found?.fixes === "all") repair = await this.inShutBranch(found);
      else if (found) nearlyWhole.push(found);
      if (repair) break;
    }
    // Two ordinary slips are likelier than one far-fetched one.
    const cost = repair ? (repair.edit.cost ?? 0) - costOfSecondMistake : Number.POSITIVE_INFINITY;
    if (repair && cost < leastPairCost) return { repair, steps: [] };
    const glances = await glanceAt(others, this.trials, this.failure.ownLine ? "further" : "first");
    const helping = await partFixes(
      this.failure,
      glances,
      this.trials,
      () => this.budget.steps > this.reserve,
    );
    const paired = await this.bestPair(glances, helping, cost);
    if (repair && !paired) return { repair, steps: [] };
    const steps = [...nearlyWhole, ...helping].sort((a, b) => promiseOf(b) - promiseOf(a));
    return { repair: null, steps: paired ? [paired, ...steps] : steps };
  }

  /** Where the edit passes by shutting a branch, a fix of that branch is preferred. */
  private async inShutBranch(repair: Repair): Promise<Repair> {
    const arm = await shutBranch(repair, this.failure, this.trials);
    if (!arm) return repair;
    for (const edit of this.edits.filter(
      ({ node, changes }) =>
        changes.every((each) => arm.start <= each.start && each.end <= arm.end) && contains(arm, node),
    )) {
      const tried = await this.try(edit);
      const found = tried && (await this.wholeFix(tried)) === "all" && (await this.confirm(tried, "all"));
      if (found && found.fixes === "all") return { ...found, edit: { ...edit, cost: repair.edit.cost } };
    }
    return { ...repair, edit: blamingBranch(repair.edit, arm, this.failure) };
  }

  /** Null if the budget is spent, or the edit does not compile. */
  private async try(edit: Edit): Promise<Tried | null> {
    if (!this.tried.has(edit)) {
      const program = this.budget.steps > this.reserve && (await this.programs.of(edit));
      if (program) this.budget.guesses++;
      this.tried.set(edit, program ? { edit, card: new Scorecard(program, this.trials) } : null);
    }
    return this.tried.get(edit) ?? null;
  }

  /** Null at the first case that is still wrong. `none` if every answer is right, but that shows nothing. */
  private async wholeFix({ edit, card }: Tried): Promise<Repair["fixes"] | null> {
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
    for (const planned of this.trials.known) if (!isRight((await card.on(planned)).run)) return "cases";
    return "all";
  }

  /**
   * Edits of two lines can be as likely and both pass, as when one undoes the other's mistake. The one that leaves
   * more of the failing run as it was is then the mistake.
   */
  private async bestRival(first: Tried, fixes: Repair["fixes"]): Promise<Tried> {
    const { analysis } = this.failure;
    if (analysis.byRules || first.edit.likely) return first;
    const place = this.edits.indexOf(first.edit);
    const rivals = this.edits
      .slice(place + 1, place + mostRivals)
      .filter(({ cost = 0 }) => cost <= (first.edit.cost ?? -1) + rivalMargin);
    const passing = [first];
    for (const edit of rivals) {
      const isElsewhere = passing.every((each) => each.edit.node.line !== edit.node.line);
      const tried = isElsewhere && this.programs.isPacked(edit) && (await this.try(edit));
      if (tried && (await this.wholeFix(tried)) === fixes) passing.push(tried);
    }
    if (passing.length === 1) return first;
    const kept: number[] = [];
    for (const { card } of passing) kept.push(await sharedEvents(this.failure, card.program));
    return passing[kept.indexOf(Math.max(...kept))] ?? first;
  }

  /** Runs the edit as the student would write it, under the rules, and on the large cases that are cheap enough. */
  private async confirm({ edit, card }: Tried, found: Repair["fixes"]): Promise<Repair | null> {
    const { attempt, sandbox, runs } = this.failure;
    const needsCompile = found !== "cases" && this.programs.isPacked(edit) && this.budget.canCompile;
    const program = needsCompile ? await this.programs.alone(edit) : card.program;
    const withoutHelper = { ...attempt, exercise: { ...attempt.exercise, helper: null } };
    const applyRules = caseRules(withoutHelper, program, sandbox);
    let fixes = found;
    for (const planned of found === "cases" ? [] : this.trials.cases) {
      const run = await probe(program, planned, runs);
      this.budget.charge(run.report.steps);
      if (!isRight(run)) return null;
      if ((await applyRules(run, [])).result.verdict !== "accepted") fixes = "answers";
    }
    if (await this.failsLargeCase(program)) {
      // A likely edit may have a second mistake behind it, such as an overflow. Another only passed by luck.
      if ((edit.cost ?? 0) > mostCostWithoutLarge) return null;
      fixes = "some";
    }
    const progress = await progressOf(card, this.trials, this.trials.cases, Number.POSITIVE_INFINITY);
    return progress && { edit, program, fixes, ...progress };
  }

  /** A case that does not end within the steps that can be spared shows nothing. */
  private async failsLargeCase(program: Program): Promise<boolean> {
    const large = this.failure.attempt.kind.knownTask ? this.trials.large : [];
    for (const planned of large.slice(0, mostLargeCases)) {
      const limits = { ...planned.limits, steps: stepsForLargeCase };
      const { result, report } = await runCase(program, planned, { limits });
      this.budget.charge(report.steps);
      if (result.verdict === "wrong-answer") return true;
      if (report.outcome.kind === "stopped") break;
    }
    return false;
  }

  /** The likeliest two edits that pass together, if they cost less than this. The first of them is the step. */
  private async bestPair(glances: Glance[], steps: Repair[], below: number): Promise<Repair | null> {
    const { trials, budget } = this;
    const packed = glances.filter(({ edit }) => this.programs.isPacked(edit));
    const luckyAfter = await trials.mostGuesses();
    let [left, best, cheapest] = [this.mostPairs, null as [Tried, Tried] | null, below];
    for (const pair of likelyPairs(packed, steps, 2 * left)) {
      const program = pairCost(pair) < cheapest && this.programs.withBoth(pair[0].edit, pair[1].edit);
      if (!program) continue;
      if (left-- <= 0 || budget.steps <= this.reserve) break;
      if ((await this.wholeFix({ edit: pair[0].edit, card: new Scorecard(program, trials) })) !== "all")
        continue;
      if (this.mostPairs - left > luckyAfter) break;
      if (!best) left = Math.min(left, mostRivalPairs);
      [best, cheapest] = [pair, pairCost(pair)];
    }
    if (!best) return null;
    const [{ edit, card }, { edit: partner }] = best;
    const progress = await progressOf(card, trials, trials.cases, Number.POSITIVE_INFINITY);
    return (
      progress && {
        edit,
        program: card.program,
        fixes: progress.fixedCases > 0 ? "some" : "none",
        partner,
        ...progress,
      }
    );
  }
}

/** Tries the edits in order, and then so many pairs of them, until the cases come out right. */
export async function searchEdits(
  failure: FailingCase,
  edits: Edit[],
  mostPairs: number,
  budget: Budget,
): Promise<SearchResult> {
  if (edits.length === 0) return { repair: null, steps: [] };
  return new Search(failure, edits, mostPairs, budget, await Trials.of(failure, budget)).run();
}
