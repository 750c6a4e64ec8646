import type { Exercise } from "../../exercises/exercise.ts";
import { InputError } from "../../exercises/input-error.ts";
import { referees } from "../referees/registry.ts";
import type { Task } from "../referees/task.ts";
import { type AssignmentChoice, loadAssignment } from "./load.ts";

/** The exercise and the task that `solve` and `judge` are asked about. `readInput` serves a program. */
export async function loadTask(
  id: string,
  words: string[],
  choice: AssignmentChoice,
  readInput: (() => Promise<string>) | undefined,
): Promise<{ exercise: Exercise; task: Task }> {
  const [exercise] = (await loadAssignment({ ...choice, exercise: id })).exercises as [Exercise];
  const needsInput = exercise.function === null && words.length === 0;
  if (needsInput && !readInput) throw new InputError(`${id} is a program. Name its input with --input FILE.`);
  const stdin = needsInput && readInput ? await readInput() : "";
  return { exercise, task: referees[exercise.referee].taskFor(exercise, words, stdin) };
}
