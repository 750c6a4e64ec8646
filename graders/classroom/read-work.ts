import type { Assignment, Exercise } from "../../exercises/exercise.ts";
import { InputError } from "../../exercises/input-error.ts";
import { readAttempt } from "../grade.ts";
import type { Attempt } from "../jobs.ts";
import type { ExerciseResult } from "../result.ts";
import { notGraded } from "../score.ts";
import {
  abridged,
  chooseFile,
  type FileChoice,
  isProgram,
  type StudentFiles,
} from "../source/choose-file.ts";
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

/** A student with a thousand broken zips needs no thousand sentences. */
const faultsToName = 3;

function fileAt({ files }: OpenedFiles, wanted: string): ClassFile {
  return files.find(({ path }) => path === wanted) as ClassFile;
}

async function readAnswer(
  exercise: Exercise,
  choice: FileChoice,
  opened: OpenedFiles,
  { languages }: Assignment,
): Promise<Answer> {
  // The real answer may be in whatever could not be opened.
  if (opened.faults.length > 0 && ("reason" in choice || choice.isLastResort)) {
    return { unread: notGraded(exercise, opened.faults.slice(0, faultsToName).join(" ")) };
  }
  if ("reason" in choice) return { unread: notGraded(exercise, choice.reason) };
  const { path } = choice;
  try {
    const bytes = await readWithin(fileAt(opened, path), maxSourceBytes);
    const attempt = readAttempt(exercise, { name: path, bytes }, languages);
    return { attempt, source: { file: path, sha256: hashOf(bytes), text: attempt.source } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { unread: notGraded(exercise, error.message, { file: path }) };
  }
}

function otherCodeRemarks({ files, faults }: OpenedFiles, accountedFor: string[]): string[] {
  const unused = files
    .map(({ path }) => path)
    .filter((path) => isProgram(path) && !accountedFor.includes(path));
  const leftOut = unused.length > 0 ? [`Also handed in, and not graded: ${abridged(unused)}.`] : [];
  return [...faults.slice(0, faultsToName), ...leftOut];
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
  const files: StudentFiles = {
    paths: opened.files.map(({ path }) => path),
    read: (path) => readWithin(fileAt(opened, path), maxSourceBytes),
  };

  const answers: Answer[] = [];
  const unstarted: string[] = [];
  for (const exercise of assignment.exercises) {
    const choice = await chooseFile(exercise, files, assignment.exercises);
    answers.push(await readAnswer(exercise, choice, opened, assignment));
    unstarted.push(...choice.unstarted);
  }
  const used = answers.flatMap((answer) => ("source" in answer ? [answer.source.file] : []));
  const others = used.length > 0 ? otherCodeRemarks(all, [...used, ...unstarted]) : [];
  return {
    answers,
    remarks: [...work.remarks, ...others],
    ...(others.length > 0 && !only && { hasOtherCode: true }),
  };
}
