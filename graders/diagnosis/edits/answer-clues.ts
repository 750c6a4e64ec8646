import type { FailingCase } from "../failing-case.ts";

/* The failing case can show a sign or an amount that the source lacks. */

export interface AnswerClues {
  /** The punctuation in the expected text that the arguments do not have. */
  signsOfAnswer: string[];
  /** The punctuation in the arguments or the input. */
  signsOfQuestion: string[];
  /** Where the answer is one whole number: how much the program's own is short of it. */
  shortfall: number | undefined;
}

const mostSigns = 3;

function signsIn(text: string): string[] {
  return [...new Set(text.match(/[^\p{L}\d"\\]/gu))];
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function shortfallOf(expected: string, { attempt, observation, run }: FailingCase): number | undefined {
  const printed = run.evidence.diff
    .find(({ kind }) => kind === "actual")
    ?.parts.map(({ text }) => text)
    .join("");
  const given = attempt.exercise.returns === "lines" ? printed : observation.calls[0]?.value;
  const areWhole = [expected, String(given)].every((text) => /^-?\d{1,6}$/.test(text));
  return areWhole ? Number(expected) - Number(given) : undefined;
}

export function answerClues(failure: FailingCase): AnswerClues {
  const { attempt, run } = failure;
  const [task] = run.planned.tasks;
  const expected = run.planned.small ? [...task.expectedLines()].join("") : "";
  const given = task.args.filter((each) => typeof each === "string").join("");
  const lacking = signsIn(expected).filter((sign) => !given.includes(sign));
  const asked = run.planned.small ? [task.stdin, ...textsIn(task.args)].join("") : "";
  return {
    signsOfAnswer: attempt.exercise.returns === "string" ? lacking.slice(0, mostSigns) : [],
    signsOfQuestion: signsIn(asked.replace(/[\s']/g, "")).slice(0, mostSigns),
    shortfall: shortfallOf(expected, failure),
  };
}
