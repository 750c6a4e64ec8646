import type { Value } from "../../../harness/sandbox/signature.ts";
import type { AttemptWithKind } from "../../cases/kind.ts";
import { type PlannedCase, planCases, planTasks } from "../../cases/plan.ts";
import { argumentSize } from "../../model/argument-size.ts";
import type { Exercise, Json } from "../../model/exercise.ts";
import { readArguments, typesOf } from "../../model/exercise-types.ts";

/** How large a problem a call poses, for comparing it with another call of the same function. */
export function problemSize(args: Value[]): number {
  return args.reduce<number>((sum, each) => sum + Math.abs(argumentSize(each) || 0), 0);
}

function leavesOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value.flatMap(leavesOf) : [value ?? null];
}

/** The solution may pass itself a bare item for a nested list, or a grid with marks of its own. No case does. */
function usualArguments({ cases }: Exercise): (value: Json, index: number) => boolean {
  const given = (cases[0]?.args ?? []).map((_, index) => cases.map(({ args }) => args?.[index]));
  const items = given.map((values) => new Set(values.flatMap(leavesOf)));
  return (value, index) =>
    Array.isArray(value)
      ? leavesOf(value).every((item) => typeof item === "object" || items[index]?.has(item))
      : !given[index]?.every(Array.isArray);
}

/**
 * The calls that the exercise's solution made, as further cases, smallest first. A call that is smaller in some
 * argument than every case, or unlike them all, is left out, because a right program need not handle it.
 */
export function knownCalls(attempt: AttemptWithKind, most: number): PlannedCase[] {
  const { exercise, kind } = attempt;
  const valuesOf = (args: Json[]): Value[] => readArguments(typesOf(exercise), args);
  const asked = exercise.cases.flatMap(({ args }) => (args ? [valuesOf(args).map(argumentSize)] : []));
  const isInRange = (value: Value, index: number): boolean =>
    !(argumentSize(value) < Math.min(...asked.map((sizes) => sizes[index] ?? 0)));
  const isUsual = usualArguments(exercise);
  const inRange = exercise.oracle
    .filter(({ args }) => args.every(isUsual))
    .map((known) => ({ known, values: valuesOf(known.args) }))
    .filter(({ values }) => values.every(isInRange))
    .sort((a, b) => problemSize(a.values) - problemSize(b.values));
  // The smallest tell mistakes apart, and a few larger ones catch an edit that passes by luck.
  const smallest = inRange.splice(0, Math.ceil(most / 2));
  const stride = Math.ceil(inRange.length / Math.floor(most / 2));
  return [...smallest, ...inRange.filter((_, index) => index % stride === 0)].flatMap(({ known }) => {
    const task = kind.knownTask?.(exercise, known);
    return task ? planTasks(attempt, [task]) : [];
  });
}

/** The exercise's similar answers as cases. They may reject a fix, but the task may not allow them, so none is shown. */
export function similarCases(attempt: AttemptWithKind): PlannedCase[] {
  const { exercise } = attempt;
  const cases = ((!exercise.checker && exercise.similar) || []).map(({ args, input, ...ending }) => ({
    ...(args ? { args } : { input }),
    expected: { ...ending, work: 0 },
  }));
  return planCases({ ...attempt, exercise: { ...exercise, cases } });
}
