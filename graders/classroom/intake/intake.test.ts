import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coreExercise } from "../../testing/exercises.ts";
import { type Files, intakeOf } from "../testing/classes.ts";
import { isFolder } from "./class-file.ts";
import type { Intake } from "./intake.ts";

function filesById({ works }: Intake) {
  return Object.fromEntries(
    works.map(({ identity, files }) => [
      identity.id,
      files.filter((file) => !isFolder(file)).map(({ path }) => path),
    ]),
  );
}

async function contentOf({ works }: Intake, id: string) {
  const files =
    works.find(({ identity }) => identity.id === id)?.files.filter((file) => !isFolder(file)) ?? [];
  return Promise.all(files.map(async (file) => new TextDecoder().decode(await file.read())));
}

describe("Canvas", () => {
  test("reads ids, late marks, typed answers and numbers in file names", async () => {
    const intake = await intakeOf([
      "studentone_42_9001_2026_01_towers.js",
      "studenttwo_LATE_43_9002_towers.py",
      "学生_44_text.html",
      "team_2_45_9004_towers.js",
    ]);
    expect(intake.layout).toBe("canvas");
    expect(filesById(intake)).toEqual({
      42: ["2026_01_towers.js"],
      43: ["towers.py"],
      44: ["text.html"],
      45: ["towers.js"],
    });
    expect(intake.works.map(({ identity }) => [identity.name, identity.late])).toEqual([
      ["studentone", undefined],
      ["studenttwo", true],
      ["学生", undefined],
      ["team_2", undefined],
    ]);
  });

  test("the upload with the highest number counts, whatever its suffix", async () => {
    const uuid = "0a1b2c3d-0000-4000-8000-0123456789ab";
    const intake = await intakeOf([
      "a_1_998_towers.js",
      "a_1_999_towers-7.js",
      `a_LATE_1_1000_towers-${uuid}.js`,
      "a_1_5_notes.txt",
    ]);
    expect(filesById(intake)).toEqual({ 1: [`towers-${uuid}.js`, "notes.txt"] });
    expect(intake.works[0]).toMatchObject({
      identity: { late: true },
      remarks: [expect.stringContaining("latest of 3")],
    });
  });

  test("files that the assignment numbers are not resubmissions of each other", async () => {
    const exercises = ["part-1", "part-2"].map((file) => coreExercise("hanoi", { file }));
    const intake = await intakeOf(["a_1_10_part-1.js", "a_1_11_part-2.js", "a_1_12_part-1-1.js"], exercises);
    expect(filesById(intake)).toEqual({ 1: ["part-1-1.js", "part-2.js"] });
  });

  test("anonymous ids are marked as such", async () => {
    const { works } = await intakeOf(["anon_12345_9001_towers.js", "LATE_anon_Ab3xZ_9002_towers.js"]);
    expect(works.map(({ identity }) => identity)).toEqual([
      { id: "12345", name: "12345", origin: "anonymous" },
      { id: "Ab3xZ", name: "Ab3xZ", origin: "anonymous", late: true },
    ]);
  });

  test("work added by hand is graded under its own id, and other files are listed", async () => {
    const intake = await intakeOf(["a_1_10_towers.js", "b_2_11_towers.js", "1.js", "notes.txt"]);
    expect(filesById(intake)).toEqual({ 1: ["towers.js"], "1-2": ["1.js"], 2: ["towers.js"] });
    expect(intake.unmatched.map(({ path }) => path)).toEqual(["notes.txt"]);
  });

  test.each([
    [["ada_2026_01_towers.js", "bob_2026_01_towers.js"]],
    [["hw_1_2_ada.js", "hw_1_2_bob.js"]],
    [["ada.js", "bob.js", "cy_1_2_final.js"]],
  ])("plain names with numbers stay one student each: %j", async (names) => {
    const intake = await intakeOf(names);
    expect(intake.layout).toBe("folder");
    expect(intake.works).toHaveLength(names.length);
  });
});

test("Moodle: folders with and without the underscore, flat files, typed text and the default group", async () => {
  const intake = await intakeOf([
    "Student One_11_assignsubmission_file/towers.js",
    "Student One_11_assignsubmission_onlinetext/onlinetext.html",
    "Stüdent Two_12_assignsubmission_file_/src/towers.py",
    "Student Three_13_assignsubmission_file_my_towers.js",
    "Student Four_14_assignsubmission_file/",
    "Default group_assignsubmission_file/towers.js",
  ]);
  expect(intake.layout).toBe("moodle");
  expect(filesById(intake)).toEqual({
    11: ["towers.js", "onlinetext.html"],
    12: ["src/towers.py"],
    13: ["my_towers.js"],
    14: [],
    "Default group": ["towers.js"],
  });
});

