import { languages } from "../../harness/languages/registry.ts";
import type { Sandbox } from "../../harness/languages/sandbox.ts";
import type { Limits, Outcome } from "../../harness/sandbox/run.ts";
import type { StateTrace } from "../../harness/sandbox/state.ts";
import type { Trace } from "../../harness/sandbox/trace.ts";
import type { Value } from "../../harness/values/value.ts";
import { checkOf } from "../cases/checker.ts";
import { describeOutcome } from "../cases/outcome.ts";
import { limitsFor, type PlannedCase, planCases, planTasks } from "../cases/plan.ts";
import { runCase } from "../cases/run-case.ts";
import { generalDiagnosis } from "../diagnosis/rank/suspicions.ts";
import { type Analysis, analyse, handedBack } from "../diagnosis/trace/analysis.ts";
import { forgive } from "../judging/forgive.ts";
import { reachVerdict } from "../judging/verdict.ts";
import { withBestWidths } from "../judging/widen.ts";
import { casesOf, kindOf, readyToRun, withKind } from "../kinds/table.ts";
import type { Attempt } from "../model/attempt.ts";
import type { Exercise } from "../model/exercise.ts";
import type { Finding } from "../model/finding.ts";
import type { Replay } from "../model/hanoi.ts";
import { InputError } from "../model/input-error.ts";
import type { DiffRow } from "../model/result.ts";
import { valueText } from "../model/value-text.ts";
import { inWords, type ValueWords } from "../model/value-words.ts";
import { caseRules } from "../rules/case-rules.ts";
import { exerciseIn, sourceUnit } from "../source/student-code.ts";
import { callLabel } from "../tracing/call-tree.ts";
import { type Observation, observe, type WrittenLine } from "../tracing/observe.ts";
import { type Blame, blameFor } from "./blame.ts";
import { makingLines } from "./making-lines.ts";
import { returnedText } from "./readable-returns.ts";
import { recordState } from "./record-state.ts";
import { withinStatedDepth } from "./stated-depth.ts";
import type { Trial } from "./trial.ts";
import { prepareTrial, runTargetOf } from "./trial.ts";

/** A run for the debugger. A case's index is the one that `plan` and `case` events use. */
export interface DebugRequest extends Attempt {
  target: { kind: "case"; index: number } | Trial["target"];
  /** What the grading of this very code found, if it has been graded. */
  finding?: Finding;
}

export interface TimelineCall {
  /** Such as `towers(2, A, C, B)`. */
  label: string;
  /** Such as `move 2 disks from A to C`. Null for a function whose job is not known. */
  contract: string | null;
  /** One call at most is `blamed`. */
  status: "kept" | "broken" | "blamed" | "unknown";
  /** What it did instead, such as `it leaves them on B`. */
  breach: string | null;
}

/** `event` indexes the trace's events, and never decreases along a list. `line` is in the source. */
export interface TimelinePlace {
  event: number;
  call: number | null;
  line: number | null;
}

/** Everything that the debugger shows of one run. Plain JSON, and bounded as the trace is. */
export interface Timeline {
  version: 1;
  /** The case, call or input. */
  name: string;
  trace: Trace;
  /** Null if the language cannot step by line. */
  state: StateTrace | null;
  words: ValueWords;
  /** By call number. */
  calls: TimelineCall[];
  blame: Blame | null;
  /** What was printed, then what was returned or yielded, for each call that the harness made. */
  output: (TimelinePlace & { text: string })[];
  /** Beside `replay.moves`, but shorter if the trace is cut. `outputLine` counts along `output`, from 1. */
  moves: (TimelinePlace & { outputLine: number })[];
  /** Null where the referee replays no moves. Of a case with two calls, it shows the one that fails, or else the first. */
  replay: Replay | null;
  outcome: Outcome;
  /** What the referee, a rule, a crash or a limit had against the run. */
  message: string | null;
  diff: DiffRow[];
  /** Whether the run went on after the last event or line that is kept. */
  cut: boolean;
}

export const mostLines = 5000;
export const longestLine = 1000;
/** More than fills a trace, so a traced run need go no further. */
const tracedLimits = limitsFor({ lines: 8192, bytes: 8192 * 24 });

function boundedLimits({ work, memoryBytes, outputBytes }: Limits): Limits {
  return {
    work: Math.min(work, tracedLimits.work),
    memoryBytes,
    outputBytes: Math.min(outputBytes, tracedLimits.outputBytes),
  };
}

const asWord = (value: Value): string => (typeof value === "string" ? value : valueText(value));

