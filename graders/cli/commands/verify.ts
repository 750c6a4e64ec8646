import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../exercises/input-error.ts";
import { readSolutions, type Solution } from "../../../exercises/read-exercise.ts";
import { type Grader, gradeAttempt, readAttempt } from "../../grade.ts";
import { headline, inert } from "../../reports/wording.ts";
import type { ExerciseResult } from "../../result.ts";
import { diskFolder, readSourceFile } from "../disk.ts";
import { exitStatus } from "../exit-status.ts";
import { createGrader } from "../kit.ts";
import { builtInIds, exerciseFolder, loadExercise } from "../load.ts";
import { print } from "../terminal.ts";

/** How a result differs from the stated one, or null if it does not. */
function discrepancy(stated: Solution, result: ExerciseResult): string | null {
  const { verdict, finding } = result;
  if (verdict !== stated.verdict)
    return `should be ${stated.verdict}, but is ${verdict}. ${headline(result) ?? ""}`;
  if (stated.finding && finding?.kind !== stated.finding)
    return `should show ${stated.finding}, but shows ${finding?.kind}.`;
  if (stated.line !== undefined && finding?.line !== stated.line)
    return `should blame line ${stated.line}, but blames ${finding?.line}.`;
  return null;
}

/** Returns how many solutions miss their stated result. */
async function verifyExercise(grader: Grader, reference: string): Promise<number> {
  const folder = exerciseFolder(reference);
  const exercise = await loadExercise(reference);
  const solutions = readSolutions(diskFolder(folder));
  if (!solutions.some(({ verdict }) => verdict === "accepted")) {
    throw new InputError(
      `${join(folder, "solutions")} holds no right solution, so nothing proves that the exercise can be passed.`,
    );
  }
  let failures = 0;
  for (const solution of solutions) {
    const file = readSourceFile(join(folder, "solutions", solution.file));
    const problem = discrepancy(
      solution,
      await gradeAttempt(grader, readAttempt(exercise, file), solution.file),
    );
    if (problem) failures++;
    await print(
      inert(
        `${problem ? "✗" : "✓"} ${exercise.id}/${solution.file} ${problem ?? solution.finding ?? solution.verdict}\n`,
      ),
    );
  }
  return failures;
}

async function verify(reference: string | undefined): Promise<void> {
  const grader = createGrader();
  let failures = 0;
  for (const each of reference === undefined ? builtInIds() : [reference])
    failures += await verifyExercise(grader, each);
  await print(
    failures === 0
      ? "Every solution gets its stated result.\n"
      : `Solutions that miss their stated result: ${failures}.\n`,
  );
  if (failures > 0) process.exitCode = exitStatus.notAccepted;
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("prove that an exercise's solutions get their stated results")
    .argument("[dir]", "an exercise folder or a built-in id (default: every built-in exercise)")
    .action(verify);
}
