import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mostCases, mostExercises } from "../../exercises/schema.ts";
import { mostDisks } from "../../exercises/setting-problems.ts";
import { mostAliases } from "../../exercises/yaml-file.ts";
import { c } from "../../harness/languages/c/language.ts";
import { driverLimits, sourceNesting } from "../../harness/languages/javascript/limits.ts";
import { maxDisks } from "../../reference/puzzle.ts";
import { maxMoves } from "../../reference/state-text.ts";
import { limits, megabyte } from "../classroom/limits.ts";
import { limitsFor } from "../judging/plan.ts";
import { maxSourceBytes } from "../source/source-text.ts";
import { afterDoing, depthEdges, edgesOf } from "../testing/limit-edges.ts";
import { mostShards } from "./commands/grade.ts";
import { maxFolderEntries, maxTextBytes } from "./disk.ts";
import { builtCli, type RunOptions, runCommand, scratchFolder, towers } from "./testing/cli.ts";

/** Under a cap on memory and processor time, where the system has one. */
function capped(args: string[], options: RunOptions, cpuSeconds = 10) {
  if (process.platform !== "linux") return towers(args, options);
  const script = `ulimit -d ${1536 * 1024} && ulimit -t ${cpuSeconds} && exec "$@"`;
  return runCommand("sh", ["-c", script, "sh", process.execPath, builtCli, ...args], options);
}

const repeated = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join(", ");
const hanoiWith = (settings: string) => `exercises: [{ exercise: hanoi, ${settings} }]\n`;
const oneDisk = hanoiWith("cases: [{ n: 1 }], recursion: optional");
const withYaml = (text: string) => ({
  args: ["solve", "hanoi", "1", "--assignment", "towers.yaml"],
  files: { "towers.yaml": text },
});
const disksUnder = (settings: string) => (n: number) =>
  withYaml(hanoiWith(`${settings}, cases: [{ n: ${n} }]`));

type Use = (amount: number) => { args: string[]; files?: Record<string, string>; input?: string };

const inputLimits: [name: string, most: number, refusal: string, use: Use][] = [
  [
    "source",
    maxSourceBytes,
    "256 KB at most",
    (bytes) => ({
      args: ["check", "towers.js"],
      files: { "towers.yaml": oneDisk, "towers.js": afterDoing.js("").padEnd(bytes) },
    }),
  ],
  [
    "stdin",
    maxTextBytes,
    "limit of 1 MB",
    (bytes) => ({ args: ["solve", "hanoi-states"], input: "1 1".padEnd(bytes) }),
  ],
  ["YAML", maxTextBytes, "limit of 1 MB", (bytes) => withYaml(oneDisk.padEnd(bytes, "#"))],
  [
    "aliases",
    mostAliases,
    "aliases at most",
    (count) => withYaml(hanoiWith(`hints: [${repeated(count, (index) => `&h${index} a, *h${index}`)}]`)),
  ],
  [
    "cases",
    mostCases,
    "cases must be a list of 500 at most",
    (count) => withYaml(hanoiWith(`cases: [${repeated(count, () => "{ n: 1 }")}]`)),
  ],
  [
    "exercises",
    mostExercises,
    "exercises must be a list of 200 at most",
    (count) =>
      withYaml(`exercises: [hanoi, ${repeated(count - 1, (id) => `{ exercise: hanoi, id: e${id} }`)}]`),
  ],
  ["disks in a case", mostDisks.classic, "the most that can be graded", disksUnder("rules: classic")],
  ["disks under adjacent", mostDisks.adjacent, "the most that can be graded", disksUnder("rules: adjacent")],
  ["disks under cyclic", mostDisks.cyclic, "the most that can be graded", disksUnder("rules: cyclic")],
  ["disks on four pegs", mostDisks.fourPegs, "the most that can be graded", disksUnder("pegs: [A, B, C, D]")],
  ["disks", maxDisks, "from 1 to 250", (disks) => ({ args: ["solve", "hanoi-states", `${disks}`, "1"] })],
  ["moves", maxMoves, "from 0 to 65535", (moves) => ({ args: ["solve", "hanoi-states", "1", `${moves}`] })],
  [
    "shards",
    mostShards,
    "N at most 1000",
    (count) => ({
      args: ["grade", "class", "--out", "out", "--assignment", "towers.yaml", "--shard", `1/${count}`],
      files: { "towers.yaml": oneDisk, "class/a.js": afterDoing.js("") },
    }),
  ],
  [
    "files in a folder",
    maxFolderEntries,
    "more than 20000 files",
    (count) => ({
      args: ["check"],
      files: {
        ...Object.fromEntries(Array.from({ length: count - 2 }, (_, index) => [`${index}.txt`, ""])),
        "towers.yaml": oneDisk,
        "towers.js": afterDoing.js(""),
      },
    }),
  ],
];

