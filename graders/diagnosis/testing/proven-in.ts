import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { leadOf } from "../../judging/verdict.ts";
import { requireLanguage } from "../../source/read-attempt.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { ownExercise } from "../../testing/own-exercise.ts";
import { conclude } from "../confirm/conclude.ts";
import { traceFailure } from "../failing-case.ts";
import { prove } from "../rank/proofs.ts";
import { generalDiagnosis, suspect } from "../rank/suspicions.ts";
import { findingKindOf, wordsFor } from "../wording/catalogue.ts";
import { examine } from "./mutation-run.ts";
import { sandbox } from "./programs.ts";

interface Task {
  /** Absent for a whole program, whose cases are its inputs. */
  parameters?: Record<string, string>;
  returns?: string;
  cases: unknown[];
  solution: string;
  callBudget?: number;
}

type WrongProgram = [file: string, source: string, kindAndLine: string, words: string];

/** Checks what the evidence alone says of each wrong program. No edit is tried, so a wider search changes nothing. */
export function provenIn(title: string, task: Task, programs: WrongProgram[]): void {
  describe(title, async () => {
    const { parameters, cases, solution, ...rest } = task;
    const settings = parameters
      ? {
          referee: "value",
          function: "f",
          parameters: Object.entries(parameters).map(([name, type]) => ({ name, type })),
          cases: cases.map((args) => ({ args })),
        }
      : { referee: "lines", function: null, recursion: "optional", cases: cases.map((input) => ({ input })) };
    const yaml = stringify({ ...settings, ...rest, searchRoom: false });
    const exercise = await ownExercise(yaml, "right.py", solution);

    test.each(programs)("%s", async (file, source, place, words) => {
      const attempt = { exercise, language: requireLanguage(file), source };
      const judged = { ...(await examine(attempt, sandbox)), parts: generalDiagnosis };
      const run = leadOf(judged.runs);
      if (!run) throw new Error(`${file} passes every case.`);
      const failure = await traceFailure(judged, await outlineOf(attempt, sandbox), run);
      const found = conclude(failure, await suspect(failure), null) ?? (await prove(failure));
      expect(found ? `${findingKindOf(found.cause)} ${found.line}` : "unexplained null").toBe(place);
      if (found) expect(wordsFor(found.cause, found.line).message).toContain(words);
    });
  });
}
