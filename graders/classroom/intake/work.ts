import type { Exercise } from "../../../exercises/exercise.ts";
import { groupBy } from "../../group-by.ts";
import { counted, listed } from "../../referees/move-messages.ts";
import type { Identity } from "../student.ts";
import type { ClassFile } from "./class-file.ts";

/** What one student handed in, under the paths that the student gave it. */
export interface Work {
  identity: Identity;
  files: ClassFile[];
  remarks: string[];
  /** Why it cannot be graded, whatever its files hold. */
  problem?: string;
}

export interface Sorted {
  works: Work[];
  /** The files whose names the layout does not explain. */
  rest: ClassFile[];
}

/** One way of arranging a class's files. */
export type Layout = (files: ClassFile[], exercises: Exercise[]) => Sorted | Promise<Sorted>;

/** One file, as its name in an LMS's download describes it. */
export interface Upload {
  identity: Identity;
  /** `time` is NaN for a date that could not be read. */
  attempt?: { label: string; time: number };
  file: ClassFile;
}

function latestAttempt(uploads: [Upload, ...Upload[]]): Work {
  const attempts = [...groupBy(uploads, ({ attempt }) => attempt?.label ?? "").values()];
  const timeOf = ([{ attempt }]: [Upload, ...Upload[]]): number => attempt?.time ?? 0;
  const [latest = uploads, previous] = attempts.sort((a, b) => timeOf(b) - timeOf(a));
  const work: Work = { identity: latest[0].identity, files: latest.map(({ file }) => file), remarks: [] };
  if (!previous) return work;
  const labels = attempts.map(([{ attempt }]) => attempt?.label ?? "");
  if (attempts.map(timeOf).some(Number.isNaN) || timeOf(latest) === timeOf(previous)) {
    return { ...work, problem: `It is not clear which attempt is the latest: ${listed(labels)}.` };
  }
  return { ...work, remarks: [`The latest of ${counted(attempts.length, "attempt")} counts: ${labels[0]}.`] };
}

/** Sorts files by student. Of each student's attempts, only the latest is kept. */
export function sortUploads(files: ClassFile[], parse: (file: ClassFile) => Upload[]): Sorted {
  const parsed = files.map(parse);
  const byStudent = groupBy(parsed.flat(), ({ identity }) => identity.id);
  return {
    works: [...byStudent.values()].map(latestAttempt),
    rest: files.filter((_, index) => parsed[index]?.length === 0),
  };
}