test.each(inputLimits)("%s: %i is taken, and one more is refused", async (_, most, refusal, use) => {
  const run = (amount: number) => {
    const { args, files, input } = use(amount);
    return capped(args, { cwd: scratchFolder(files), input });
  };
  const [within, past] = await Promise.all([run(most), run(most + 1)]);
  expect(within.status, within.stderr).toBe(0);
  expect([past.status, past.stderr + past.stdout]).toEqual([2, expect.stringContaining(refusal)]);
});

test.each([
  ["is nested too deeply", `exercises: ${"[".repeat(20_000)}`],
  ["k0 is not a key", `{ exercises: [hanoi], ${repeated(60_000, (index) => `k${index}: 1`)} }`],
  [
    "alias count",
    `a0: &a0 [x]\n${repeated(30, (n) => `a${n + 1}: &a${n + 1} [*a${n},*a${n}]\n`).replaceAll(", ", "")}`,
  ],
])("YAML that is made to be slow is refused: %s", async (refusal, text) => {
  const { args, files } = withYaml(text);
  expect(await capped(args, { cwd: scratchFolder(files) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(refusal),
  });
});

// Windows fills a file that is made longer, where the others only note its size.
test.skipIf(process.platform === "win32").each([
  ["towers.js", limits.classZipBytes, ["check", "towers.js"], "256 KB at most"],
  ["class.zip", limits.classZipBytes, ["grade", "class.zip", "--out", "out"], "limit of 16 GB"],
  ["book.csv", limits.listBytes, ["grade", ".", "--out", "out", "--gradebook", "book.csv"], "limit of 64 MB"],
])("%s of more than %i bytes is refused unread", async (file, bytes, args, refusal) => {
  const cwd = scratchFolder({ [file]: "", "a.js": afterDoing.js("") });
  truncateSync(join(cwd, file), bytes + 1);
  expect(await capped(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(refusal) });
});

test("a program just within a limit is accepted, and one just past it gets that limit's verdict", async () => {
  const moveBytes = "Move disk 1 from A to C\n".length;
  const { memoryBytes, outputBytes } = limitsFor({ lines: 1, bytes: moveBytes });
  const around = (amount: number, margin: number): [number, number] => [amount - margin, amount + margin];
  const memory = around(memoryBytes, 4 * megabyte);
  const edges = [
    ...depthEdges,
    ...edgesOf("memory.js", memory, "memory-limit", (bytes) => afterDoing.js(`new ArrayBuffer(${bytes})`)),
    ...edgesOf("memory.py", memory, "memory-limit", (bytes) => afterDoing.py(`bytearray(${bytes})`)),
    ...edgesOf("memory.c", memory, "memory-limit", (bytes) => afterDoing.c(`*(char *)malloc(${bytes}) = 1`)),
    ...edgesOf("steps.c", around(c.steps.base, 1e5), "time-limit", (steps) =>
      afterDoing.c(`for (int i = 0; i < ${steps}; i++)`),
    ),
    ...edgesOf("output.js", [outputBytes, outputBytes + 1], "output-limit", (bytes) =>
      afterDoing.js(`process.stderr.write("x".repeat(${bytes - moveBytes}))`),
    ),
    ...edgesOf("nesting.js", around(sourceNesting, 5), "compile-error", (depth) =>
      afterDoing.js("[".repeat(depth) + "]".repeat(depth)),
    ),
    ...edgesOf("driver.js", around(driverLimits.memoryBytes, 4 * megabyte), "memory-limit", (bytes) =>
      afterDoing.js("table.byteLength", `const table = new ArrayBuffer(${bytes});`),
    ),
  ];
  const exercises = edges.map(({ file }) => ({
    ...{ exercise: "hanoi", id: file, file },
    ...{ cases: [{ n: 1 }], recursion: "optional" },
  }));
  const cwd = scratchFolder({
    "towers.yaml": JSON.stringify({ exercises }),
    ...Object.fromEntries(edges.map(({ file, source }) => [file, source])),
  });
  const { stdout, stderr } = await capped(["check", "--format", "json"], { cwd }, 90);
  expect(stderr).toBe("");
  const verdicts = (all) => all.map(({ file, verdict }) => `${file} ${verdict}`);
  expect(verdicts(JSON.parse(stdout).results)).toEqual(verdicts(edges));
});
