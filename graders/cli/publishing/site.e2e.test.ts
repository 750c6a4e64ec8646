import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, towers } from "../testing/cli.ts";
import { filesIn, instructorsAssignment, leaksIn } from "./testing/course.ts";

test("a published site has the assignment's exercises, overrides and engines, and none of its secrets", async () => {
  const out = scratchFolder();
  // What an earlier build wrote must not linger.
  await towers(["build", "--exercise", "hanoi", "--languages", "python", "--out", out]);
  const { status, stdout } = await towers(["build", "--assignment", instructorsAssignment(), "--out", out]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("3 hidden cases")]);

  expect(leaksIn(out)).toEqual([]);
  const engines = filesIn(join(out, "engines")).map((path) => path.split("/")[0]);
  expect(new Set(engines)).toEqual(new Set(["javascript", "syntax", "manifest.json"]));
  expect(JSON.parse(readFileSync(join(out, "catalog.json"), "utf8"))).toMatchObject({
    published: true,
    hiddenCases: { shout: 2, hanoi: 1 },
    assignment: {
      languages: ["javascript"],
      exercises: [
        { id: "shout", cases: [{ args: ["a"] }, { args: ["tower"] }] },
        {
          id: "hanoi",
          function: "hanoi",
          file: "work/answers.js",
          statement: expect.stringContaining("Our own words"),
        },
      ],
    },
  });
});

test("an assignment with nothing for students to run is refused", async () => {
  const cwd = scratchFolder({
    "towers.yaml": "exercises: [{ exercise: hanoi, cases: [{ n: 1, hidden: true }] }]",
  });
  const { status, stderr } = await towers(["build", "--assignment", "towers.yaml", "--out", "site"], { cwd });
  expect([status, stderr, filesIn(cwd)]).toEqual([
    2,
    expect.stringContaining("Every case of hanoi"),
    ["towers.yaml"],
  ]);
});
