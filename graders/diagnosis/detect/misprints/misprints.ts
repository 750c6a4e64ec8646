import type { FailingCase } from "../../failing-case.ts";
import { align } from "../../trace/alignment.ts";
import { printedText } from "../../trace/printed-text.ts";
import type { Proof } from "../support/proof.ts";
import { gluedValues } from "./glued-values.ts";
import type { Misprint } from "./misprint.ts";
import { numberFormats } from "./number-formats.ts";
import { strayPrints } from "./stray-prints.ts";
import { wholeList } from "./whole-list.ts";
import { wrongLiterals } from "./wrong-literals.ts";

function find(failure: FailingCase): Misprint[] {
  const { attempt, analysis, outline, run, runs } = failure;
  const { exercise } = attempt;
  const task = run.planned.tasks[run.evidence.callIndex];
  const printsAnswer = exercise.function === null || exercise.returns === "lines";
  const printed = printsAnswer && !analysis.byRules && run.planned.small ? printedText(failure) : null;
  if (!printed || !task) return [];
  const tasks = [run, ...runs].filter((each) => each?.planned.small).flatMap(({ planned }) => planned.tasks);
  const answers = {
    due: [...task.expectedLines()].join("\n"),
    all: tasks.map((each) => [...each.expectedLines()].join("\n")),
  };
  const { strays, left } = strayPrints(printed, answers, outline);
  // Neither of these can be compared with the expected text piece by piece.
  const whole = [...wholeList(left, answers, outline), ...gluedValues(left, answers)];
  // A run that was cut short has not printed all that it would have.
  const pairs =
    whole.length === 0 && run.report.outcome.kind === "finished" && align(left, answers.due)?.pairs;
  if (!pairs) return [...strays, ...whole];
  return [
    ...strays,
    ...wrongLiterals(pairs, answers, outline, exercise.text === "exact"),
    ...(exercise.tolerance === null ? numberFormats(pairs, answers) : []),
  ];
}

const found = new WeakMap<FailingCase, Misprint[]>();

/** What is wrong with the text of the printing statements, whatever is wrong with the values too. */
export function misprints(failure: FailingCase): Misprint[] {
  const all = found.get(failure) ?? find(failure);
  found.set(failure, all);
  return all;
}

export function certainMisprint(failure: FailingCase): Proof | null {
  const misprint = misprints(failure).find(({ strength }) => strength === "certain");
  return misprint ? { cause: misprint.cause, line: misprint.statement.line } : null;
}
