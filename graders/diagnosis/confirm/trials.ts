import type { Program } from "../../../harness/languages/language.ts";
import type { Limits } from "../../../harness/sandbox/run.ts";
import { type PlannedCase, planCases } from "../../cases/plan.ts";
import { probingLimits } from "../../cases/probe.ts";
import { type CaseRun, isRight, runCase } from "../../cases/run-case.ts";
import type { Task } from "../../referees/task.ts";
import type { FailingCase } from "../failing-case.ts";
import { knownCalls, problemSize, similarCases } from "../trace/known-calls.ts";
import type { Budget } from "./budget.ts";
import { nearness } from "./nearness.ts";
import { Recording } from "./recording.ts";

const mostKnownCalls = 16;
const fewestGuesses = 12;
const hurriedSteps = 4e5;
/** A run that goes deeper than this, for the size of its problem, is taken for one that never ends. */
const spareDepth = 24;
const depthPerSize = 3;
const similarDepthFactor = 4;
/** An edit that passes the cases by luck fails more of the further trials than this, as a rule. */
const shareOutsideTask = 0.25;
/** In characters. A longer answer is judged anew each time. */
const longestKept = 2000;

interface Prepared {
  limits: Limits;
  /** What each answer that some edit gave is worth. */
  answers: Map<string, Measured>;
}

/** The most steps of recursion that a task can plausibly need: each digit, item or unit of a number may take one. */
function reachOf({ args, stdin, depth = 0, size }: Task): number {
  const text = stdin + JSON.stringify(args);
  const largest = Math.max(0, ...(text.slice(0, longestKept).match(/\d+/g) ?? []).map(Number));
  return Math.min(1e6, Math.max(depth, size.lines, text.length + largest));
}

/** How far a run gets. */
export const stages = { refused: 0, started: 1, ended: 2, answered: 3, right: 4, accepted: 5 };

export function stageOf(run: CaseRun): number {
  const { outcome } = run.report;
  if (outcome.kind !== "finished") return outcome.kind === "rejected" ? stages.refused : stages.started;
  if (isRight(run)) return run.result.verdict === "accepted" ? stages.accepted : stages.right;
  return run.answered ? stages.answered : stages.ended;
}

/** One run, and how near its answer is to the right one, from 0 to 1. */
export interface Measured {
  run: CaseRun;
  /** What it printed or returned. */
  answer: string;
  nearness: number;
}

/** One program's runs on the trials. None is made twice. */
export class Scorecard {
  private readonly runs = new Map<PlannedCase, Measured>();

  constructor(
    readonly program: Program,
    private readonly trials: Trials,
  ) {}

  async on(planned: PlannedCase): Promise<Measured> {
    const measured = this.runs.get(planned) ?? (await this.trials.measure(this.program, planned));
    this.runs.set(planned, measured);
    return measured;
  }

  async passes(trials: PlannedCase[]): Promise<boolean> {
    for (const planned of trials) if (!isRight((await this.on(planned)).run)) return false;
    return true;
  }

  /** Whether it gets right all but a few of the further trials. The task may not allow those few. */
  async passesMostFurther(): Promise<boolean> {
    const further = [...this.trials.known, ...this.trials.similar];
    let spare = further.length * shareOutsideTask;
    for (const planned of further) if (!isRight((await this.on(planned)).run) && --spare < 0) return false;
    return true;
  }
}

/** What each edit is run on: the small cases, and calls whose answers the exercise's solution has given. */
export class Trials {
  /** The case that is being explained comes first. */
  readonly cases: PlannedCase[];
  readonly large: PlannedCase[];
  readonly known: PlannedCase[];
  /** Only to catch an edit that passes the others by luck. */
  readonly similar: PlannedCase[];
  /** The smallest trial that fails. Of several mistakes, it is the likeliest to show only one. */
  smallest: PlannedCase;
  /** The program as it is. */
  readonly unedited: Scorecard;
  private readonly judged = new Map<PlannedCase, CaseRun | undefined>();
  private readonly prepared = new Map<PlannedCase, Prepared>();

