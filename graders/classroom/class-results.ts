import * as z from "zod";
import type { Assignment, Exercise } from "../../exercises/exercise.ts";
import { InputError } from "../../exercises/input-error.ts";
import { hashOfData } from "./hash.ts";
import type { Unmatched } from "./intake/intake.ts";
import type { Override } from "./overrides.ts";
import type { Shard } from "./shard.ts";
import type { LayoutId, StudentResult } from "./student.ts";

/** All of results.json but its students. Nothing in it depends on when or where the class was graded. */
export interface ClassInfo {
  schema: 1;
  kitVersion: string;
  assignment: {
    id: string;
    title: string;
    hash: string;
    exercises: Pick<Exercise, "id" | "title" | "points">[];
  };
  layout: LayoutId;
  /** Of the ids of all who handed in work, in any shard. */
  rosterHash: string;
  /** A shard's students have no override applied yet. */
  shard: Shard | null;
  unmatched: Unmatched[];
  overrides: Override[];
}

export interface ClassResults extends ClassInfo {
  students: StudentResult[];
}

export function describeAssignment(assignment: Assignment): ClassInfo["assignment"] {
  const exercises = assignment.exercises.map(({ id, title, points }) => ({ id, title, points }));
  return { id: assignment.id, title: assignment.title, hash: hashOfData(assignment), exercises };
}

/** One student a line, so that it is written in constant memory and can be compared with `diff`. */
export function* resultsJson(info: ClassInfo, students: Iterable<StudentResult>): Generator<string, void> {
  yield `${JSON.stringify(info).slice(0, -1)},"students":[`;
  let separator = "\n";
  for (const student of students) {
    yield separator + JSON.stringify(student);
    separator = ",\n";
  }
  yield "\n]}\n";
}

const scored = { verdict: z.string(), score: z.number().nullable(), maxScore: z.number() };

/** Enough to tell a results file from any other JSON, and to compare and merge it. */
const resultsSchema = z.object({
  kitVersion: z.string(),
  assignment: z.object({
    hash: z.string(),
    title: z.string(),
    exercises: z.array(z.object({ id: z.string() })),
  }),
  rosterHash: z.string(),
  shard: z.object({ index: z.int(), count: z.int() }).nullable(),
  unmatched: z.array(z.object({ path: z.string(), reason: z.string() })),
  overrides: z.array(z.object({ student: z.string(), reason: z.string() })),
  students: z.array(
    z.object({
      ...scored,
      id: z.string(),
      name: z.string(),
      remarks: z.array(z.string()),
      sources: z.array(z.object({ file: z.string(), sha256: z.string(), text: z.string() })),
      results: z.array(z.object({ ...scored, cases: z.array(z.object()), points: z.array(z.object()) })),
    }),
  ),
});

export function parseResults(name: string, text: string): ClassResults {
  let data: ClassResults | null = null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(`${name} is not valid JSON. It may have been cut short.`);
  }
  if (Number(data?.schema) > 1) throw new InputError(`${name} was written by a newer Towers.`);
  if (data?.schema === 1 && resultsSchema.safeParse(data).success) return data;
  throw new InputError(`${name} does not hold the results of towers grade.`);
}
