import { JudgedOutput } from "../referees/judged-output.ts";
import type { Task } from "../referees/task.ts";

/** The referee's ruling on some printed text, which arrives in chunks of the given size. */
export function ruleOn(task: Task, printed: string | string[], chunkSize = 1 << 16) {
  const output = new JudgedOutput(() => task.createReferee());
  const bytes = new TextEncoder().encode(Array.isArray(printed) ? `${printed.join("\n")}\n` : printed);
  for (let at = 0; at < bytes.length; at += chunkSize) output.stdout(bytes.subarray(at, at + chunkSize));
  return { ...output.ruling(0), debug: output.debug };
}
