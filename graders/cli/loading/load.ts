import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Assignment, Exercise, Parameter } from "../../../exercises/exercise.ts";
import { InputError } from "../../../exercises/input-error.ts";
import { assignmentOf, readAssignment } from "../../../exercises/read-assignment.ts";
import { readExercise } from "../../../exercises/read-exercise.ts";
import { overridesSchema } from "../../../exercises/schema.ts";
import { override, roleOf, settingProblems } from "../../../exercises/settings.ts";
import { diskFolder, kindOf } from "../disk.ts";
import { kitPaths } from "../kit.ts";
import { completeDrafts, type Draft } from "./expected.ts";

export const assignmentFileName = "towers.yaml";

/** The command line's three overrides. */
export interface Overrides {
  function?: string;
  /** Parameter names or roles, separated by commas. */
  order?: string;
  template?: string;
}

export interface AssignmentChoice extends Overrides {
  /** A built-in id or a folder. With `assignment`, the id of one of its exercises. */
  exercise?: string;
  /** The path of a `towers.yaml`. */
  assignment?: string;
}

function isExerciseFolder(path: string): boolean {
  return kindOf(join(path, "exercise.yaml")) === "file";
}

export function builtInIds(): string[] {
  return readdirSync(kitPaths.exercises).filter((name) => isExerciseFolder(join(kitPaths.exercises, name)));
}

/** A bare built-in id wins over a folder of that name, which a student could have made. */
function findExerciseFolder(reference: string, base = "."): string | null {
  if (builtInIds().includes(reference)) return join(kitPaths.exercises, reference);
  const path = diskFolder(base).describe(reference);
  return isExerciseFolder(path) ? path : null;
}

export function exerciseFolder(reference: string): string {
  const folder = findExerciseFolder(reference);
  if (folder) return folder;
  throw new InputError(
    `There is no exercise "${reference}": it is not in \`towers list\`, and is no folder with an exercise.yaml.`,
  );
}

function draftOf(folder: string): Draft {
  const base = readExercise(diskFolder(folder));
  return { exercise: base, base, folder };
}

/** A built-in exercise by its id, or any exercise by its folder. */
export async function loadExercise(reference: string, overrides: Overrides = {}): Promise<Exercise> {
  const [exercise] = (await loadAssignment({ ...overrides, exercise: reference, assignment: undefined }))
    .exercises;
  return exercise as Exercise;
}

/** Every built-in exercise, in teaching order, without its expected results. */
export function draftCourse(): Draft[] {
  const drafts = builtInIds().map((id) => draftOf(join(kitPaths.exercises, id)));
  return drafts.sort((a, b) => a.base.position - b.base.position);
}

/** Every built-in exercise, in teaching order. */
export async function loadCourse(): Promise<Assignment> {
  return assignmentOf(await completeDrafts(draftCourse()), {
    id: "course",
    title: "Recursion, from a countdown to the Towers of Hanoi",
  });
}

/** As `loadAssignment`, but it runs no solution, so the exercises lack their expected results. */
export async function draftAssignment(
  choice: AssignmentChoice,
): Promise<{ assignment: Assignment; drafts: Draft[] }> {
  if (choice.assignment === undefined) {
    const draft = draftOf(exerciseFolder(choice.exercise ?? "hanoi"));
    const exercise = applyOverrides(draft.base, choice);
    return { assignment: assignmentOf([exercise]), drafts: [{ ...draft, exercise }] };
  }
  const path =
    kindOf(choice.assignment) === "folder" ? join(choice.assignment, assignmentFileName) : choice.assignment;
  const found: Draft[] = [];
  const assignment = await readAssignment(diskFolder(dirname(path)), basename(path), async (reference) => {
    const folder = findExerciseFolder(reference, dirname(path));
    if (folder === null) return null;
    const draft = draftOf(folder);
    found.push(draft);
    return draft.base;
  });
  const wanted = choice.exercise && basename(resolve(choice.exercise));
  const drafts = assignment.exercises.flatMap((exercise, index) =>
    !wanted || exercise.id === wanted
      ? { ...(found[index] as Draft), exercise: applyOverrides(exercise, choice) }
      : [],
  );
  if (drafts.length === 0) {
    throw new InputError(
      `${path} has no exercise "${wanted}"; it has ${assignment.exercises.map(({ id }) => id).join(", ")}.`,
    );
  }
  return { assignment: { ...assignment, exercises: drafts.map(({ exercise }) => exercise) }, drafts };
}

/** The assignment file if one is named; otherwise an assignment of the one exercise, by default `hanoi`. */
export async function loadAssignment(choice: AssignmentChoice = {}): Promise<Assignment> {
  const { assignment, drafts } = await draftAssignment(choice);
  return { ...assignment, exercises: await completeDrafts(drafts) };
}

function reorder({ parameters, referee }: Exercise, order: string): Parameter[] {
  const words = order.split(",").map((word) => word.trim());
  const chosen = words.flatMap(
    (word) => parameters.find((each) => each.name === word || roleOf(each) === word) ?? [],
  );
  const complete = referee === "moves" || chosen.length === parameters.length;
  if (chosen.length === words.length && complete) return chosen;
  throw new InputError(
    `--order must list the parameters ${parameters.map(({ name }) => name).join(",")} in some order, not "${order}".`,
  );
}

function applyOverrides(exercise: Exercise, { function: name, order, template }: Overrides): Exercise {
  if (exercise.function === null && (name ?? order) !== undefined) {
    throw new InputError(`${exercise.id} is a whole program, so --function and --order do not apply to it.`);
  }
  if (template !== undefined && exercise.referee !== "moves") {
    throw new InputError(`${exercise.id} prints no moves, so --template does not apply to it.`);
  }
  const parameters = order === undefined ? undefined : reorder(exercise, order);
  const given = Object.entries({ function: name, parameters, template }).filter(
    ([, value]) => value !== undefined,
  );
  if (given.length === 0) return exercise;
  const parsed = overridesSchema.safeParse(Object.fromEntries(given));
  const changed = override(exercise, parsed.data ?? {});
  const [problem] = parsed.error?.issues ?? settingProblems(changed);
  if (problem)
    throw new InputError(`--${String(problem.path[0]).replace("parameters", "order")} ${problem.message}.`);
  return changed;
}
