import { expect, test } from "vitest";
import { WeightLearner } from "./learn-weights.ts";

const candidate = (features, isRight, cost = 3) => ({ features, isRight, cost, standsFor: 1 });

function learnedFrom(count, exampleAt) {
  const learner = new WeightLearner();
  for (let index = 0; index < count; index++) learner.add(exampleAt(index));
  return learner.learn();
}

test("a feature of right edits lowers the cost, and one of wrong edits raises it", () => {
  const weights = learnedFrom(40, () => [
    candidate(["good", "everywhere"], true),
    candidate(["bad", "everywhere"], false),
  ]);
  expect(Object.keys(weights)).toEqual(["bad", "good"]);
  expect(weights.good).toBeLessThan(-0.5);
  expect(weights.bad).toBe(-weights.good);
});

test("a feature that only a few programs have gets no weight", () => {
  const weights = learnedFrom(40, (index) => [candidate([`rare ${index % 8}`], true), candidate([], false)]);
  expect(weights).toEqual({});
});

test("nothing is learned where the stated costs already single out the right edit", () => {
  expect(learnedFrom(40, () => [candidate(["a"], true, 1), candidate(["b"], false, 14)])).toEqual({});
});

test("a sampled edit counts as all those that it stands for", () => {
  const sampled = learnedFrom(20, () => [
    candidate(["a"], true),
    { ...candidate(["b"], false), standsFor: 3 },
  ]);
  const whole = learnedFrom(20, () => [candidate(["a"], true), ...Array(3).fill(candidate(["b"], false))]);
  expect(sampled).toEqual(whole);
  expect(sampled.b).toBeGreaterThan(0);
});
