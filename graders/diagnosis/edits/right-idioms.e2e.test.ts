import { expect, test } from "vitest";
import { leadOf } from "../../judging/verdict.ts";
import { requireLanguage } from "../../source/read-attempt.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { ownExercise } from "../../testing/own-exercise.ts";
import { lostChange } from "../detect/lost-change.ts";
import { traceFailure } from "../failing-case.ts";
import { generalDiagnosis } from "../rank/suspicions.ts";
import { examine } from "../testing/mutation-run.ts";
import { sandbox } from "../testing/programs.ts";
import { allEdits } from "./all-edits.ts";

const exercise = await ownExercise(
  "referee: value\nfunction: f\nparameters: [{ name: n }]\nreturns: int\nsearchRoom: false\ncases: [{ args: [2] }]\n",
  "right.py",
  "def f(n):\n    return 100 if n == 0 else f(n - 1)\n",
);

// Each gives a wrong answer, but nothing in its code is wrong by itself.
test.each([
  [
    "joined-key.js",
    "function f(n) {\n const s = new Set();\n s.add([n, 1].join());\n return +s.has([n, 1].join());\n}",
  ],
  ["nested-for-each.js", "function f(n) {\n [[n]].forEach((row) => row.forEach((x) => n++));\n return n;\n}"],
  [
    "read-in-callback.js",
    "function f(n) {\n let r = 0;\n if (n) {\n  const r = 2;\n  return [1].map((x) => x * r)[0];\n }\n return r;\n}",
  ],
  ["changed-without-braces.js", "function f(n) {\n if (n < 0) n = -n;\n return n;\n}"],
  ["read-by-closure.js", "function f(n) {\n const g = () => n;\n n = n + 1;\n return g();\n}"],
  ["read-as-shorthand.js", "function f(n) {\n n = n + 1;\n return { n }.n;\n}"],
  [
    "set-changed-in-place.py",
    "def g(s):\n    s |= {1}\ndef f(n):\n    s = set()\n    g(s)\n    return len(s)\n",
  ],
  [
    "tried-conversion.py",
    "def f(n):\n    try:\n        int(n)\n    except ValueError:\n        return 0\n    return 1\n",
  ],
  [
    "and-or.py",
    "def f(n):\n    seen = {}\n    if n in seen and seen[n] or 0:\n        return 1\n    return 2\n",
  ],
  ["odd-power.py", "def f(n):\n    return -1 ** (2 * n + 1)\n"],
  ["first-place.c", "int f(int n) {\n int seen[9] = {-1};\n return seen[0] + n;\n}"],
  ["own-list.py", "def f(n):\n    r = []\n    r.append(n)\n    return 1\nr = f(3)\n"],
  [
    "read-by-inner-function.py",
    "count = 5\ndef f(n):\n    count = 0\n    def g():\n        return count\n    return g()\n",
  ],
  [
    "builder.java",
    'class A {\n static int f(int n) {\n  StringBuilder s = new StringBuilder("ab");\n  s.replace(0, 1, "");\n  return s.length();\n }\n}',
  ],
])("%s has no code that is called wrong for certain", async (file, source) => {
  const attempt = { exercise, language: requireLanguage(file), source };
  const judged = { ...(await examine(attempt, sandbox)), parts: generalDiagnosis };
  const failure = await traceFailure(judged, await outlineOf(attempt, sandbox), leadOf(judged.runs));
  expect(failure.run.result.verdict).toBe("wrong-answer");
  expect(allEdits(failure).flatMap(({ certain, cause }) => (certain ? [cause] : []))).toEqual([]);
  expect(lostChange(failure)).toBeNull();
});
