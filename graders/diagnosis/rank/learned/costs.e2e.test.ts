import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../cli/testing/cli.ts";
import { exampleOf, withOneMistake } from "../../testing/edit-examples.ts";
import { sandbox } from "../../testing/programs.ts";
import { loadWritten, readWritten, writtenFolders } from "../../testing/written-programs.ts";
import { withLearnedCosts } from "./costs.ts";

const pathOf = (name) => join(writtenFolders.development, `${name}.yaml`);
const exerciseNamed = (name) => loadWritten(pathOf(name), scratchFolder({}));

async function featuresOfFix(language, source, fix) {
  const program = { language, source, mistakes: [{ note: "", fix: [fix] }] };
  const edits = await exampleOf(program, await exerciseNamed("factorial"), sandbox);
  return edits.find(({ isRight }) => isRight).features;
}

test("an edit's features depend neither on the language nor on the student's names", async () => {
  const inPython = await featuresOfFix(
    "python",
    "def factorial(n):\n    if n == 0:\n        return 1\n    return n + factorial(n - 1)\n",
    ["n + ", "n * "],
  );
  const inJavaScript = await featuresOfFix(
    "javascript",
    "function factorial(größe) {\n  if (größe === 0) {\n    return 1;\n  }\n  return größe + factorial(größe - 1);\n}\n",
    ["größe + ", "größe * "],
  );
  expect(inPython).toContain("VALUE | + → *");
  expect(inJavaScript).toEqual(inPython);
});

// It fails if the features have changed and `npm run learn` has not been run since.
test("the weights make the right edits far likelier than their stated costs do", async () => {
  const ranks = { stated: 0, learned: 0 };
  for (const name of ["binary-search", "tree-height", "reverse-string"]) {
    const exercise = await exerciseNamed(name);
    const programs = readWritten(pathOf(name)).programs.filter(({ language }) => language === "javascript");
    for (const program of programs.flatMap(withOneMistake)) {
      const edits = (await exampleOf(program, exercise, sandbox)) ?? [];
      const learned = withLearnedCosts(edits, ({ features }) => [features]).sort((a, b) => a.cost - b.cost);
      const chances = learned.reduce((sum, { cost }) => sum + Math.exp(-1.2 * cost), 0);
      expect(chances).toBeLessThan(1);
      ranks.stated += edits.findIndex(({ isRight }) => isRight) + 1;
      ranks.learned += learned.findIndex(({ isRight }) => isRight) + 1;
    }
  }
  expect(ranks.learned).toBeLessThan(ranks.stated / 2);
});

test("the only edit there is stays unlikely if it is far-fetched", () => {
  const [{ cost }] = withLearnedCosts([{ cost: 8 }], () => []);
  expect(cost).toBeGreaterThan(6);
});
