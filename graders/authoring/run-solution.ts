import type { Program } from "../../harness/languages/language.ts";
import { languages } from "../../harness/languages/registry.ts";
import type { Sandbox } from "../../harness/languages/sandbox.ts";
import { CollectedOutput } from "../../harness/sandbox/collected-output.ts";
import type { Limits, RunTarget } from "../../harness/sandbox/run.ts";
import type { Trace } from "../../harness/sandbox/trace.ts";
import { allowsNull, typeText } from "../../harness/values/type.ts";
import { readReturned } from "../../harness/values/value.ts";
import { describeOutcome } from "../cases/outcome.ts";
import { isSmall, limitsFor } from "../cases/plan.ts";
import { depthOf, safeDepth } from "../judging/depth-doubt.ts";
import type { Attempt } from "../model/attempt.ts";
import { callsOf } from "../model/calls.ts";
import type { Case, Ending, Exercise, Expected, Json, KnownCall } from "../model/exercise.ts";
import { readArguments, readBackNames, typesOf } from "../model/exercise-types.ts";
import { shortened, shortText } from "../model/value-text.ts";
import { describeType, misfitOf } from "../model/written-values.ts";
import { writtenAs } from "../referees/compare-values.ts";
import { maxLineBytes, OutputLines } from "../referees/output-lines.ts";
import { parseValue } from "../referees/parse-value.ts";
import { type Question, questionKey, questionName } from "../referees/solution-tasks.ts";
import type { Task } from "../referees/task.ts";
import { decodeLine } from "../referees/text-match.ts";
import { tracedArguments } from "../referees/traced-arguments.ts";
import { nestingOf } from "../rules/nesting.ts";
import { exerciseIn, sourceUnit } from "../source/student-code.ts";
import type { ExpectedFile } from "./loading/schema.ts";
import { similarAnswers } from "./similar/similar-answers.ts";

/** The exercise's own solution, to be run on each of the exercise's cases. */
export interface SolutionJob extends Attempt {
  /** For all the answers together. */
  answerBytes: number;
}

/** A problem is a sentence about the solution, to follow its file's name and a colon. */
export type SolutionReport = { expected: ExpectedFile } | { problem: string };

/** Twice the work of the largest built-in case. With more, an endless loop would hold a grader for many minutes. */
export const mostWork = 2 ** 21;
export const solutionLimits = { work: mostWork / 8, memoryBytes: 512 * 2 ** 20 };
const oracleLimits = { calls: 120, answerCharacters: 1000 };
const similarLimits = { work: 500, bytes: 1000 };

function limitsOf({ exercise }: Attempt, outputBytes: number): Limits {
  return { ...solutionLimits, outputBytes, allowance: Math.max(1, exercise.allowance) };
}

function targetOf(exercise: Exercise, { args, input = "" }: Case): RunTarget {
  return args
    ? { kind: "calls", calls: [readArguments(typesOf(exercise), args)] }
    : { kind: "program", stdin: input };
}

/** About how much a run must be allowed to give back. Tags make a value longer than its written form. */
function sizeOf({ args }: Case, { answer, after, work }: Expected): Task["size"] {
  return { lines: 1, bytes: JSON.stringify([answer, after ?? args]).length, work };
}

/** As the referee will see them. Null if a line is so long that it would come in pieces. */
function judgedLines(text: string): string[] | null {
  const lines: string[] = [];
  let longest = 0;
  const cutter = new OutputLines(
    {
      line(bytes, start, end) {
        longest = Math.max(longest, end - start);
        lines.push(decodeLine(bytes, start, end));
      },
    },
    () => {},
  );
  cutter.write(new TextEncoder().encode(text));
  cutter.end();
  return longest > maxLineBytes / 2 ? null : lines;
}

