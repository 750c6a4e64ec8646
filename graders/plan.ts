import type { Exercise } from "../exercises/exercise.ts";
import type { Limits, RunTarget } from "../harness/sandbox/run.ts";
import { referees } from "./referees/registry.ts";
import type { Task } from "./referees/task.ts";

export interface PlannedCase {
  name: string;
  /** Small cases run even after a failure, for partial credit. */
  small: boolean;
  hidden: boolean;
  example: boolean;
  tasks: [Task, ...Task[]];
  target: RunTarget;
  limits: Limits;
  expectedBytes: number;
}

const megabyte = 1024 * 1024;
/** Ten disks and no more. */
const mostSmallLines = 1100;
/** A long line is as much work as the moves that would fill it. */
const bytesPerWork = 20;

export function limitsFor({ lines, bytes }: Task["size"]): Limits {
  return {
    work: Math.ceil(Math.max(lines, bytes / bytesPerWork)),
    memoryBytes: (lines <= mostSmallLines ? 64 : 512) * megabyte,
    // The middle term lets a small case show a detour of 3^n moves; the last leaves room for debugging lines.
    outputBytes: 64 * 1024 + Math.min(64 * bytes, 4 * megabyte) + 16 * Math.max(bytes, 24 * lines),
  };
}

export function planTasks(exercise: Exercise, tasks: [Task, ...Task[]]): PlannedCase {
  const [first] = tasks;
  const total = (measure: "lines" | "bytes"): number =>
    tasks.reduce((sum, { size }) => sum + size[measure], 0);
  return {
    name: tasks.map(({ name }) => name).join(", then "),
    small: tasks.every(({ size }) => size.lines <= mostSmallLines),
    hidden: false,
    example: false,
    tasks,
    target:
      exercise.function === null
        ? { kind: "program", stdin: first.stdin }
        : { kind: "calls", calls: tasks.map(({ args }) => args) },
    limits: limitsFor({ lines: total("lines"), bytes: total("bytes") }),
    expectedBytes: total("bytes"),
  };
}

/** The exercise's cases, smallest first. */
export function planCases(exercise: Exercise): PlannedCase[] {
  const planned = exercise.cases.map((testCase) => ({
    ...planTasks(exercise, referees[exercise.referee].tasks(exercise, testCase)),
    hidden: testCase.hidden ?? false,
    example: testCase.example ?? false,
  }));
  return planned.sort((a, b) => a.tasks[0].size.lines - b.tasks[0].size.lines);
}
