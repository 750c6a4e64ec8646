import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { commandsIn } from "../../reports/testing/readers.ts";
import { builtCli, runCommand, scratchFolder } from "../testing/cli.ts";
import { solutionText } from "./testing/course.ts";

test.skipIf(process.platform === "win32")("the guide's job matrix grades every student once", async () => {
  const { jobs } = parse(readFileSync("docs/workflows/grade-class.yml", "utf8"));
  const cwd = scratchFolder({
    "towers.yaml": "exercises: [{ exercise: hanoi, cases: [{ n: 1 }, { n: 3 }] }]",
    "submissions/student-1/towers.js": solutionText("right.js"),
    "submissions/student-2/towers.js": solutionText("wording.js"),
    "submissions/student-2/towers.yaml": "exercises: [{ exercise: hanoi, text: any }]",
    "submissions/student-4 ##[error]/##[error].txt": "notes",
    "submissions/student-3/towers.js": solutionText("swapped-arguments.js"),
  });
  const runJob = async ({ steps }: { steps: { run?: string }[] }, env = {}) => {
    const script = steps.find(({ run }) => run?.includes("towers"))?.run ?? "";
    const command = script.replace("npx --no towers", `"${process.execPath}" "${builtCli}"`);
    const { status, stdout, stderr } = await runCommand("bash", ["-ec", command], { cwd, env });
    expect(status, stderr).toBe(0);
    expect(commandsIn(stdout + stderr)).toEqual([]);
  };
  const shards: number[] = jobs.grade.strategy.matrix.shard;
  for (const shard of shards)
    await runJob(jobs.grade, { SHARD: String(shard), SHARDS: String(shards.length) });
  await runJob(jobs.merge);
  const { students } = JSON.parse(readFileSync(join(cwd, "graded/results.json"), "utf8"));
  expect(students.map(({ verdict }) => verdict)).toEqual([
    "accepted",
    "wrong-format",
    "wrong-answer",
    "not-graded",
  ]);
});
