import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answerLimits } from "../graders/authoring/answer-limits.ts";
import { mostAllowance, mostCases, mostExercises } from "../graders/authoring/loading/schema.ts";
import { mostAliases } from "../graders/authoring/loading/yaml-file.ts";
import { mostWork, solutionLimits } from "../graders/authoring/run-solution.ts";
import { briefShare } from "../graders/cases/brief-limits.ts";
import { checkerWork, longestCheckerMessage } from "../graders/cases/checker.ts";
import { bytesPerWork, limitsFor, mostSmallLines, mostSmallWork, searchWork } from "../graders/cases/plan.ts";
import { limits, megabyte } from "../graders/classroom/limits.ts";
import { mostShards } from "../graders/cli/commands/grade.ts";
import { longestLine, mostLines } from "../graders/debugging/timeline.ts";
import { defaultOutputBytes, trialRequest } from "../graders/debugging/trial.ts";
import { searchLimits } from "../graders/diagnosis/confirm/budget.ts";
import { mostNodes } from "../graders/diagnosis/diagnose.ts";
import { mostEditedNodes } from "../graders/diagnosis/edits/all-edits.ts";
import { mostPicturedLines } from "../graders/drawing/referee.ts";
import { mostDisks } from "../graders/hanoi/setting-problems.ts";
import { longestLabel } from "../graders/hanoi/settings.ts";
import { outgrownFactor } from "../graders/judging/outgrown.ts";
import { maxFolderEntries, maxTextBytes } from "../graders/library/disk.ts";
import { mostDebugCharacters, mostFreeDebugBytes } from "../graders/referees/judged-output.ts";
import { maxLineBytes } from "../graders/referees/output-lines.ts";
import { maxSourceBytes } from "../graders/source/source-text.ts";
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
import * as java from "../harness/languages/java/limits.ts";
import * as javascript from "../harness/languages/javascript/limits.ts";
import * as python from "../harness/languages/python/limits.ts";
import { languages } from "../harness/languages/registry.ts";
import { stateLimits } from "../harness/sandbox/state.ts";
import { traceLimits } from "../harness/sandbox/trace.ts";
import { deepestValue } from "../harness/values/value.ts";
import { maxDisks } from "../reference/puzzle.ts";
import { maxMoves } from "../reference/state-text.ts";
import { projectLimits } from "../site/authoring/project/open-files.ts";
import { maxBackupBytes } from "../site/storage/backup.ts";
import { mostRoutineCharacters, mostRoutineSnapshots } from "../site/storage/saved-work.ts";

const units = { KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30, million: 1e6, minutes: 60_000 };

const [limitTables = "", languageTable] = readFileSync("docs/limits.md", "utf8").split(
  "## What each language lacks",
);

/** Each row below a table's heading, as its first cell and the numbers in the others. */
const stated: [string, number[]][] = limitTables
  .replace(/^\|.*\n\| -.*/gm, "")
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .map((line): [string, number[]] => {
    const [, name = "", ...cells] = line.split("|");
    const amounts = cells.join().matchAll(/(\d+(?:,\d{3})*)(?: (KB|MB|GB|million|minutes))?/g);
    return [
      name.trim(),
      [...amounts].map(([, digits, unit]) => digits.replaceAll(",", "") * (units[unit] ?? 1)),
    ];
  });