describe("Blackboard", () => {
  const stem = (user: string, day: number) => `Lab_3 Hanoi_${user}_attempt_2026-01-0${day}-09-00-00`;

  test("takes the latest attempt, and names from the receipts, which are no work", async () => {
    const intake = await intakeOf({
      [`${stem("s_one", 5)}.txt`]: "Name: Student One (s_one)\r\nAssignment: Lab_3 Hanoi\r\n",
      [`${stem("s_one", 5)}_towers.js`]: "old",
      [`${stem("s_one", 6)}_hanoi.js`]: "new",
      [`${stem("s_two", 5)}.txt`]: "Nombre: Student (Two) (s_two)\n",
    });
    expect(intake.layout).toBe("blackboard");
    expect(filesById(intake)).toEqual({ s_one: ["hanoi.js"], s_two: [] });
    expect(intake.works.map(({ identity }) => identity.name)).toEqual(["Student One", "Student (Two)"]);
    expect(intake.unmatched).toEqual([]);
  });

  test("without receipts, the title is what all names start with", async () => {
    const intake = await intakeOf([`${stem("one_a", 5)}_towers.js`, `${stem("other", 5)}_towers.js`]);
    expect(Object.keys(filesById(intake))).toEqual(["one_a", "other"]);
  });
});

describe("Brightspace", () => {
  test.each([
    ["Jan 5, 2026 926 PM", "Jan 5, 2026 1015 PM"],
    ["Jan 5, 2026 1215 AM", "Jan 5, 2026 115 AM"],
    ["Jan 5, 2026 1159 AM", "Jan 5, 2026 1200\u202fPM"],
    ["Dec 31, 2025 1159 PM", "Jan 1, 2026 900 AM"],
    ["9 March 2026 2126", "10 March 2026 0800"],
  ])("%s is before %s", async (earlier, later) => {
    const intake = await intakeOf({
      [`111-222 - Student One - ${later}/towers.js`]: "new",
      [`111-222 - Student One - ${earlier} - towers.js`]: "old",
      "index.html": "",
    });
    expect(intake).toMatchObject({
      layout: "brightspace",
      unmatched: [],
      works: [{ identity: { name: "Student One" } }],
    });
    expect(await contentOf(intake, "111")).toEqual(["new"]);
  });

  test("attempts whose dates cannot be read are not put in order by a guess", async () => {
    const { works } = await intakeOf([
      "1-2 - A B - 5 ene 2026 926/towers.js",
      "1-2 - A B - 6 ene 2026 926/towers.js",
      "3-2 - C D - 6 ene 2026 926/towers.js",
    ]);
    expect(works.map(({ problem }) => problem)).toEqual([
      expect.stringContaining("which attempt is the latest"),
      undefined,
    ]);
  });
});

describe("Gradescope", () => {
  const person = (name: string, sid?: string) =>
    `  - :name: ${name}\n${sid ? `    :sid: '${sid}'\n` : ""}    :email: ${name}@example.edu\n`;
  const entry = (id: number, people: string, hour = "12:00:00.000000000 -08:00") =>
    `submission_${id}:\n  :submitters:\n${people}  :created_at: 2026-01-05 ${hour}\n  :results:\n    output: |\n      submission_9:\n      :submitters: {{\n  :history:\n  - :created_at: 2020-01-01 00:00:00 Z\n`;
  const exported = (metadata: string, ...ids: number[]): Files => ({
    "assignment_7_export/submission_metadata.yml": metadata,
    ...Object.fromEntries(ids.map((id) => [`assignment_7_export/submission_${id}/towers.js`, `work ${id}`])),
  });

  test("gives each member of a group the work, and misses nobody", async () => {
    const metadata = `---\n${entry(1, person("one", "007") + person("two"))}...\n${entry(2, person("three", "9"))}`;
    const intake = await intakeOf(exported(metadata, 1, 3));
    expect(filesById(intake)).toEqual({
      "007": ["towers.js"],
      "two@example.edu": ["towers.js"],
      9: [],
      submission_3: ["towers.js"],
    });
    expect(intake.works[0]?.identity).toEqual({
      id: "007",
      name: "one",
      email: "one@example.edu",
      group: "submission_1",
      origin: "gradescope",
    });
  });

  test("the later of two submissions counts, across time zones", async () => {
    const metadata = entry(1, person("one", "5")) + entry(2, person("one", "5"), "13:00:00.000000000 Z");
    expect(await contentOf(await intakeOf(exported(metadata, 1, 2)), "5")).toEqual(["work 1"]);
  });

  test("work that the metadata does not explain says so", async () => {
    const { works } = await intakeOf(exported(entry(1, person("one", "5")), 1, 2));
    expect(works.map(({ remarks }) => remarks)).toEqual([
      [],
      [expect.stringContaining("does not say whose")],
    ]);
  });

  test("two people with one student id stay two", async () => {
    const intake = await intakeOf(
      exported(entry(1, person("one", "5")) + entry(2, person("two", "5")), 1, 2),
    );
    expect(Object.keys(filesById(intake))).toEqual(["one@example.edu", "two@example.edu"]);
  });
});

