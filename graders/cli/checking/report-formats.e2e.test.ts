import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classroom50Variables } from "../../reports/testing/classroom50.ts";
import { commandsIn, xmlElements } from "../../reports/testing/readers.ts";
import { secrets } from "../publishing/testing/course.ts";
import { scratchFolder, towers } from "../testing/cli.ts";

const env = { ...classroom50Variables, GITHUB_STEP_SUMMARY: undefined, GITHUB_WORKSPACE: undefined };
const throwsOnHidden = {
  "towers.yaml":
    "exercises: [{ exercise: hanoi, function: hanoi, cases: [{ n: 1 }], hiddenCases: [{ n: 13 }] }]",
  "towers.js": `function hanoi(n, a, c) {
    if (n > 1) { console.log("DEBUG: secretword"); throw new Error("secretword"); }
    console.log("Move disk 1 from " + a + " to " + c);
  }`,
};

test.each([
  ["junit", 1, 2, '<error type="not-graded"'],
  ["github", 1, 2, "::error title=hanoi%3A Not graded::"],
  ["gradescope", 0, 0, "NOT GRADED"],
  ["prairielearn", 0, 0, '"gradable": false'],
  ["classroom50", 0, 0, "hanoi: Not graded"],
])(
  "%s exits with %i on a hidden failure, and %i on a missing file",
  async (format, failed, missing, mark) => {
    const cwd = scratchFolder(throwsOnHidden);
    const wrong = await towers(["check", "--format", format], { cwd, env });
    expect([wrong.status, wrong.stdout]).toEqual([failed, expect.stringContaining("fails a hidden case")]);
    expect(wrong.stdout + wrong.stderr).not.toMatch(secrets);

    const absent = await towers(["check", "gone.js", "--format", format, "--output", "out/report"], {
      cwd,
      env,
    });
    expect([absent.status, absent.stdout]).toEqual([missing, expect.stringContaining("no file at gone.js")]);
    expect(readFileSync(join(cwd, "out/report"), "utf8")).toContain(mark);
  },
);

test("a file that is not text still gives a report", async () => {
  const cwd = scratchFolder({ "towers.js": "%PDF-1.7" });
  const { stdout } = await towers(["check", "towers.js", "--format", "junit"], { cwd });
  expect(xmlElements(stdout).at(-1)).toMatchObject({
    name: "error",
    text: expect.stringContaining("not plain text"),
  });
});

test("github annotates a line by its path in the workspace, and adds to the summary", async () => {
  const cwd = scratchFolder({
    "hw/towers.js": "function towers() {\n  return nope;\n}",
    "summary.md": "Earlier",
  });
  const { stdout } = await towers(["check", "--format", "github"], {
    cwd: join(cwd, "hw"),
    env: { GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: join(cwd, "summary.md") },
  });
  expect(commandsIn(stdout)[0]).toMatchObject({
    name: "error",
    properties: { file: "hw/towers.js", line: "2" },
  });
  expect(readFileSync(join(cwd, "summary.md"), "utf8")).toMatch(/^Earlier\n## Runtime error: 0 \/ 100\n/);
});

test("in an Actions log, neither check nor run passes on a program's commands", async () => {
  const source = `function towers() {
    for (const piece of [" :", ":error::a\\r::stop-commands::b\\nx #", "#[error]c\\n#"]) process.stdout.write(piece);
    process.stderr.write("::warning::d\\n#");
    throw new Error("##[error]e\\n::error::f");
  }`;
  const cwd = scratchFolder({ "towers.js": source });
  for (const args of [["check"], ["check", "--format", "json"], ["run", "towers.js", "1", "A", "C", "B"]]) {
    const { stdout, stderr } = await towers(args, { cwd, env: { GITHUB_ACTIONS: "true" } });
    expect(stdout + stderr).toContain("error]e");
    expect([...commandsIn(stdout), ...commandsIn(stderr)]).toEqual([]);
  }
  const elsewhere = await towers(["run", "towers.js", "1", "A", "C", "B"], {
    cwd,
    env: { GITHUB_ACTIONS: undefined },
  });
  expect(elsewhere.stdout).toBe(" ::error::a\r::stop-commands::b\nx ##[error]c\n#");
});
