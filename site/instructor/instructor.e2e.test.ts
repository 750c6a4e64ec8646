import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  assignmentYaml,
  bytesOf,
  type Files,
  misworded,
  right,
  swapped,
  zipOf,
} from "../../graders/classroom/testing/classes.ts";
import { scratchFolder, serve, towers } from "../../graders/cli/testing/cli.ts";
import { axeViolations, narrow, useBrowser } from "../testing/browser.ts";
import { button, downloaded, editorText, typeAtEnd } from "../testing/student.ts";

const newPage = useBrowser();
let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

const inputs = {
  "class.zip": zipOf({
    "studentone_1_11_towers.js": right,
    "studenttwo_LATE_2_12_work.zip": zipOf({ "towers.js": swapped }),
    "studentthree_3_13_towers.js": misworded,
  }),
  "towers.yaml": assignmentYaml("    hiddenCases: [{ n: 4 }]\n"),
  "export.csv": `Student,ID,Section,Lab 1 (7),Lab 2 (8)\nPoints Possible,,,5,20\n${["One", "Two", "Three", "Four"].map((name, index) => `"Student, ${name}",${index + 1},s,,\n`).join("")}`,
};

async function openPage(options = {}) {
  const page = await newPage(options);
  await page.goto(`${server.url}#/grade`);
  await page.getByLabel("Open zip").waitFor();
  return page;
}

function drop(page: Page, files: Files) {
  const plain = Object.entries(files).map(([name, content]) => ({ name, bytes: [...bytesOf(content)] }));
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const { name, bytes } of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, plain);
}

test("a dropped class gives the files that the command line writes, and nothing leaves or stays", async () => {
  const page = await openPage();
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const stored = () => page.evaluate("JSON.stringify(localStorage)");
  const storedBefore = await stored();
  await drop(page, inputs);
  await page.getByLabel("Column").selectOption("Lab 2 (8)");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download everything").click(),
  ]);

  const cwd = scratchFolder(inputs);
  await towers(["grade", "class.zip", "--gradebook", "export.csv", "--column", "8", "--out", "out"], { cwd });
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toHaveLength(9);
  for (const [path, bytes] of Object.entries(files)) {
    expect(Buffer.from(bytes).toString(), path).toBe(readFileSync(join(cwd, "out", path), "utf8"));
  }
  expect(strFromU8(files["gradebook.csv"] as Uint8Array)).toContain('"Student, Three",3,s,,17');
  expect(await axeViolations(page)).toEqual([]);

  await page.getByText("Overrides and regrading").click();
  await page
    .getByRole("textbox", { name: "Overrides" })
    .fill("overrides: [{ student: 3, score: 100%, reason: Fair. }]");
  await button(page, "Apply overrides").click();
  await page.getByText("up: Student, Three (3), 85 / 100 → 100 / 100 (override: Fair.)").waitFor();
  expect((await downloaded(page, "gradebook.csv")).text).toContain('"Student, Three",3,s,,20');

  await page.getByLabel("Search").fill("late");
  await page.getByRole("table").getByRole("link").click();
  await page.getByRole("heading", { name: "Student, Two (2)" }).waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await button(page, "Open in the debugger").click();
  await page.getByRole("treeitem", { name: /^towers\(2, A, C, B\).*To blame/ }).waitFor();
  await button(page, "Back to the student").click();
  await page.getByRole("heading", { name: "Student, Two (2)" }).waitFor();

  expect(await stored()).toBe(storedBefore);
  expect(
    requests.filter((each) => !each.startsWith(`GET ${server.url}`) && !each.includes(" blob:")),
  ).toEqual([]);
});

test("a bad file is named, and an instructor's own exercise grades a folder", async () => {
  const page = await openPage({ viewport: narrow, colorScheme: "dark" });
  await drop(page, { "class.zip": "not a zip" });
  expect(await page.getByRole("alert").innerText()).toContain("class.zip is not a zip");

  const double = (factor: number) => `function double(n) { return n === 0 ? 0 : ${factor} + double(n - 1); }`;
  const folder = scratchFolder({
    "lab/towers.yaml": "exercises: [{ exercise: ./double, hiddenCases: [{ args: [5] }] }]",
    "lab/double/exercise.yaml":
      "title: Double\nreferee: value\nfunction: double\nparameters: [{ name: n, type: int }]\nreturns: int\ncases: [{ args: [2] }]",
    "lab/double/statement.md": "Double n.",
    "lab/double/solutions/right.js": double(2),
    "class/ada/answer.js": double(2),
    "class/bob.js": double(3),
  });
  await page.getByLabel("Or its folder").setInputFiles(join(folder, "lab"));
  await page.getByLabel("Open folder").setInputFiles(join(folder, "class"));
  expect((await downloaded(page, "grades.csv")).text).toMatch(
    /ada,100,100,accepted.*bob,[\d.]+,100,wrong-answer/s,
  );
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole("table").getByRole("link", { name: "bob" }).click();
  await button(page, "Open in the debugger").click();
  await page.getByRole("tab", { name: "Debugger", selected: true }).waitFor();
  expect(await editorText(page)).toContain("3 + double");
  await typeAtEnd(page, " // mended");
  await page.goBack();
  await page.getByRole("heading", { name: "bob", level: 1 }).waitFor();
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("double");
});
