import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import type { StudentResult } from "../../classroom/student.ts";
import { assignmentYaml, misworded, right, swapped, zipOf } from "../../classroom/testing/classes.ts";
import { saltedClass, saltedStudents } from "../../classroom/testing/salted-class.ts";
import { builtCli, runCommand, scratchFolder, startCommand, towers } from "../testing/cli.ts";
import { installedPackage } from "../testing/package.ts";

function filesIn(folder: string, leftOut = /^\.towers/): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => !leftOut.test(path) && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

function resultsIn(folder: string): { students: StudentResult[] } {
  return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
}

describe("a class salted with every accident", () => {
  const sheet =
    "Student,ID,SIS Login ID,Section,Hanoi (1)\nPoints Possible,,,,10\nA,1,right,s,\nB,2,java,s,\nC,3,absent,s,\nD,4,partner,s,\n";
  const overrides =
    "overrides:\n  - { student: 4, sameAs: right, reason: A pair. }\n  - { student: swapped, score: 60, reason: Appeal. }\n";
  const cwd = scratchFolder({
    "class.zip": zipOf(saltedClass),
    "towers.yaml": assignmentYaml(),
    "export.csv": sheet,
    "decisions.yaml": overrides,
  });
  const grading = (out: string) => ["grade", "class.zip", "--overrides", "decisions.yaml", "--out", out];
  const whole = (out: string) => [...grading(out), "--gradebook", "export.csv"];
  let quiet: Record<string, string>;

  beforeAll(async () => {
    expect(await towers(whole("quiet"), { cwd })).toMatchObject({ status: 0 });
    quiet = filesIn(join(cwd, "quiet"));
  });

  test("each student gets their own verdict, and what was not read has a reason and no score", () => {
    const { students } = resultsIn(join(cwd, "quiet"));
    expect(Object.fromEntries(students.map(({ id, verdict }) => [id, verdict]))).toEqual({
      ...Object.fromEntries(saltedStudents.map(([id, , verdict]) => [id, verdict])),
      3: "not-graded",
      4: "accepted",
    });
    for (const student of students.filter(({ verdict }) => verdict === "not-graded")) {
      expect(student).toMatchObject({ score: null, results: [{ reason: expect.stringMatching(/\w+ \w+/) }] });
    }
    expect(students.find(({ id }) => id === "right")?.sources[0]?.sha256).toBe(
      createHash("sha256").update(right).digest("hex"),
    );
    expect(quiet["gradebook.csv"]).toBe(sheet.replace(/(right|partner),s,/g, "$&10"));
    expect(Object.keys(quiet).filter((path) => path.startsWith("feedback"))).toHaveLength(students.length);
  });

  test("killed midway, the same command resumes and writes what a quiet run does", async () => {
    const child = startCommand(process.execPath, [builtCli, ...whole("killed"), "--jobs", "1"], { cwd });
    const cache = join(cwd, "killed", ".towers", "cache");
    while (!existsSync(cache) || readdirSync(cache).length < 4) await setTimeout(10);
    child.kill("SIGKILL");
    await once(child, "close");
    expect(filesIn(join(cwd, "killed"))).toEqual({});
    const torn = readdirSync(cache).find((name) => name.endsWith(".json")) ?? "";
    writeFileSync(join(cache, torn), readFileSync(join(cache, torn)).subarray(0, 50));

    const { stderr } = await towers(whole("killed"), { cwd });
    expect(stderr).toMatch(/Ran [1-9]\d* programs, and took [1-9]\d* from the cache/);
    expect(filesIn(join(cwd, "killed"))).toEqual(quiet);
  });

  test("shards, merged, are one run; a shard too few or too many is refused", async () => {
    for (const part of [1, 2]) await towers([...grading(`part-${part}`), "--shard", `${part}/2`], { cwd });
    const merge = (...parts: string[]) =>
      towers(["merge", ...parts, "--gradebook", "export.csv", "--out", "merged"], { cwd });
    expect(await merge("part-1")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("lacks shard 2/2"),
    });
    expect((await merge("part-1", "part-1")).stderr).toContain("both shard 1/2");
    expect((await merge("part-1", "quiet")).stderr).toContain("not from a run with --shard");
    expect((await towers([...grading("part-1"), "--shard", "2/2"], { cwd })).stderr).toContain(
      "holds shard 1/2",
    );
    expect(await merge("part-2", join("part-1", "results.json"))).toMatchObject({ status: 0 });
    expect(filesIn(join(cwd, "merged"), /^overrides/)).toEqual(quiet);
  });
});

