import type { Program } from "../../harness/languages/language.ts";
import type { Limits } from "../../harness/sandbox/run.ts";
import { sourceUnit } from "../source/student-code.ts";
import { costlyLimitMet, withBriefMemory } from "./brief-limits.ts";
import type { PlannedCase } from "./plan.ts";
import type { RunAttempt } from "./run-case.ts";
import { type CaseRun, runCase } from "./run-case.ts";

/** A hundredth of a second or so, and thousands of times what a small case needs. */
const leastSteps = 4e6;
const stepsPerWork = 20_000;

/**
 * Limits that end a runaway quickly. They have room for several times the least that the student's own runs
 * took, which covers a program's imports and tables.
 */
export function probingLimits({ limits }: PlannedCase, runs: CaseRun[], least = leastSteps): Limits {
  const ended = runs.filter(
    ({ report: { outcome } }) => outcome.kind !== "stopped" || outcome.limit === "depth",
  );
  const startUp = ended.length > 0 ? Math.min(...ended.map(({ report }) => report.steps)) : 0;
  const steps = least + 4 * startUp + stepsPerWork * limits.work;
  // Filling all the memory again takes few steps, but much time.
  const fillsMemory = runs.some((run) => run.planned.small && costlyLimitMet(run) === "memory");
  return { ...(fillsMemory ? withBriefMemory(limits) : limits), steps };
}

/** Runs a case only to learn from it. */
export function probe(program: Program, planned: PlannedCase, runs: CaseRun[]): Promise<CaseRun> {
  return runCase(program, { ...planned, limits: probingLimits(planned, runs) });
}

/** The attempt as a program, with another source in place of the student's. */
export function variantOf(
  { attempt, sandbox }: Pick<RunAttempt, "attempt" | "sandbox">,
  source: string,
): Promise<Program> {
  return sandbox.prepare(attempt.language, sourceUnit({ ...attempt, source }));
}
