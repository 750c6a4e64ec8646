import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { diffArrays } from "diff";
import { parse, stringify } from "yaml";
import type { LanguageId } from "../../../harness/languages/registry.ts";
import { loadExercise } from "../../library/load.ts";
import type { Exercise } from "../../model/exercise.ts";
import type { Finding } from "../../model/finding.ts";

export const writtenFolders = {
  development: "graders/diagnosis/fixtures/written/development",
  unseen: "graders/diagnosis/fixtures/written/unseen",
};

export interface Mistake {
  note: string;
  /** Each wrong piece of the source, with what belongs there. */
  fix: [wrong: string, right: string][];
  /** A piece of each other line where the same mistake can be fixed as naturally. */
  also?: string[];
  /** For code that is left out: the kind of finding that says so. */
  missing?: string;
}

export interface WrittenProgram {
  language: LanguageId;
  source: string;
  mistakes: Mistake[];
}

/** One file of `fixtures/written/`: an exercise, and wrong programs for it. */
export interface WrittenExercise {
  exercise: Record<string, unknown>;
  solution: { file: string; source: string };
  programs: WrittenProgram[];
}

export interface Score {
  /** How many of the program's mistakes a finding points to. */
  found: number;
  /** A finding blames a line that belongs to no mistake. */
  innocent: boolean;
}

export function readWritten(path: string): WrittenExercise {
  return parse(readFileSync(path, "utf8"));
}

/** Writes the exercise out as an author would, below the scratch folder, and loads it. */
export function loadWritten(path: string, scratch: string): Promise<Exercise> {
  const { exercise, solution } = readWritten(path);
  const folder = join(scratch, basename(path, ".yaml"));
  mkdirSync(join(folder, "solutions"), { recursive: true });
  writeFileSync(join(folder, "exercise.yaml"), stringify({ version: 1, ...exercise, searchRoom: false }));
  writeFileSync(join(folder, "statement.md"), "Write it.");
  writeFileSync(join(folder, "solutions", solution.file), solution.source);
  return loadExercise(folder);
}

function placeOf(piece: string, source: string): number {
  const place = source.indexOf(piece);
  if (place < 0 || place !== source.lastIndexOf(piece))
    throw new Error(`${JSON.stringify(piece)} must be in the source exactly once.`);
  return place;
}

export function withFixes(source: string, mistakes: Mistake[]): string {
  return mistakes
    .flatMap(({ fix }) => fix.map(([wrong, right]) => ({ at: placeOf(wrong, source), wrong, right })))
    .sort((a, b) => b.at - a.at)
    .reduce(
      (text, { at, wrong, right }) => text.slice(0, at) + right + text.slice(at + wrong.length),
      source,
    );
}

/** The lines that the fix changes. Where it only adds lines, these are the two that it goes between. */
export function linesOf(mistake: Mistake, source: string): number[] {
  const lines = (mistake.also ?? []).map(
    (piece) => source.slice(0, placeOf(piece, source)).split("\n").length,
  );
  const parts = diffArrays(source.split("\n"), withFixes(source, [mistake]).split("\n"));
  let next = 1;
  for (const [index, { added, removed, value }] of parts.entries()) {
    if (removed) lines.push(...value.map((_, offset) => next + offset));
    if (added && !parts[index - 1]?.removed) lines.push(next - 1, next);
    if (!added) next += value.length;
  }
  return lines;
}

export function scoreOf(
  { source, mistakes }: WrittenProgram,
  findings: Pick<Finding, "kind" | "line">[],
): Score {
  const pointsTo = ({ kind, line }: (typeof findings)[number], mistake: Mistake): boolean =>
    kind === mistake.missing || (line !== null && linesOf(mistake, source).includes(line));
  return {
    found: mistakes.filter((mistake) => findings.some((finding) => pointsTo(finding, mistake))).length,
    innocent: findings.some(
      (finding) => finding.line !== null && !mistakes.some((mistake) => pointsTo(finding, mistake)),
    ),
  };
}