  private constructor(
    private readonly failure: FailingCase,
    program: Program,
    private readonly budget: Budget,
  ) {
    const { attempt, run, runs } = failure;
    for (const [index, planned] of planCases(attempt).entries())
      this.judged.set(runs[index] === run ? run.planned : planned, runs[index]);
    const all = [...this.judged.keys()];
    this.cases = [run.planned, ...all.filter((planned) => planned.small && planned !== run.planned)];
    this.smallest = run.planned;
    this.large = all.filter(({ small }) => !small);
    this.known = knownCalls(attempt, mostKnownCalls).filter(({ small }) => small);
    this.similar = similarCases(attempt);
    this.unedited = new Scorecard(program, this);
  }

  async measure(program: Program, planned: PlannedCase): Promise<Measured> {
    const trial = this.prepared.get(planned) ?? this.prepare(planned);
    const recording = new Recording();
    const report = await program.run({ target: planned.target, limits: trial.limits }, recording);
    this.budget.charge(report);
    const { outcome } = report;
    const ending = outcome.kind === "stopped" ? outcome.limit : "error" in outcome && outcome.error.raised;
    const key = `${outcome.kind} ${ending} ${recording.key}`;
    const known = trial.answers.get(key);
    if (known) return known;
    const run = await runCase(recording.replay(report), planned);
    const answer = recording.answer.trim();
    const measured = { run, answer, nearness: isRight(run) ? 1 : nearness(answer, planned) };
    if (key.length <= longestKept) trial.answers.set(key, measured);
    return measured;
  }

  static async of(failure: FailingCase, unedited: Program, budget: Budget): Promise<Trials> {
    const trials = new Trials(failure, unedited, budget);
    trials.smallest = await trials.smallestFailing();
    await trials.hurry(trials.smallest);
    return trials;
  }

  /** Every edit is run on this trial, and many never end, so it gets few steps to spare. */
  private async hurry(planned: PlannedCase): Promise<void> {
    const { report } = await this.before(planned);
    const { limits } = this.prepared.get(planned) ?? this.prepare(planned);
    const own = report.outcome.kind === "finished" ? report.steps : 0;
    limits.steps = probingLimits(planned, this.failure.runs, hurriedSteps + 8 * own).steps;
  }

  private prepare(planned: PlannedCase): Prepared {
    const size = Math.max(...planned.tasks.map(reachOf));
    // How deep the solution goes for a similar question is not known, and few edits get as far as those.
    const depth =
      (spareDepth + depthPerSize * size) * (this.similar.includes(planned) ? similarDepthFactor : 1);
    const limits = { ...probingLimits(planned, this.failure.runs), depth };
    const trial = { limits, answers: new Map() };
    this.prepared.set(planned, trial);
    return trial;
  }

  async before(planned: PlannedCase): Promise<CaseRun> {
    return this.judged.get(planned) ?? (await this.unedited.on(planned)).run;
  }

  /** The small cases, by whether the program gets their answers right. */
  async sorted(): Promise<{ failing: PlannedCase[]; passing: PlannedCase[] }> {
    const passing: PlannedCase[] = [];
    for (const planned of this.cases) if (isRight(await this.before(planned))) passing.push(planned);
    return { passing, failing: this.cases.filter((planned) => !passing.includes(planned)) };
  }

  /**
   * How many edits can be tried before one is likely to pass by luck. That is soon where every answer is a yes or a
   * no. A trial that passed already counts for less, since most edits leave it as it is.
   */
  async mostGuesses(): Promise<number> {
    const all = [...this.cases, ...this.known];
    const answers = new Set(all.map(({ tasks }) => [...tasks[0].expectedLines()].join("\n")));
    if (answers.size > 2 || this.failure.analysis.byRules) return Number.POSITIVE_INFINITY;
    let guesses = fewestGuesses * 1.2 ** this.similar.length;
    for (const planned of all) guesses *= isRight(await this.before(planned)) ? 1.3 : 2;
    return guesses;
  }

  private async smallestFailing(): Promise<PlannedCase> {
    const { run } = this.failure;
    const sizeOf = ({ tasks }: PlannedCase): number => problemSize(tasks[0].args);
    const isAboutAnswer = run.result.verdict === "wrong-answer" || run.result.verdict === "runtime-error";
    // A second call can fail because of the first, which no single call shows.
    const smaller =
      isAboutAnswer && run.evidence.callIndex === 0
        ? this.known.filter((planned) => sizeOf(planned) < sizeOf(run.planned))
        : [];
    for (const planned of smaller) if (!isRight(await this.before(planned))) return planned;
    return run.planned;
  }
}