describe("a regrade", () => {
  const command = ["grade", ".", "--out", "out"];
  async function gradedClass() {
    const cwd = scratchFolder({
      "ada.js": right,
      "bob.js": misworded,
      "cy.js": swapped,
      "towers.yaml": assignmentYaml(),
    });
    await towers(command, { cwd });
    return { cwd, out: join(cwd, "out") };
  }

  test("previews, keeps overrides and the previous results, and leaves an unchanged class alone", async () => {
    const { cwd, out } = await gradedClass();
    writeFileSync(
      join(out, "overrides.yaml"),
      "overrides:\n  - { student: cy, score: 10%, reason: Copied. }\n",
    );
    writeFileSync(join(cwd, "towers.yaml"), assignmentYaml("    text: any\n"));
    const before = filesIn(out, /^$/);
    const { stdout } = await towers([...command, "--dry-run"], { cwd });
    expect(stdout).toContain(
      "up: bob, 85 / 100 → 100 / 100 (the assignment changed; Wrong format → Accepted)",
    );
    expect(stdout).toMatch(/down: cy, .* → 10 \/ 100 \(override: Copied\.\)/);
    expect(filesIn(out, /^$/)).toEqual(before);

    await towers(command, { cwd });
    expect(resultsIn(out).students.map(({ score }) => score)).toEqual([100, 100, 10]);
    expect(readFileSync(join(out, "history", "1", "results.json"), "utf8")).toBe(before["results.json"]);
    const after = filesIn(out);
    expect(await towers(command, { cwd })).toMatchObject({
      stdout: expect.stringContaining("Nobody moves"),
      stderr: expect.stringContaining("Ran 0"),
    });
    expect(filesIn(out)).toEqual(after);
  });

  test.skipIf(process.platform === "win32")("on a full disk damages nothing, and then resumes", async () => {
    const { cwd, out } = await gradedClass();
    const before = filesIn(out);
    writeFileSync(join(cwd, "cy.js"), right);
    // A limit on the size of files fails writes as a full disk does: at once, or only at report.html.
    for (const kilobytes of [0, Math.floor(statSync(join(out, "report.html")).size / 1024) - 6]) {
      const limited = [
        "-c",
        `ulimit -f ${kilobytes}; exec "$@"`,
        "-",
        process.execPath,
        builtCli,
        ...command,
      ];
      expect(await runCommand("bash", limited, { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("The disk is full"),
      });
      expect(filesIn(out, /^\.towers.cache/)).toEqual(before);
    }
    expect((await towers(command, { cwd })).stderr).toContain("Ran 0 programs");
    expect(resultsIn(out).students.map(({ score }) => score)).toEqual([100, 85, 100]);
  });
});

test.skipIf(process.platform !== "linux")(
  "in a folder, a student's link is not followed, and a name need not be UTF-8",
  async () => {
    const cwd = scratchFolder({
      "solution.js": right,
      "class/ada/notes.txt": "",
      "class/towers.yaml": assignmentYaml(),
    });
    symlinkSync(join(cwd, "solution.js"), join(cwd, "class/ada/towers.js"));
    writeFileSync(Buffer.concat([Buffer.from(cwd), Buffer.from("/class/josé.js", "latin1")]), right);
    await towers(["grade", "class", "--out", "out"], { cwd });
    expect(resultsIn(join(cwd, "out")).students).toMatchObject([
      { id: "ada", score: null, results: [{ reason: expect.stringContaining("is a link") }] },
      { id: "josé", score: 100 },
    ]);
  },
);

test.each([
  [["nowhere"], "There is no folder or zip at nowhere"],
  [["class/ada.js"], "is not a zip"],
  [["class", "--shard", "3/2"], "K from 1 to N"],
  [["class", "--gradebook", "class/ada.js"], "is not a gradebook"],
  [["class", "--overrides", "absent.yaml"], "There is no file at absent.yaml"],
])("refuses %j before it writes anything", async (args, message) => {
  const cwd = scratchFolder({ "class/ada.js": right });
  expect(await towers(["grade", ...args, "--out", "out"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("the installed package grades its sample class in one command", async () => {
  const cwd = scratchFolder();
  const { status, stdout } = await towers(["grade", "--sample", "--out", "graded"], {
    cwd,
    cli: (await installedPackage()).cli,
  });
  expect(status).toBe(0);
  expect(stdout).toContain("11 graded, 4 accepted, 1 late, 1 not graded, 1 missing.");
  expect(readFileSync(join(cwd, "graded", "gradebook.csv"), "utf8")).toContain(
    "foxtrot@example.edu,Sample section,5.00,8.5,",
  );
});
