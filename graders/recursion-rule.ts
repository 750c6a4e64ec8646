import type { Program } from "../harness/languages/language.ts";
import { CollectedOutput } from "../harness/sandbox/collected-output.ts";
import type { RunRequest } from "../harness/sandbox/run.ts";
import type { Trace } from "../harness/sandbox/trace.ts";
import type { CaseRun } from "./run-case.ts";

const linesOfFiveDisks = 31;

/** Whether some function was entered while it was already running. */
export function showsRecursion({ events }: Trace): boolean {
  const calls = new Map<number | null, { parent: number | null; identity: string }>();
  for (const event of events) {
    if (event.kind !== "call") continue;
    const identity = `${event.name}:${event.definedAt}`;
    for (let caller = calls.get(event.parent); caller; caller = calls.get(caller.parent)) {
      if (caller.identity === identity) return true;
    }
    calls.set(event.call, { parent: event.parent, identity });
  }
  return false;
}

/** Recursion counts when the answer depends on it: a decoy can be stubbed without changing the output. */
async function dependsOnRecursion(
  program: Program,
  { planned: { target, limits } }: CaseRun,
): Promise<boolean> {
  const observe = async (mode: RunRequest["trace"]): Promise<{ trace?: Trace; answer: string }> => {
    const output = new CollectedOutput();
    const { outcome, trace } = await program.run({ target, limits, trace: mode }, output);
    const judged = output.text.stdout.replace(/^DEBUG:.*\n?/gm, "");
    return { trace, answer: JSON.stringify([outcome.kind, judged, output.text.returned]) };
  };
  const whole = await observe("record");
  if (!whole.trace || !(whole.trace.cut || showsRecursion(whole.trace))) return false;
  return (await observe("stub-recursion")).answer !== whole.answer;
}

/**
 * One case can hide an honest recursion, behind base cases or a memo that driver code filled, so the
 * others are tried before a program is called iterative. A middling case goes first, and nearly always decides.
 */
export async function usesRecursion(program: Program, runs: CaseRun[]): Promise<boolean> {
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

  for (const run of candidates) if (await dependsOnRecursion(program, run)) return true;
  return false;
}
