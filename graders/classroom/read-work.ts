import type { Assignment, Exercise } from "../../exercises/exercise.ts";
import { InputError } from "../../exercises/input-error.ts";
import { readAttempt } from "../grade.ts";
import type { Attempt } from "../jobs.ts";
import type { ExerciseResult } from "../result.ts";
import { notGraded } from "../score.ts";
import { abridged, chooseFile, isProgram } from "../source/choose-file.ts";
import { maxSourceBytes } from "../source/source-text.ts";
import { hashOf } from "./hash.ts";
import { type ClassFile, readWithin } from "./intake/class-file.ts";
import { type OpenedFiles, openZips } from "./intake/nested-zips.ts";
import type { Work } from "./intake/work.ts";
import type { StudentSource } from "./student.ts";

export type Answer = { attempt: Attempt; source: StudentSource } | { unread: ExerciseResult };

export interface ReadWork {
  /** One for each exercise. */
  answers: Answer[];
  remarks: string[];
  hasOtherCode?: true;
}

async function readAnswer(
  exercise: Exercise,
  { files, faults }: OpenedFiles,
  { exercises, languages }: Assignment,
): Promise<Answer> {
  const choice = chooseFile(
    exercise,
    files.map(({ path }) => path),
    exercises,
  );
  // The real answer may be in whatever could not be opened.
  if (faults.length > 0 && !("path" in choice && choice.byName)) {
    return { unread: notGraded(exercise, faults.slice(0, 3).join(" ")) };
  }
  if ("reason" in choice) return { unread: notGraded(exercise, choice.reason) };
  const file = files.find(({ path }) => path === choice.path) as ClassFile;
  try {
    const bytes = await readWithin(file, maxSourceBytes);
    const attempt = readAttempt(exercise, { name: file.path, bytes }, languages);
    return { attempt, source: { file: file.path, sha256: hashOf(bytes), text: attempt.source } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { unread: notGraded(exercise, error.message, { file: file.path }) };
  }
}

/** Finds and reads a student's answer to each exercise. `only` is the instructor's choice among the files. */
export async function readWork(work: Work, assignment: Assignment, only?: string[]): Promise<ReadWork> {
  const refuse = (reason: string): ReadWork => ({
    answers: assignment.exercises.map((exercise) => ({ unread: notGraded(exercise, reason) })),
    remarks: work.remarks,
  });
  if (work.problem) return refuse(work.problem);
  const all = await openZips(work.files);
  const absent = only?.find((wanted) => !all.files.some(({ path }) => path === wanted));
  if (absent) return refuse(`An override names ${absent}, which was not handed in.`);
  const opened = only ? { files: all.files.filter(({ path }) => only.includes(path)), faults: [] } : all;

  const answers: Answer[] = [];
  for (const exercise of assignment.exercises) answers.push(await readAnswer(exercise, opened, assignment));
  const used = answers.flatMap((answer) => ("source" in answer ? [answer.source.file] : []));
  if (used.length === 0) return { answers, remarks: work.remarks };
  const unused = all.files.map(({ path }) => path).filter((path) => isProgram(path) && !used.includes(path));
  const leftOut = unused.length > 0 ? [`Also handed in, and not graded: ${abridged(unused)}.`] : [];
  const others = [...all.faults.slice(0, 3), ...leftOut];
  return {
    answers,
    remarks: [...work.remarks, ...others],
    ...(others.length > 0 && !only && { hasOtherCode: true }),
  };
}
