import { expect, test } from "vitest";
import { ownExercise } from "../../testing/own-exercise.ts";
import { explain } from "../diagnose.ts";
import { examine } from "../testing/mutation-run.ts";
import { sandbox } from "../testing/programs.ts";

const settings = `referee: value
function: f
parameters: [{ name: n, type: int }]
returns: int
cases: [{ args: [1] }, { args: [4] }, { args: [7] }, { args: [16] }]`;

/** It must count 1, 4, 7 and so on up to n. Counting the multiples of 3 from 0 would pass these cases too. */
const source = `function f(n) {
  return count(n, 1);
}
function count(n, k) {
  if (k > n) return 0;
  if (k % 3 === 0) return 1 + count(n, k + 1);
  return count(n, k + 1);
}
`;

test("the answers to similar questions rule out an edit that passes the cases by luck", async () => {
  const exercise = await ownExercise(settings, "right.py", "def f(n):\n    return (n + 2) // 3\n");
  const fixedBy = async (similar) => {
    const judged = await examine(
      { exercise: { ...exercise, similar }, language: "javascript", source },
      sandbox,
    );
    return (await explain(judged)).fixedSource;
  };
  const isRight = (fixed) =>
    [2, 3, 6, 8].every((n) => new Function(`${fixed} return f(${n});`)() === Math.ceil(n / 3));
  expect(isRight(await fixedBy(undefined))).toBe(false);
  expect(isRight(await fixedBy(exercise.similar))).toBe(true);
});