// A row that is added here also needs a test from both sides, as in graders/cli/limits/.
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
    ["Graded and edited versions in a draft's History", [mostRoutineSnapshots, mostRoutineCharacters]],

    ["Lines in a small case's answer", [mostSmallLines]],
    ["Work of a small case of your own exercise", [mostSmallWork]],
    ["Work that a case with `searchRoom` gets at least, if all earlier cases were right", [searchWork]],
    ["Bytes of an answer that count as a unit of work", [bytesPerWork]],
    ["Memory above the engine's own needs", [memoryFor(mostSmallLines), memoryFor(mostSmallLines + 1)]],
    ["Output, with what is returned", expect.any(Array)],
    ["Stderr and `DEBUG:` lines", [mostFreeDebugBytes]],
    ["A line of output", [maxLineBytes]],
    ["Stderr and `DEBUG:` lines that a result keeps", [mostDebugCharacters]],
    [
      "Work of `towers run` and **Try it**",
      [trialRequest({ exercise: { allowance: 1 }, target: { kind: "program", stdin: "" } }).limits.work],
    ],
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
    ["Java", [java.steps.base, java.steps.perWork, java.callDepth]],

    ["Steps of a brief run", [1, briefShare.steps]],
    ["Memory of a brief run", [1, briefShare.memory]],
    ["Steps of a large case that a program has outgrown", [1, outgrownFactor]],

    ["A statement in JavaScript", [inScript.statementSteps, inScript.definitionSteps]],
    ["All statements in JavaScript", [inScript.totalSteps, inScript.memoryBytes]],
    ["A statement in Python", [inPython.statementSteps, inPython.importSteps]],
    ["All statements in Python", [inPython.totalSteps, inPython.answers]],
    ["Skipped statements after which only definitions run", [inScript.singleSkips, inPython.singleSkips]],
    ["Skipped statements in one file", [inScript.reloads, inPython.reloads]],

    ["Nesting of JavaScript and TypeScript source", [javascript.sourceNesting]],
    ["Steps to compile", [python.compileSteps, compileSteps.c, compileSteps.cpp, java.compileSteps]],
    ["Memory to compile Python", [memoryFor(1)]],
    ["The C and C++ compiler", [compilerMemoryBytes, maxFileBytes, templateDepth]],

    ["Calls, returns and writes recorded", [traceLimits.events]],
    ["A recorded value", [traceLimits.listItems, traceLimits.stringLength]],
    ["Variables in the debugger", [stateLimits.snapshots, stateLimits.values]],
    [
      "Variables at one step",
      [stateLimits.frames, stateLimits.objects, stateLimits.items, stateLimits.stringLength],
    ],
    ["Output in the debugger", [mostLines, longestLine]],
    ["Source that is diagnosed", [mostNodes, mostEditedNodes]],
    [
      "Edits that are tried",
      [searchLimits.edits, searchLimits.compiledEdits, searchLimits.editsByRules, searchLimits.furtherEdits],
    ],
    ["Pairs of edits that are tried", [searchLimits.pairs, searchLimits.furtherPairs]],
    ["Steps for all those edits together", [searchLimits.steps]],
    [
      "Compiles for all those edits together",
      [c, cpp, languages.java, languages.python].map(
        ({ syntax }) => syntax.searchCompiles ?? searchLimits.compiles,
      ),
    ],

    ["Exercises in an assignment", [mostExercises]],
    ["Cases of an exercise", [mostCases]],
    ["`allowance`", [mostAllowance]],
    ["Aliases in a YAML file", [mostAliases]],
    ["A peg's label", [longestLabel]],
    ["Lists and records inside each other, in a value", [deepestValue]],
    ["Disks in a case", [mostDisks.classic, mostDisks.adjacent, mostDisks.cyclic, mostDisks.fourPegs]],
    ["Work of a case of your own exercise", [mostWork]],
    ["What your solution may take for a case", [solutionLimits.work, solutionLimits.memoryBytes]],
    ["Your solution's answers to all cases", [answerLimits.stored * megabyte, maxLineBytes / 2]],
    ["Your solution's answer to one `towers solve` or `towers judge`", [answerLimits.single * megabyte]],
    [
      "Work of a checker for one answer, plus a unit for every four characters that it is given",
      [checkerWork],
    ],
    ["A checker's message", [longestCheckerMessage]],
    ["Lines in a picture of a drawing. All are judged", [mostPicturedLines]],
    ["An `expected.json`", [answerLimits.file * megabyte]],

    ["A folder or zip that is opened under **Set the work**", [projectLimits.bytes, projectLimits.files]],

    ["The class's zip", [limits.classZipBytes, limits.zipDirectoryBytes]],
    ["Files in the class, not counting ignored ones", [limits.classFiles]],
    [
      "One student's zips and tars together",
      [limits.studentZipBytes, limits.studentFiles, limits.zipNesting],
    ],
    ["A gradebook, or Gradescope's metadata", [limits.listBytes]],
    ["Cells of a gradebook", [limits.gradebookCells]],
    ["Shards", [mostShards]],

    ["Grading one file for one exercise", [defaultBackstopMs]],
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

test.each([
  ["c", /GNU C(\d+)/, "-std=gnu"],
  ["cpp", /GNU C\+\+(\d+)/, "-std=gnu++"],
] as const)("it names the standard that %s is compiled to", (dialect, pattern, flag) => {
  expect(compilerCommand(dialect)).toContain(flag + pattern.exec(languageTable)?.[1]);
});
