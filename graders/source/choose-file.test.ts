import { expect, test } from "vitest";
import { coreExercise } from "../testing/exercises.ts";
import { chooseFile } from "./choose-file.ts";

test.each([
  [["towers.js", "src/towers.js", "main.js"], "towers.js"],
  [["src/Towers.PY", "main.py"], "src/Towers.PY"],
  [["towers (2).js", "main.js"], "towers (2).js"],
  [
    ["towers-0a1b2c3d-0000-4000-8000-0123456789ab.js", "main.js"],
    "towers-0a1b2c3d-0000-4000-8000-0123456789ab.js",
  ],
  [["hanoi.js", "hanoi.test.js", "node_modules/towers.js", "notes.pdf"], "hanoi.js"],
])("of %j, grades %s", (paths, path) => {
  expect(chooseFile(coreExercise(), paths)).toMatchObject({ path });
});

test.each([
  [["towers.js", "towers.py"], "not clear which file"],
  [["Towers.java", "docs/script.js"], "not clear which file"],
  [["Towers.java"], "found only Towers.java"],
  [[], "found no files"],
])("of %j, grades none", (paths, reason) => {
  expect(chooseFile(coreExercise(), paths)).toEqual({ reason: expect.stringContaining(reason) });
});

test("another exercise's file is not taken for a copy of this one's", () => {
  const exercises = [coreExercise("hanoi", { file: "part" }), coreExercise("hanoi", { file: "part-2" })];
  expect(exercises.map((each) => "path" in chooseFile(each, ["src/part-2.js"], exercises))).toEqual([
    false,
    true,
  ]);
});
