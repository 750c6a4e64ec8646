import { expect, onTestFinished, test } from "vitest";
import { quickAssignment } from "../testing/assignments.ts";
import { useBrowser } from "../testing/browser.ts";
import { buildAssignment, hostFolder } from "../testing/host.ts";
import { randomRuns } from "../testing/random-runs.ts";
import { grade, openExercise, solution } from "../testing/student.ts";

const newPage = useBrowser();

test("runs that are stopped or abandoned at random leave no stale result and no worker behind", async () => {
  const site = await hostFolder(await buildAssignment(quickAssignment()));
  onTestFinished(site.stop);
  const page = await newPage();
  await openExercise(page, site.url);
  expect(await randomRuns(page, 20, 8)).toEqual([]);
  expect(await grade(page, "towers.js", solution("right.js"))).toBe("accepted");
  const graders = () => page.workers().filter((worker) => worker.url().includes("/worker-")).length;
  await expect.poll(graders, { timeout: 20_000 }).toBe(1);
});
