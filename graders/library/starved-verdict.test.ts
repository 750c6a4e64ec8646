import { expect, test } from "vitest";
import { folderAssets } from "../../harness/hosts/node/assets.ts";
import { coreExercise } from "../testing/exercises.ts";
import { graderHandlers } from "../worker/handlers.ts";
import { kitPaths } from "./kit.ts";
import { doubtingStarvedVerdicts } from "./starved-verdict.ts";

const { judge } = graderHandlers(() => folderAssets(kitPaths.engines));
const attempt = (source) => ({ exercise: coreExercise(), language: "javascript", source });
const crashing = attempt("function towers(n) { return n.a.b; }");

test("a failure is doubted, and never announced, if room is short when it happens", async () => {
  const kinds = [];
  const judging = doubtingStarvedVerdicts(judge, () => true)(crashing, ({ kind }) => kinds.push(kind));
  await expect(judging).rejects.toThrow("refused it memory");
  expect(kinds).not.toContain("verdict");
});

test("room that only the diagnosis takes up does not cost the verdict", async () => {
  let isDiagnosing = false;
  const judgement = await doubtingStarvedVerdicts(judge, () => isDiagnosing)(crashing, ({ kind }) => {
    isDiagnosing ||= kind === "verdict";
  });
  expect([isDiagnosing, judgement.verdict]).toEqual([true, "runtime-error"]);
});

test("a verdict that too little room cannot cause stands", async () => {
  const illegal = attempt('function towers() { console.log("Move disk 1 from B to C"); }');
  const judgement = await doubtingStarvedVerdicts(judge, () => true)(illegal, () => {});
  expect(judgement.verdict).toBe("wrong-answer");
});
