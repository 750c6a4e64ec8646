import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { limits, megabyte } from "../../classroom/limits.ts";
import { assignmentYaml, type Files, right, zipOf } from "../../classroom/testing/classes.ts";
import { scratchFolder } from "../testing/cli.ts";
import { capped } from "./testing/capped.ts";
import { writeLargeZip, type ZipShape } from "./testing/large-zip.ts";

const folderWith = (files: Files = {}) => scratchFolder({ "towers.yaml": assignmentYaml(), ...files });

async function grade(cwd: string, ...args: string[]) {
  const run = await capped(["grade", ...args, "--out", "out", "--assignment", "towers.yaml"], { cwd }, 60);
  const written = (name: string) => readFileSync(join(cwd, "out", name), "utf8");
  return { ...run, written, students: run.status === 0 && JSON.parse(written("results.json")).students };
}

const refusal = (words: string) => ({ status: 2, stderr: expect.stringContaining(words) });

// Windows fills a hole in a file, where the others only note its size.
describe.skipIf(process.platform === "win32")("a zip", () => {
  const largest = {
    files: limits.classFiles,
    directoryBytes: limits.zipDirectoryBytes,
    bytes: limits.classZipBytes,
  };
  const gradeZip = (shape: ZipShape) => {
    const cwd = folderWith();
    writeLargeZip(join(cwd, "class.zip"), right, shape);
    return grade(cwd, "class.zip");
  };

  test("that is at all three of its limits is graded", async () => {
    expect(await gradeZip(largest)).toMatchObject({ students: [{ id: "ada", verdict: "accepted" }] });
  });

  test.each([
    ["limit of 16 GB", { files: 1, directoryBytes: 100, bytes: largest.bytes + 1 }],
    ["entries above the limit of 128 MB", { ...largest, directoryBytes: largest.directoryBytes + 1 }],
    ["limit of 200000", { ...largest, files: largest.files + 1, directoryBytes: 16 * megabyte }],
  ])("that is just past one is refused: %s", async (words, shape) => {
    expect(await gradeZip(shape)).toMatchObject(refusal(words));
  });
});

test("a student whose zip is a byte too large is not graded, and the others are", async () => {
  const zipWith = (filmBytes: number) =>
    zipOf({ "towers.js": right, "film.mp4": new Uint8Array(filmBytes) }, 0);
  const filmBytes = limits.studentZipBytes - zipWith(0).length;
  const cwd = folderWith({ "class/ada.zip": zipWith(filmBytes), "class/bob.zip": zipWith(filmBytes + 1) });
  expect((await grade(cwd, "class")).students).toMatchObject([
    { id: "ada", verdict: "accepted" },
    { id: "bob", verdict: "not-graded", results: [{ reason: expect.stringContaining("limit of 64 MB") }] },
  ]);
});

describe("a gradebook", () => {
  const columns = 500;
  const quizzes = Array.from({ length: columns - 6 }, (_, index) => `Quiz ${index} (${1000 + index})`);
  const row = (start: string) => start + ",10.00".repeat(quizzes.length);
  const rows = [
    `Student,ID,SIS User ID,SIS Login ID,Section,Hanoi (77),${quizzes}`,
    row("Points Possible,,,,,10.00"),
    ...Array.from({ length: limits.gradebookCells / columns - 2 }, (_, index) =>
      row(`Student,${41 + index},,,A,`),
    ),
  ];
  const gradeWith = (book: string) => {
    const cwd = folderWith({ "book.csv": book, "class/student_41_1_towers.js": right });
    return grade(cwd, "class", "--gradebook", "book.csv", "--column", "Hanoi (77)");
  };

  test("that is at both of its limits is filled in", async () => {
    const { status, stderr, written } = await gradeWith(rows.join("\n").padEnd(limits.listBytes));
    expect(status, stderr).toBe(0);
    expect(written("gradebook.csv").split("\n", 3)[2]).toBe(row("Student,41,,,A,10"));
  });

  test.each([
    ["limit of 64 MB", () => rows.join("\n").padEnd(limits.listBytes + 1)],
    ["more cells than the limit of 2000000", () => [...rows, "Student"].join("\n")],
  ])("that is just past one is refused: %s", async (words, book) => {
    expect(await gradeWith(book())).toMatchObject(refusal(words));
  });
});

test("Gradescope's metadata", async () => {
  const entry = "submission_1:\n  :submitters:\n  - :name: Ada\n    :sid: '41'\n  :results:\n";
  const gradeWith = (bytes: number) => {
    const metadata = entry.padEnd(bytes, "    - output: Move disk 1 from A to C\n");
    return grade(
      folderWith({ "class/submission_metadata.yml": metadata, "class/submission_1/towers.js": right }),
      "class",
    );
  };
  expect(await gradeWith(limits.listBytes)).toMatchObject({ students: [{ id: "41", verdict: "accepted" }] });
  expect(await gradeWith(limits.listBytes + 1)).toMatchObject(refusal("limit of 64 MB"));
});
