import type { Program } from "../../harness/languages/language.ts";
import { CollectedOutput } from "../../harness/sandbox/collected-output.ts";
import type { RunRequest } from "../../harness/sandbox/run.ts";
import type { Trace } from "../../harness/sandbox/trace.ts";
import { withoutCalls, withoutDriver } from "../diagnosis/edits/leave-out.ts";
import type { Patient } from "../diagnosis/inquiry.ts";
import { variantOf } from "../diagnosis/probe.ts";
import { outlineOf } from "../diagnosis/syntax/outline.ts";
import { type Call, callsOf, nearest, recursiveFunctions } from "../diagnosis/trace/call-tree.ts";
import { type CaseRun, isRight, runCase } from "../judging/run-case.ts";
import { isDebugLine } from "../referees/output-lines.ts";

type Subject = Omit<Patient, "judgement">;

const linesOfFiveDisks = 31;

/** Whether some function was entered while it was already running. */
export function showsRecursion(trace: Trace): boolean {
  return recursiveFunctions(callsOf(trace)).size > 0;
}

async function answerOf(
  program: Program,
  { planned: { target, limits } }: CaseRun,
  mode: RunRequest["trace"],
): Promise<{ trace?: Trace; crashed: boolean; answer: string }> {
  const output = new CollectedOutput();
  const { outcome, trace } = await program.run({ target, limits, trace: mode }, output);
  const judged = output.text.stdout
    .split(/(?<=\n)/)
    .filter((line) => !isDebugLine(line))
    .join("");
  const answer = JSON.stringify([outcome.kind, judged, output.text.returned]);
  return { trace, crashed: outcome.kind === "crashed", answer };
}

/** The calls that lead into a recursion from outside. If the harness itself made one, those that it made in turn. */
function waysIn(trace: Trace): Call[] {
  const calls = callsOf(trace);
  const recursive = recursiveFunctions(calls);
  const inside = nearest(calls, ({ identity, line }) => recursive.has(identity) && line !== null);
  return calls.filter((call) => inside.get(call) === call && !inside.has(call.parent));
}

/** Recursion counts when the answer depends on it: a decoy can be stubbed without changing the output. */
async function dependsOnRecursion(subject: Subject, run: CaseRun): Promise<boolean> {
  const { attempt, program, sandbox } = subject;
  const whole = await answerOf(program, run, "record");
  if (!whole.trace || !(whole.trace.cut || showsRecursion(whole.trace))) return false;
  const stubbed = await answerOf(program, run, "stub-recursion");
  if (stubbed.answer === whole.answer) return false;
  if (!stubbed.crashed || !isRight(run)) return true;
  // A decoy that adds to what its stub returns crashes too, so it is left out as a whole.
  const source = withoutCalls(await outlineOf(attempt, sandbox), waysIn(whole.trace));
  if (source === null) return true;
  const rest = await answerOf(await variantOf(subject, source), run, "record");
  return rest.answer !== whole.answer || (rest.trace !== undefined && showsRecursion(rest.trace));
}

/**
 * One case can hide an honest recursion, behind its base cases, so the others
 * are tried before a program is called iterative. A middling case goes first, and nearly always decides.
 */
async function someCaseRecurses(subject: Subject): Promise<boolean> {
  const { runs } = subject;
  const finished = (run: CaseRun): boolean => run.report.outcome.kind === "finished";
  const small = runs.filter((run) => run.planned.small && finished(run));
  const middle = Math.floor(small.length / 3);
  const candidates = [...small.slice(middle), ...small.slice(0, middle)];
  // A recursion that overflows on every case but the base case is still a recursion.
  const unfinished = runs.find((run) => run.planned.small && !finished(run));
  if (unfinished) candidates.push(unfinished);
  const smallOnesSuffice = small.some(({ planned }) => planned.tasks[0].size.lines >= linesOfFiveDisks);
  const large = runs.find((run) => !run.planned.small && finished(run));
  if (large && !smallOnesSuffice) candidates.push(large);

  for (const run of candidates) if (await dependsOnRecursion(subject, run)) return true;
  return false;
}

/** Driver code can fill a memo so completely that no case has to recurse. Without the driver, they must. */
async function recursesWithoutDriver({ attempt, sandbox, runs }: Subject): Promise<boolean> {
  const { function: entry } = attempt.exercise;
  const right = runs.filter((run) => run.planned.small && isRight(run));
  if (entry === null || right.length === 0) return false;
  const source = withoutDriver(await outlineOf(attempt, sandbox), entry);
  if (source === null) return false;
  const fresh = { ...attempt, source };
  const program = await variantOf({ attempt, sandbox }, source);
  const reruns: CaseRun[] = [];
  for (const { planned } of right.slice(-2)) reruns.push(await runCase(program, planned));
  return someCaseRecurses({ attempt: fresh, program, sandbox, runs: reruns.filter(isRight) });
}

/** Whether the answers come from recursion, judged by the runs and not by the look of the code. */
export async function usesRecursion(subject: Subject): Promise<boolean> {
  return (await someCaseRecurses(subject)) || recursesWithoutDriver(subject);
}
