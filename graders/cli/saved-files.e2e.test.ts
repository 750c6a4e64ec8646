import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { useBrowser } from "../../site/testing/browser.ts";
import { buildSite, hostFolder } from "../../site/testing/host.ts";
import * as student from "../../site/testing/student.ts";
import { formatText } from "./library.ts";
import { pathsUnder } from "./publishing/files.ts";
import { scratchFolder, towers } from "./testing/cli.ts";

const saved = resolve("graders/cli/fixtures/version-1");
const grade = ["grade", "class", "--assignment", "towers.yaml", "--overrides", "overrides.yaml"];
const merge = ["merge", "shard-1.json", "shard-2.json"];

async function resultsOf(args: string[], cwd: string) {
  const out = scratchFolder();
  const { status, stderr } = await towers([...args, "--out", out], { cwd });
  expect(status, stderr).toBe(0);
  expect(existsSync(join(out, "feedback/bravo.html"))).toBe(true);
  const { assignment, students } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const grades = students.map(({ id, score, results }) => [
    id,
    score,
    ...results.map((each) => each.verdict),
  ]);
  return { grades, hash: assignment.hash };
}

const grades = [
  ["alfa", 10, "accepted", "accepted"],
  ["bravo", 9, "accepted", "rule-violation"],
];

describe("files that version 1 saved", () => {
  test("an assignment, an exercise folder and overrides give the same grades", async () => {
    expect((await resultsOf(grade, saved)).grades).toEqual(grades);
  });

  test("an exercise's solutions get their stated results", async () => {
    expect(await towers(["verify", "triangle"], { cwd: saved })).toMatchObject({ status: 0 });
  });

  test("shards merge", async () => {
    expect((await resultsOf(merge, saved)).grades).toEqual(grades);
  });

  test("a submission's JSON gives a report", () => {
    const submission = JSON.parse(readFileSync(join(saved, "check.json"), "utf8"));
    expect(formatText(submission)).toMatch(/Wrong answer: .* for tower.js.*Not graded: /s);
  });

  const openPage = useBrowser();
  test("the site grades by a catalog", async ({ onTestFinished }) => {
    const site = await buildSite(["--exercise", "hanoi", "--languages", "javascript"]);
    copyFileSync(join(saved, "catalog.json"), join(site, "catalog.json"));
    const host = await hostFolder(site);
    onTestFinished(host.stop);
    const page = await openPage();
    await student.openExercise(page, host.url, "tower");
    const source = readFileSync(join(saved, "class/alfa/tower.js"));
    expect(await student.grade(page, "tower.js", source)).toBe("accepted");
  });
});

test.each(["utf8", "utf16le"] as const)(
  "every kind of file reads the same as Windows saves it, with CRLF and a mark, in %s",
  async (encoding) => {
    const files = pathsUnder(saved, ".").map((path) => {
      const text = readFileSync(join(saved, path), "utf8").replace(/exercise: (?=triangle)/, "$&.\\");
      return [path, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, encoding)];
    });
    const cwd = scratchFolder(Object.fromEntries(files));
    expect(await resultsOf(grade, cwd)).toEqual(await resultsOf(grade, saved));
    expect((await resultsOf(merge, cwd)).grades).toEqual(grades);
  },
);
