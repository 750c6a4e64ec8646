import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exampleOf, withOneMistake } from "../graders/diagnosis/testing/edit-examples.ts";
import { WeightLearner } from "../graders/diagnosis/testing/learn-weights.ts";
import { loadWritten, readWritten, writtenFolders } from "../graders/diagnosis/testing/written-programs.ts";
import { folderAssets } from "../harness/hosts/node/assets.ts";
import { Sandbox } from "../harness/languages/sandbox.ts";

/* Writes the weights by which the diagnosis ranks edits, from the labelled programs of the development set. */

const output = "graders/diagnosis/rank/learned/weights.json";

const sandbox = new Sandbox(folderAssets("dist/engines"));
const scratch = mkdtempSync(join(tmpdir(), "towers-learn-"));
const learner = new WeightLearner();
try {
  for (const file of readdirSync(writtenFolders.development).sort()) {
    console.log(file);
    const path = join(writtenFolders.development, file);
    const exercise = await loadWritten(path, scratch);
    // C++ takes the longest to compile, and its edits look like those of C and Java.
    const programs = readWritten(path).programs.filter(({ language }) => language !== "cpp");
    for (const program of programs.flatMap(withOneMistake)) {
      const example = await exampleOf(program, exercise, sandbox);
      if (example) learner.add(example);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
writeFileSync(output, `${JSON.stringify(learner.learn(), null, 2)}\n`);
