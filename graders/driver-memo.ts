import { isGeneral } from "../exercises/general.ts";
import type { Program } from "../harness/languages/language.ts";
import type { Sandbox } from "../harness/languages/sandbox.ts";
import { CollectedOutput } from "../harness/sandbox/collected-output.ts";
import type { RunRequest } from "../harness/sandbox/run.ts";
import { type Call, callsOf, pathTo } from "./diagnosis/trace/call-tree.ts";
import type { Attempt } from "./jobs.ts";
import { type CaseRun, isRight } from "./run-case.ts";
import { sourceUnit } from "./student-code.ts";

/** Driver code is given the same answer to each prompt when the function is graded. */
const promptAnswers = "3\n".repeat(100);

async function tracedCalls(program: Program, request: RunRequest): Promise<Call[]> {
  const { trace } = await program.run({ ...request, trace: "record" }, new CollectedOutput());
  return trace ? callsOf(trace) : [];
}

/** A memo that is passed along differs from call to call, so only plain arguments tell calls apart. */
function keyOf({ identity, args }: Call): string {
  return JSON.stringify([identity, args.filter((value) => typeof value !== "object")]);
}

/** The calls within which their own function was entered again. */
function recursingKeys(calls: Call[]): Set<string> {
  const callers = calls.flatMap(
    (call) =>
      (call.parent && pathTo(call.parent).findLast(({ identity }) => identity === call.identity)) ?? [],
  );
  return new Set(callers.map(keyOf));
}

/**
 * Driver code can fill a memo so completely that no case has to recurse. The recursion then shows when the
 * file runs as written: a call that a case merely looks up was worked out recursively there.
 */
export async function driverDidTheRecursion(
  attempt: Attempt,
  program: Program,
  sandbox: Sandbox,
  runs: CaseRun[],
): Promise<boolean> {
  const right = runs.filter((run) => run.planned.small && isRight(run));
  const last = right.at(-1);
  if (!last || attempt.exercise.function === null || !isGeneral(attempt.exercise.referee)) return false;
  const asWritten = await sandbox.prepare(attempt.language, { ...sourceUnit(attempt), signature: null });
  const target = { kind: "program", stdin: promptAnswers } as const;
  const recursing = recursingKeys(await tracedCalls(asWritten, { target, limits: last.planned.limits }));
  for (const { planned } of recursing.size > 0 ? right : []) {
    const calls = await tracedCalls(program, { target: planned.target, limits: planned.limits });
    if (calls.some((call) => recursing.has(keyOf(call)))) return true;
  }
  return false;
}