/** Null for arguments or input whose right answer is not known. */
function planTrial(exercise: Exercise, target: Trial["target"]): PlannedCase | null {
  if ((target.kind === "program") !== (exercise.function === null)) return null;
  try {
    const [words, stdin] = target.kind === "call" ? [target.args.map(asWord), ""] : [[], target.stdin];
    const task = kindOf(exercise).taskFor(exercise, words, stdin);
    return planTasks(withKind({ exercise }), [
      target.kind === "call" ? { ...task, args: target.args } : { ...task, stdin },
    ]);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function assemble(
  { exercise, language }: DebugRequest,
  observation: Observation,
  state: StateTrace | null,
  analysis: Analysis | null,
  blame: Blame | null,
): Pick<Timeline, "version" | "trace" | "state" | "blame" | "words" | "calls" | "output" | "moves" | "cut"> {
  const { trace, episodes } = observation;
  const { nullName, truthNames } = languages[language];
  const words = { nullName, truthNames };
  const madeMoves = analysis?.byRules?.steps ?? [];
  const lines = episodes.flatMap((episode): WrittenLine[] => {
    const returned = returnedText(exercise, episode.returned);
    if (returned !== episode.returned) return [...episode.printed, ...handedBack({ ...episode, returned })];
    const judged = episode === analysis?.episode && analysis.lines !== episode.printed;
    return [...episode.printed, ...(judged ? analysis.lines : handedBack(episode))];
  });
  const lineNumbers = new Map(lines.slice(0, mostLines).map((line, index) => [line, index + 1]));
  const lineOfMove = madeMoves.some(({ line }) => line === null) ? makingLines(state) : null;
  let latest = 0;
  const moves = madeMoves.flatMap(({ event, call, line, written }) => {
    const outputLine = lineNumbers.get(written);
    latest = Math.max(latest, event);
    return outputLine
      ? [
          {
            event: latest,
            call: call?.id ?? null,
            line: line ?? (call && lineOfMove?.(call, event)) ?? null,
            outputLine,
          },
        ]
      : [];
  });
  const moveOnLine = new Map(moves.map((move) => [move.outputLine, move]));
  let shown = 0;
  const output = [...lineNumbers].map(([{ text, origins }, number]) => {
    const { event, call, line } = origins.at(-1) ?? origins[0];
    const place = (line === null && moveOnLine.get(number)) || { event, call: call?.id ?? null, line };
    shown = Math.max(shown, place.event);
    return { text: text.slice(0, longestLine), event: shown, call: place.call, line: place.line };
  });
  const calls = observation.calls.map((call): TimelineCall => {
    const contract = analysis?.contracts.get(call);
    const status = call.id === blame?.call ? "blamed" : (contract?.status ?? "unknown");
    const label = callLabel(
      { ...call, args: call.args.map((value) => inWords(value, words)) },
      analysis?.byRules?.labels,
    );
    return { label, contract: contract?.words ?? null, status, breach: contract?.breach ?? null };
  });
  return {
    version: 1,
    trace,
    state,
    blame,
    words,
    calls,
    output,
    moves,
    cut: trace.cut || lines.length > mostLines,
  };
}

async function unjudgedTimeline(
  request: DebugRequest,
  target: Trial["target"],
  sandbox: Sandbox,
): Promise<Timeline> {
  const program = await prepareTrial({ ...request, target }, sandbox);
  const traced = { target: runTargetOf(target), limits: tracedLimits };
  const observation = await observe(program, traced);
  const state = await recordState(program, traced, observation.trace);
  const { outcome } = observation;
  const name =
    target.kind === "call"
      ? `${request.exercise.function}(${target.args.map(asWord).join(", ")})`
      : "the whole file";
  const message =
    outcome.kind === "finished" ? null : describeOutcome(outcome, tracedLimits, program.callDepth);
  return {
    ...assemble(request, observation, state, null, null),
    name,
    replay: null,
    outcome,
    message,
    diff: [],
  };
}

/** A case runs as it was judged: with the integers that it needed, and by the student's own name and order. */
async function asJudged(request: DebugRequest, sandbox: Sandbox): Promise<DebugRequest> {
  const { exercise, language, target } = request;
  if (target.kind !== "case") return request;
  const unit = sourceUnit(request);
  const mayWiden = languages[language].dependsOnWidths?.(unit) ?? false;
  if (!mayWiden && Object.keys(exercise.deductions).length === 0) return request;
  const program = await sandbox.prepare(language, unit);
  // A large case may be the only one that overflows.
  const subject = readyToRun(request, sandbox);
  const plan = planCases(subject).filter(({ small }, index) => small || (mayWiden && index === target.index));
  const asWritten = await withBestWidths(await reachVerdict(subject, program, sandbox, plan));
  const { attempt } = (await forgive(asWritten)) ?? asWritten;
  return { ...request, exercise: attempt.exercise, wideIntegers: attempt.wideIntegers };
}

async function record(given: DebugRequest, sandbox: Sandbox): Promise<Timeline> {
  const request = await asJudged({ ...given, exercise: exerciseIn(given.exercise, given.language) }, sandbox);
  const { exercise, target } = request;
  const planned = target.kind === "case" ? casesOf(exercise)[target.index] : planTrial(exercise, target);
  if (!planned) {
    if (target.kind === "case") throw new InputError(`${exercise.id} has no case ${target.index + 1}.`);
    return unjudgedTimeline(request, target, sandbox);
  }
  const program = await sandbox.prepare(request.language, sourceUnit(request));
  const check = checkOf(given.exercise, sandbox);
  const run = await runCase(program, { ...planned, check }, { limits: planned.roomyLimits });
  const traced = { target: planned.target, limits: boundedLimits(planned.limits) };
  const observation = await observe(program, traced);
  const state = await recordState(program, traced, observation.trace);
  const ruled = await caseRules(withKind(request), program, sandbox)(run, []);
  const { name, outcome, message, diff } = ruled.evidence;
  const parts = (await kindOf(exercise).diagnosis?.()) ?? generalDiagnosis;
  const attempt = readyToRun(request, sandbox);
  const analysis = analyse(attempt, observation, run, parts);
  const recorded = { attempt, program, sandbox, parts, run: ruled, observation, analysis };
  const blame = await blameFor(recorded, request.finding, target.kind === "case" ? target.index : null);
  const shown = assemble(request, observation, state, analysis, blame);
  const moves = shown.moves.slice(0, run.replay?.moves.length);
  const cut = shown.cut || (!planned.small && observation.outcome.kind !== outcome.kind);
  return { ...shown, moves, cut, name, replay: run.replay, outcome, message: message || null, diff };
}

/** Runs one case or one try-it target for the debugger. The outcome is that of an untraced run, as in grading. */
export async function debug(request: DebugRequest, sandbox: Sandbox): Promise<Timeline> {
  return withinStatedDepth(await record(request, sandbox), languages[request.language].callDepth);
}
