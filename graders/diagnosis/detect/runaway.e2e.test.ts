import { expect, test } from "vitest";
import { leadOf } from "../../judging/verdict.ts";
import { requireLanguage } from "../../source/read-attempt.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { ownExercise } from "../../testing/own-exercise.ts";
import { traceFailure } from "../failing-case.ts";
import { generalDiagnosis } from "../rank/suspicions.ts";
import { examine } from "../testing/mutation-run.ts";
import { sandbox } from "../testing/programs.ts";
import { runaway } from "./runaway.ts";

const exercise = await ownExercise(
  "referee: value\nfunction: f\nparameters: [{ name: n }]\nreturns: int\nsearchRoom: false\ncases: [{ args: [5] }]\n",
  "right.py",
  "def f(n):\n    return 0 if n == 0 else 1 + f(n - 1)\n",
);

async function suspicionOf(file, source) {
  const attempt = { exercise, language: requireLanguage(file), source };
  const judged = { ...(await examine(attempt, sandbox)), parts: generalDiagnosis };
  return runaway(await traceFailure(judged, await outlineOf(attempt, sandbox), leadOf(judged.runs)));
}

test("an `if` in a loop is no base case", async () => {
  const source =
    "def f(n):\n    for i in range(n):\n        if i > 2:\n            n += 0\n    return f(n - 1)\n";
  expect(await suspicionOf("a.py", source)).toMatchObject({ cause: { topic: "noBaseCase" }, sure: true });
});

test.each([
  ["arrow.js", "const f = (n) => (n === 0 ? 0 : 1 + f(n + 1));\n"],
  ["arrow-bare.js", "const f = (n) => n === 0 ? 0 : f(n + 1);\n"],
  ["lambda.py", "f = lambda n: 0 if n == 0 else f(n + 1)\n"],
])("%s has a base case, and moves away from it", async (file, source) => {
  expect((await suspicionOf(file, source)).cause.topic).toBe("grows");
});

test("a step that jumps over the base case is not said to move away from it", async () => {
  const source = "def f(n, i=0):\n    if i == n:\n        return 0\n    return 1 + f(n, i + 2)\n";
  expect((await suspicionOf("a.py", source)).cause.topic).toBe("wrongBaseTest");
});