describe("plain files and folders", () => {
  test("each is a student, also when empty or in a language that is not run", async () => {
    const paths = [
      "a.b.js",
      "c/src/towers.py",
      "c/node_modules/x/towers.js",
      "d/",
      "e/.git/HEAD",
      "f.java",
      "g.tar.gz",
      "README.md",
    ];
    const intake = await intakeOf([...paths.map((path) => `class/${path}`), "__MACOSX/class/._a.b.js"]);
    expect(filesById(intake)).toEqual({
      "a.b": ["a.b.js"],
      c: ["src/towers.py"],
      d: [],
      e: [],
      f: ["f.java"],
      g: ["g.tar.gz"],
    });
    expect(intake.unmatched.map(({ path }) => path)).toEqual(["README.md"]);
  });

  test.each([
    [["ada/towers.js", "ada/helper.js"]],
    [["ada/src/hanoi.js", "ada/test/a.js"]],
    [["ada/hanoi.js"]],
  ])("a class of one is not unwrapped: %j", async (paths) =>
    expect(Object.keys(filesById(await intakeOf(paths)))).toEqual(["ada"]),
  );

  test("a class with no work is refused", async () => {
    await expect(intakeOf(["README.md"])).rejects.toThrow("class.zip holds no student's work.");
  });
});

describe("fuzzed names", () => {
  const settings = { seed: 5, numRuns: 150 };
  const name = fc
    .string({ unit: fc.constantFrom(..."abcé学Жم '-"), minLength: 1, maxLength: 12 })
    .map((text) => `x${text}x`);
  const fileName = fc
    .string({ unit: fc.constantFrom(..."ab_19 -é"), maxLength: 12 })
    .map((text) => `f${text}f.js`);
  const spellings = {
    canvas: (who: string, id: number, file: string) =>
      `${who.replace(/[^\p{L}]/gu, "")}_${id}_${id + 9000}_${file}`,
    moodle: (who: string, id: number, file: string) => `${who}_${id}_assignsubmission_file/${file}`,
    blackboard: (_who: string, id: number, file: string) => `Lab_1_${id}_attempt_2026-01-05-09-00-00_${file}`,
    brightspace: (who: string, id: number, file: string) =>
      `${id}-77 - ${who} - Jan 5, 2026 926 PM - ${file}`,
  };

  test.each(Object.entries(spellings))("%s names give back their ids and files", async (layout, spell) => {
    const people = fc.uniqueArray(fc.tuple(name, fc.integer({ min: 1, max: 99_999 }), fileName), {
      minLength: 1,
      maxLength: 5,
      selector: ([, id]) => id,
    });
    await fc.assert(
      fc.asyncProperty(people, async (students) => {
        const intake = await intakeOf(students.map((student) => spell(...student)));
        expect(intake.layout).toBe(layout);
        expect(filesById(intake)).toEqual(Object.fromEntries(students.map(([, id, file]) => [id, [file]])));
      }),
      settings,
    );
  });

  test("in any jumble, ids differ and each file is kept, listed or said to be an earlier attempt", async () => {
    const pieces = [
      "_",
      "/",
      " - ",
      "1",
      "23",
      "a",
      "LATE_",
      "anon_",
      "_assignsubmission_file",
      "_attempt_2026-01-05-09-00-00",
      "1-2 - a - Jan 5, 2026 926 PM",
      "a_1_2_",
      "-1",
      "\n",
    ];
    const path = fc
      .array(fc.constantFrom(...pieces), { maxLength: 8 })
      .map((parts) => `${parts.join("")}z.js`);
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(path, { minLength: 1, maxLength: 6 }), async (paths) => {
        const { works, unmatched } = await intakeOf(paths);
        expect(new Set(works.map(({ identity }) => identity.id)).size).toBe(works.length);
        const kept = works.flatMap(({ files }) => files).length + unmatched.length;
        const superseded = works.some(({ remarks, problem }) => /latest/.test(`${remarks}${problem}`));
        if (!superseded) expect(kept).toBe(paths.length);
      }),
      { ...settings, numRuns: 600 },
    );
  });

  test("the longest names that a zip allows are no trap for the patterns", async () => {
    const traps = ["_1", "1-2 - ", "team_", "_attempt_", " - 2026 ", "_"].map(
      (piece) => `1-2 - ${piece.repeat(60_000 / piece.length)}`,
    );
    expect((await intakeOf(traps)).works.length).toBeGreaterThan(0);
  });
});