function readEnding(exercise: Exercise, { text }: CollectedOutput): Ending | { problem: string } {
  const printed = judgedLines(text.stdout);
  const { parameters, returns, records } = typesOf(exercise);
  if (returns === "lines") {
    const answer = printed?.length === 0 || exercise.mustReturn ? judgedLines(text.returned) : printed;
    return answer ? { answer } : { problem: `it gives a line longer than ${maxLineBytes / 2048} KB.` };
  }
  if (exercise.function === null && returns !== "void") {
    const output = printed?.join("\n") ?? text.stdout;
    const answer = returns === "string" ? output : (parseValue(output.trim(), returns) ?? output);
    const problem = `it gives ${shortened(JSON.stringify(answer))}, but returns is ${describeType(returns, records)}.`;
    return misfitOf(answer, returns, records) ? { problem } : { answer };
  }
  const { result, after } = readReturned(text.returned);
  if (returns !== "void" && result === undefined && !allowsNull(returns))
    return { problem: "it returns nothing." };
  const answer = returns === "void" ? null : writtenAs(result ?? null, returns, records);
  if (answer === undefined && returns !== "void") {
    const isRounded = Number.isInteger(result) && (returns === "long" || returns === "bigint");
    const reason = isRounded
      ? "a number past 2^53 may have been rounded: use a BigInt"
      : `returns is ${describeType(returns, records)}`;
    return { problem: `it gives ${shortText(result ?? null)}, but ${reason}.` };
  }
  const changed: Json[] = [];
  for (const name of exercise.changes) {
    const type = parameters.find((each) => each.name === name)?.type ?? "int";
    const value = after[readBackNames(exercise).indexOf(name)] ?? null;
    const json = writtenAs(value, type, records);
    if (json === undefined)
      return { problem: `it leaves ${name} as ${shortText(value)}, which is no ${typeText(type)}.` };
    changed.push(json);
  }
  return { answer: answer ?? null, ...(changed.length > 0 && { after: changed }) };
}

export async function answerOf(
  { exercise, language }: Attempt,
  program: Program,
  question: Case,
  limits: Limits,
): Promise<Expected | { problem: string; tooLarge?: true }> {
  const output = new CollectedOutput();
  const { outcome, steps } = await program.run({ target: targetOf(exercise, question), limits }, output);
  const name = questionName(exercise, question);
  if (outcome.kind === "rejected") return { problem: describeOutcome(outcome) };
  if (outcome.kind === "stopped" && outcome.limit === "output") {
    return { problem: `${name}: its output is too large to keep as an expected result.`, tooLarge: true };
  }
  if (outcome.kind === "stopped" && outcome.limit === "steps") {
    return { problem: `${name}: it was stopped, because it takes more steps than any case may.` };
  }
  const hasRaised = question.throws && outcome.kind === "crashed" && outcome.error.raised;
  if (outcome.kind !== "finished" && !hasRaised)
    return { problem: `${name}: ${describeOutcome(outcome, limits, program.callDepth)}` };
  if (question.throws && !hasRaised)
    return { problem: `${name}: it raises no error, but the case says throws.` };
  const read = hasRaised ? ({ answer: null, throws: true } as const) : readEnding(exercise, output);
  if ("problem" in read) return { problem: `${name}: ${read.problem}` };
  const work = Math.ceil((languages[language].roomOverSolution * steps) / languages[language].steps.perWork);
  return { ...read, work: Math.min(work, mostWork) };
}

async function traceOf(
  exercise: Exercise,
  program: Program,
  question: Case,
  expected: Expected,
): Promise<Trace | undefined> {
  const request = { target: targetOf(exercise, question), limits: limitsFor(sizeOf(question, expected)) };
  return (await program.run({ ...request, trace: "record" }, new CollectedOutput())).trace;
}

/** The arguments of the function's calls, in the order in which they return. Parameters with defaults are left off. */
function subCalls(attempt: Attempt, trace: Trace | undefined): Json[][] {
  const traced = tracedArguments(attempt);
  const open = new Map<number, Json[] | null>();
  return (trace?.events ?? []).flatMap((event) => {
    if (event.kind === "call" && event.name === attempt.exercise.function) {
      open.set(event.call, traced.written(event.args));
    }
    const args = event.kind === "return" && open.get(event.call);
    return args ? [args] : [];
  });
}

