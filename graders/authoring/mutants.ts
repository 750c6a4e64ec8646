import type { Program } from "../../harness/languages/language.ts";
import type { Sandbox } from "../../harness/languages/sandbox.ts";
import { type PlannedCase, planCases } from "../cases/plan.ts";
import { probe } from "../cases/probe.ts";
import { type CaseRun, runCase } from "../cases/run-case.ts";
import { type Edit, mendedLines } from "../diagnosis/edits/edit.ts";
import { expressionEdits } from "../diagnosis/edits/expression-edits.ts";
import { statementEdits } from "../diagnosis/edits/statement-edits.ts";
import { judgeAttempt } from "../judging/judge.ts";
import { readyToRun } from "../kinds/table.ts";
import type { Attempt } from "../model/attempt.ts";
import { sourceUnit } from "../source/student-code.ts";
import { applyChanges } from "../syntax/changes.ts";
import { type Outline, outlineOf } from "../syntax/outline.ts";
import { nearbyCases } from "./nearby-cases.ts";

/** The solution with one small edit, which is wrong and passes every case. */
export interface Survivor {
  line: number;
  /** The edited lines. */
  code: string;
  /** A call, close to the cases, on which it is wrong. Its arguments are within the stated ranges. */
  witness: string;
}

export interface MutantReport {
  tried: number;
  survivors: Survivor[];
}

const mostMutants = { interpreted: 200, compiled: 40 };

/** Different programs, spread over the whole solution if there are too many. */
function mutations({ exercise, source }: Attempt, outline: Outline): Edit[] {
  const scopes = exercise.function === null ? [...outline.functions, outline.top] : outline.functions;
  const edits = scopes.flatMap((scope) => {
    const context = { outline, scope, labels: [], sortOf: () => undefined };
    // The statements that a diagnosis would add leave a right program right, so they make no mutants.
    const removals = [...statementEdits(context, exercise.returns !== "lines")].filter(
      ({ blamesNoLine, cause }) => !blamesNoLine && cause?.topic !== "lacksPrint",
    );
    // An unlikely fix is an unlikely mistake too, and an author need not write a case for it.
    return [...expressionEdits(context), ...removals].filter(({ extraCost = 0 }) => extraCost <= 0);
  });
  const bySource = new Map(edits.map((edit) => [applyChanges(source, edit.changes), edit]));
  bySource.delete(source);
  const distinct = [...bySource.values()];
  const stride = Math.ceil(
    distinct.length / mostMutants[outline.syntax.compiles ? "compiled" : "interpreted"],
  );
  return distinct.filter((_, index) => index % stride === 0);
}

async function firstFailure(program: Program, cases: PlannedCase[], runs: CaseRun[]): Promise<string | null> {
  for (const planned of cases) {
    if ((await probe(program, planned, runs)).result.verdict !== "accepted") return planned.name;
  }
  return null;
}

/** Makes small edits to a right solution, and finds those that the exercise's cases do not notice. */
export async function findSurvivors(attempt: Attempt, sandbox: Sandbox): Promise<MutantReport> {
  const solution = readyToRun(attempt, sandbox);
  const { language } = solution;
  const original = await sandbox.prepare(language, sourceUnit(solution));
  const small = planCases(solution).filter((planned) => planned.small);
  const runs = small[0] ? [await runCase(original, small[0])] : [];
  const nearby: PlannedCase[] = [];
  // A call proves nothing if the solution itself fails it, as it may under a checker or a probe's limits.
  for (const planned of await nearbyCases(solution, original))
    if (!(await firstFailure(original, [planned], runs))) nearby.push(planned);
  const edits = nearby.length > 0 ? mutations(solution, await outlineOf(solution, sandbox)) : [];
  const survivors: Survivor[] = [];
  for (const edit of edits) {
    const mutant = { ...solution, source: applyChanges(solution.source, edit.changes) };
    const program = await sandbox.prepare(language, sourceUnit(mutant));
    if (await firstFailure(program, small, runs)) continue;
    const witness = await firstFailure(program, nearby, runs);
    if (!witness || (await judgeAttempt(mutant, sandbox)).judgement.verdict !== "accepted") continue;
    survivors.push({ line: edit.node.line, code: mendedLines(solution.source, edit), witness });
  }
  return { tried: edits.length, survivors };
}
