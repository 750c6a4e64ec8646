import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { languages } from "../../../harness/languages/registry.ts";
import { probingLimits, variantOf } from "../../cases/probe.ts";
import { loadExercise } from "../../library/load.ts";
import { requireLanguage } from "../../source/read-attempt.ts";
import { applyChanges } from "../../syntax/changes.ts";
import { outlineOf } from "../../syntax/outline.ts";
import { allEdits } from "../edits/all-edits.ts";
import { traceFailure } from "../failing-case.ts";
import { generalDiagnosis } from "../rank/suspicions.ts";
import { examine } from "../testing/mutation-run.ts";
import { sandbox } from "../testing/programs.ts";
import { Budget } from "./budget.ts";
import { EditedPrograms } from "./programs.ts";
import { Recording } from "./recording.ts";

const solution = (id, file) => [id, file, readFileSync(`exercises/${id}/solutions/${file}`, "utf8")];

const cramped = `def sum_list(xs):
\tdef rest(i, total=0):
\t\tif i == len(xs): return total
\t\telif xs[i] == 0: i += 1; return rest(i, total)
\t\tfor x in xs[i:i + 1]:
\t\t\t# One item.
\t\t\ttotal += x
\t\treturn rest(i + 1,
\t\t\t\ttotal)
\treturn rest(0) + len("""a
\t\tb""")
`;

const braceless = `const add = (a, b) => a + b;
function sumList(xs, i = 0) {
  let total = 0, here = xs[i]
  if (i >= xs.length) return 0
  else if (here > 0) total += here
  else for (const x of [here]) total = add(total, x)
  return total + sumList(xs, i + 1)
}
`;

test.each([
  ["sum-list", "cramped.py", cramped],
  ["sum-list", "braceless.js", braceless],
  solution("merge-sort", "right.py"),
  solution("subsets", "right.ts"),
  solution("merge-sort", "right.java"),
  solution("sum-digits", "right.c"),
  solution("subsets", "right.cpp"),
])("in %s, each edit of %s does in a pack what it does alone", async (id, file, source) => {
  const attempt = { exercise: await loadExercise(id), language: requireLanguage(file), source };
  const judged = { ...(await examine(attempt, sandbox)), parts: generalDiagnosis };
  const run = judged.runs.findLast(({ planned }) => planned.small && planned.tasks[0].size.bytes < 40);
  const failure = await traceFailure(judged, await outlineOf(attempt, sandbox), run);
  const { syntax } = languages[attempt.language];
  const spread = (items, most) => items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
  const edits = spread(allEdits(failure), syntax.compiles ? 150 : 60);
  const programs = new EditedPrograms(failure, edits, new Budget(syntax));
  const behaviourOf = async (program) => {
    const recording = new Recording();
    const limits = probingLimits(run.planned, judged.runs);
    const { outcome } = await program.run({ target: run.planned.target, limits }, recording);
    return outcome.kind === "finished" ? recording.answer : "fails";
  };

  for (const edit of edits) await programs.of(edit);
  const packed = edits.filter((edit) => programs.isPacked(edit));
  expect(packed.length).toBeGreaterThan(edits.length / 2);
  const behaviours = new Set();
  for (const edit of spread(packed, syntax.compiles ? 5 : 60)) {
    const edited = applyChanges(source, edit.changes);
    const alone = await behaviourOf(await variantOf(failure, edited));
    expect.soft(await behaviourOf(await programs.of(edit)), edited).toBe(alone);
    behaviours.add(alone);
  }
  expect(behaviours.size).toBeGreaterThan(1);

  const pairs = packed.flatMap((a, index) => packed.slice(index + 1).map((b) => [a, b]));
  for (const [a, b] of spread(
    pairs.filter(([a, b]) => programs.withBoth(a, b)),
    syntax.compiles ? 2 : 20,
  )) {
    const edited = applyChanges(source, [...a.changes, ...b.changes]);
    expect
      .soft(await behaviourOf(programs.withBoth(a, b)), edited)
      .toBe(await behaviourOf(await variantOf(failure, edited)));
  }
});