/** Each sub-call is made again by itself, because within the run its result may lean on shared state. */
async function oracleOf(job: Attempt, program: Program, cases: ExpectedFile["cases"]): Promise<KnownCall[]> {
  const { exercise } = job;
  const visible = new Set(
    callsOf(exercise.cases)
      .filter(({ hidden }) => !hidden)
      .map(questionKey),
  );
  const small = cases.filter(
    (each) => visible.has(questionKey(each)) && isSmall({ lines: 0, bytes: 0, ...each }),
  );
  const seen = new Set(cases.map(questionKey));
  const oracle: KnownCall[] = [];
  for (const question of small.sort((a, b) => a.work - b.work)) {
    const limits = limitsFor(sizeOf(question, question));
    for (const args of subCalls(job, await traceOf(exercise, program, question, question))) {
      if (seen.size >= cases.length + oracleLimits.calls) return oracle;
      if (seen.has(questionKey({ args }))) continue;
      seen.add(questionKey({ args }));
      const result = await answerOf(job, program, { args }, limits);
      if ("problem" in result) continue;
      const { work: _work, ...ending } = result;
      if (JSON.stringify([ending.answer, ending.after]).length <= oracleLimits.answerCharacters)
        oracle.push({ args, ...ending });
    }
  }
  return oracle;
}

/** A question on which the solution fails is probably one that the task does not allow. */
async function similarEnding(job: Attempt, program: Program, question: Question): Promise<Ending | null> {
  const limits = {
    ...limitsFor({ lines: 0, bytes: 0, work: similarLimits.work }),
    outputBytes: similarLimits.bytes,
  };
  const result = await answerOf(job, program, question, limits);
  if ("problem" in result) return null;
  const { work, ...ending } = result;
  return work <= similarLimits.work ? ending : null;
}

function printedBytes({ referee }: Exercise, answer: Expected["answer"]): number {
  const isLines = referee !== "value" && Array.isArray(answer);
  const text = isLines ? answer.map((line) => `${line}\n`).join("") : JSON.stringify(answer);
  return new TextEncoder().encode(text).length;
}

/**
 * Why the answers cannot be trusted, if they change with 64-bit integers. Widening is not exact, so neither set
 * can be taken for the right one.
 */
async function widthProblem(
  job: SolutionJob,
  sandbox: Sandbox,
  cases: ExpectedFile["cases"],
): Promise<string | null> {
  if (!languages[job.language].dependsOnWidths?.(sourceUnit(job))) return null;
  const program = await sandbox.prepare(job.language, sourceUnit({ ...job, wideIntegers: true }));
  for (const { answer, work: _work, ...question } of cases) {
    const wide = await answerOf(job, program, question, limitsOf(job, job.answerBytes));
    if ("answer" in wide && JSON.stringify(wide.answer) !== JSON.stringify(answer)) {
      return `${questionName(job.exercise, question)}: its answer depends on the width of long or size_t, which may have only 32 bits here. Use long long.`;
    }
  }
  return null;
}

/** Only visible cases feed the oracle and the similar answers, and neither repeats a case. */
export async function runSolution(given: SolutionJob, sandbox: Sandbox): Promise<SolutionReport> {
  const job = { ...given, exercise: exerciseIn(given.exercise, given.language) };
  const program = await sandbox.prepare(job.language, sourceUnit(job));
  const cases: ExpectedFile["cases"] = [];
  let outputBytes = job.answerBytes;
  for (const { args, input, throws } of callsOf(job.exercise.cases)) {
    const question = args ? { args } : { input };
    const result = await answerOf(job, program, { ...question, throws }, limitsOf(job, outputBytes));
    if ("problem" in result) {
      const limit = ` The limit is ${job.answerBytes / 2 ** 20} MB, for all answers together.`;
      return { problem: result.problem + (result.tooLarge ? limit : "") };
    }
    const trace =
      isSmall({ lines: 0, bytes: 0, ...result }) && (await traceOf(job.exercise, program, question, result));
    const request = { target: targetOf(job.exercise, question), limits: { ...solutionLimits, outputBytes } };
    const openCalls = trace ? trace.maxDepth : await depthOf(program, request);
    cases.push({
      ...question,
      ...result,
      ...(trace && { depth: nestingOf(trace).depth, calls: trace.callCount }),
      ...(openCalls > safeDepth && { openCalls }),
    });
    outputBytes = Math.max(0, outputBytes - printedBytes(job.exercise, result.answer));
  }
  const problem = await widthProblem(job, sandbox, cases);
  if (problem) return { problem };
  if (job.exercise.usesTurtle) return { expected: { version: 3, cases, oracle: [] } };
  const oracle = job.exercise.function === null ? [] : await oracleOf(job, program, cases);
  // A checker was written for the cases, and may fail or never end on other questions.
  const similar = job.exercise.checker
    ? []
    : await similarAnswers(job.exercise, cases, (question) => similarEnding(job, program, question));
  return { expected: { version: 3, cases, oracle, similar } };
}
