import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mostCases, mostExercises } from "../exercises/schema.ts";
import { mostDisks } from "../exercises/setting-problems.ts";
import { mostAliases } from "../exercises/yaml-file.ts";
import { answerLimits } from "../graders/authoring/answer-limits.ts";
import { mostWork } from "../graders/authoring/run-solution.ts";
import { limits, megabyte } from "../graders/classroom/limits.ts";
import { mostShards } from "../graders/cli/commands/grade.ts";
import { maxFolderEntries, maxTextBytes } from "../graders/cli/disk.ts";
import { searchLimits } from "../graders/diagnosis/confirm/search.ts";
import { bytesPerWork, limitsFor, mostSmallLines } from "../graders/judging/plan.ts";
import { maxLineBytes } from "../graders/referees/output-lines.ts";
import { maxSourceBytes } from "../graders/source/source-text.ts";
import { defaultOutputBytes } from "../graders/trial.ts";
import { defaultBackstopMs } from "../harness/hosts/worker-client.ts";
import { compilerCommand } from "../harness/languages/c/compiler/flags.ts";
import {
  compilerMemoryBytes,
  compileSteps,
  maxFileBytes,
  templateDepth,
} from "../harness/languages/c/compiler/limits.ts";
import { c, cpp } from "../harness/languages/c/language.ts";
import { maxDepth } from "../harness/languages/c/object/probes.ts";
import { stackBytes } from "../harness/languages/c/object/symbol-table.ts";
import * as javascript from "../harness/languages/javascript/limits.ts";
import * as python from "../harness/languages/python/limits.ts";
import { traceLimits } from "../harness/sandbox/trace.ts";
import { maxDisks } from "../reference/puzzle.ts";
import { maxMoves } from "../reference/state-text.ts";
import { maxBackupBytes } from "../site/storage/backup.ts";

const units = { KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30, million: 1e6, minutes: 60_000 };

/** Each table row that has numbers, as its first cell and those numbers. */
const stated: [string, number[]][] = readFileSync("docs/limits.md", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .map((line): [string, number[]] => {
    const [, name = "", ...cells] = line.split("|");
    const amounts = cells.join().matchAll(/(\d+(?:,\d{3})*)(?: (KB|MB|GB|million|minutes))?/g);
    return [
      name.trim(),
      [...amounts].map(([, digits, unit]) => digits.replaceAll(",", "") * (units[unit] ?? 1)),
    ];
  })
  .filter(([, numbers]) => numbers.length > 0);

function compilerFlag(dialect: "c" | "cpp", name: string): number {
  const flag = compilerCommand(dialect).find((word) => word.startsWith(name));
  return Number(/\d+$/.exec(flag));
}

test("the page of limits has the code's numbers", () => {
  const [inScript, inPython] = [javascript.driverLimits, python.driverLimits];
  const memoryFor = (lines: number) => limitsFor({ lines, bytes: 0 }).memoryBytes;
  expect(stated).toEqual([
    ["A source file", [maxSourceBytes]],
    ["A program's input, a YAML file, a statement, a starter or a prelude", [maxTextBytes]],
    ["Files in the folder given to `towers check`", [maxFolderEntries]],
    ["Disks for `towers solve` and `towers judge`", [maxDisks]],
    ["Moves of one `hanoi-states` problem", [maxMoves]],
    ["An export of a student's work, to be imported", [maxBackupBytes]],

    ["Lines in a small case's answer", [mostSmallLines]],
    ["Bytes of an answer that count as a unit of work", [bytesPerWork]],
    ["Memory above the engine's own needs", [memoryFor(mostSmallLines), memoryFor(mostSmallLines + 1)]],
    ["Output, with stderr and what is returned", expect.any(Array)],
    ["A line of output", [maxLineBytes]],
    ["Output of `towers run` and **Try it**", [defaultOutputBytes]],

    [
      "JavaScript, TypeScript",
      [
        javascript.steps.base,
        javascript.steps.perWork,
        javascript.asyncGeneratorFactor,
        javascript.callDepth,
      ],
    ],
    ["Python", [python.steps.base, python.steps.perWork, python.depthLimit]],
    ["C", [c.steps.base, c.steps.perWork, maxDepth, stackBytes]],
    ["C++", [cpp.steps.base, cpp.steps.perWork, maxDepth, stackBytes]],

    ["A statement in JavaScript", [inScript.statementSteps, inScript.definitionSteps]],
    ["All statements in JavaScript", [inScript.totalSteps, inScript.memoryBytes]],
    ["A statement in Python", [inPython.statementSteps, inPython.importSteps]],
    ["All statements in Python", [inPython.totalSteps, inPython.answers]],
    ["Skips after which only definitions run", [inScript.singleSkips, inPython.singleSkips]],
    ["Skips after which the file fails", [inScript.reloads, inPython.reloads]],

    ["Nesting of JavaScript and TypeScript source", [javascript.sourceNesting]],
    ["Steps to compile", [python.compileSteps, compileSteps.c, compileSteps.cpp]],
    ["The C and C++ compiler", [compilerMemoryBytes, maxFileBytes, templateDepth]],

    ["Calls, returns and writes recorded", [traceLimits.events]],
    ["A recorded value", [traceLimits.listItems, traceLimits.stringLength]],
    [
      "The search for an edit that confirms a finding",
      [searchLimits.edits, searchLimits.packedEdits, searchLimits.compiles],
    ],

    ["Exercises in an assignment", [mostExercises]],
    ["Cases of an exercise", [mostCases]],
    ["Aliases in a YAML file", [mostAliases]],
    ["Disks in a case", [mostDisks.classic, mostDisks.adjacent, mostDisks.cyclic, mostDisks.fourPegs]],
    ["Work of a case of your own exercise", [mostWork]],
    ["Your solution's answers to all cases", [answerLimits.stored * megabyte, maxLineBytes / 2]],
    ["Its answer to one `towers solve` or `towers judge`", [answerLimits.single * megabyte]],
    ["An `expected.json`", [answerLimits.file * megabyte]],

    ["The class's zip", [limits.classZipBytes, limits.zipDirectoryBytes]],
    ["Files in the class, apart from those passed over", [limits.classFiles]],
    ["One student's zips together", [limits.studentZipBytes, limits.studentFiles, limits.zipNesting]],
    ["A gradebook, or Gradescope's metadata", [limits.listBytes]],
    ["Cells of a gradebook", [limits.gradebookCells]],
    ["Shards", [mostShards]],

    ["Grading one file for one exercise", [defaultBackstopMs]],

    ["C", [compilerFlag("c", "-std")]],
    ["C++", [compilerFlag("cpp", "-std")]],
  ]);
});

test.each([
  { lines: 1, bytes: 2 },
  { lines: 10, bytes: 5000 },
  { lines: 1e6, bytes: 30e6 },
])("its rule for output gives the limit of %j", ({ lines, bytes }) => {
  const [, [base, early, mostEarly, times, perLine]] = stated.find(([name]) => name.startsWith("Output, "));
  expect(limitsFor({ lines, bytes }).outputBytes).toBe(
    base + Math.min(early * bytes, mostEarly) + Math.max(times * bytes, perLine * lines),
  );
});
