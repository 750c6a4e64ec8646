import { expect, test } from "vitest";
import { sandbox } from "../diagnosis/testing/programs.ts";
import { coreExercise } from "../testing/exercises.ts";
import { runSolution } from "./run-solution.ts";

const source = `#include <stdio.h>
  int main() { long n; scanf("%ld", &n); printf("%ld", n * n); }`;

const squareOf = (input: string) => {
  const exercise = coreExercise("hanoi", { referee: "lines", function: null, cases: [{ input }] });
  return runSolution({ exercise, language: "c", source, answerBytes: 1000 }, sandbox);
};

test("a solution may use long, but an answer that overflows it is never expected of students", async () => {
  expect(await squareOf("100")).toMatchObject({ expected: { cases: [{ answer: ["10000"] }] } });
  expect(await squareOf("100000")).toEqual({ problem: expect.stringContaining("Use long long") });
});
