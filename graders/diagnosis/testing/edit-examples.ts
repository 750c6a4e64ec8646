import type { Sandbox } from "../../../harness/languages/sandbox.ts";
import { leadOf } from "../../judging/verdict.ts";
import type { Exercise } from "../../model/exercise.ts";
import { applyChanges } from "../../syntax/changes.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { Budget } from "../confirm/budget.ts";
import { firstFix } from "../confirm/search.ts";
import type { Edit } from "../edits/edit.ts";
import { type FailingCase, traceFailure } from "../failing-case.ts";
import { statedEdits } from "../rank/edits.ts";
import { featuresOf } from "../rank/learned/features.ts";
import { tokensOf } from "../rank/learned/words.ts";
import { generalDiagnosis, suspect } from "../rank/suspicions.ts";
import { coverageOf } from "../trace/coverage.ts";
import type { Candidate } from "./learn-weights.ts";
import { examine } from "./mutation-run.ts";
import { linesOf, type WrittenProgram, withFixes } from "./written-programs.ts";

/** Of the edits after the likeliest, one stands for several, so that all the examples fit in memory. */
const sampling = { allOfFirst: 250, oneIn: 8 };
const mostTriedOnLine = 300;

/** The program once for each of its mistakes, with the others fixed. */
export function withOneMistake(program: WrittenProgram): WrittenProgram[] {
  return program.mistakes.flatMap((mistake) => {
    const source = withFixes(
      program.source,
      program.mistakes.filter((other) => other !== mistake),
    );
    const isThereOnce = (piece: string): boolean => source.split(piece).length === 2;
    const mistakes = [{ ...mistake, also: mistake.also?.filter(isThereOnce) }];
    return mistake.fix.every(([wrong]) => isThereOnce(wrong)) ? { ...program, source, mistakes } : [];
  });
}

function essenceOf(source: string): string {
  return tokensOf(source)
    .join("")
    .replace(/[\n()]/g, "")
    .replace(/([=!]=)=/g, "$1");
}

/** The edits that write the labelled fix, or else the likeliest that passes on one of its lines. */
async function rightEdits(
  edits: Edit[],
  { source, mistakes }: WrittenProgram,
  failure: FailingCase,
): Promise<Edit[]> {
  const lines = mistakes.flatMap((mistake) => linesOf(mistake, source));
  const fixed = essenceOf(withFixes(source, mistakes));
  const near = edits.filter(({ node }) => lines.some((line) => Math.abs(line - node.line) < 4));
  const same = near.filter(({ changes }) => essenceOf(applyChanges(source, changes)) === fixed);
  if (same.length > 0) return same;
  const onLine = near.filter(({ node }) => lines.includes(node.line)).slice(0, mostTriedOnLine);
  const { repair } = await firstFix(failure, onLine, new Budget(failure.outline.syntax));
  return edits.filter(({ changes }) => changes === repair?.edit.changes);
}

/** The edits of a program with one mistake. Null if none is its fix, or if its fix needs no ranking. */
export async function exampleOf(
  program: WrittenProgram,
  exercise: Exercise,
  sandbox: Sandbox,
): Promise<Candidate[] | null> {
  const judged = await examine({ exercise, language: program.language, source: program.source }, sandbox);
  const run = leadOf(judged.runs);
  if (!run?.planned.small || run.result.verdict === "compile-error") return null;
  const outline = await outlineOf(judged.attempt, sandbox);
  const failure = await traceFailure({ ...judged, parts: generalDiagnosis }, outline, run);
  const [suspicion, coverage] = [await suspect(failure), await coverageOf(failure)];
  const edits = statedEdits(failure, suspicion, coverage);
  const right = await rightEdits(edits, program, failure);
  if (right.length === 0 || right.some(({ likely }) => likely)) return null;
  const features = featuresOf(failure, suspicion, coverage);
  return edits
    .filter(({ likely }) => !likely)
    .flatMap((edit, rank) => {
      const isRight = right.includes(edit);
      const standsFor = isRight || rank < sampling.allOfFirst ? 1 : sampling.oneIn;
      return rank % standsFor === 0
        ? { features: features(edit).flat(), cost: edit.cost ?? 0, isRight, standsFor }
        : [];
    });
}
