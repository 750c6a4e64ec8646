import { expect, test } from "vitest";
import { c, cpp } from "../../../harness/languages/c/language.ts";
import { stackBytes } from "../../../harness/languages/c/object/symbol-table.ts";
import * as javascript from "../../../harness/languages/javascript/limits.ts";
import * as python from "../../../harness/languages/python/limits.ts";
import { limitsFor, mostSmallWork } from "../../judging/plan.ts";
import { afterDoing, andOneMore, around, depthEdges, edgesOf, oneMove } from "../../testing/limit-edges.ts";
import { defaultOutputBytes } from "../../trial.ts";
import { scratchFolder } from "../testing/cli.ts";
import { capped } from "./testing/capped.ts";
import { checkEdges, inLargeCase, largeWork } from "./testing/check-edges.ts";
import { measureSpin, spin } from "./testing/spin.ts";

const moveBytes = `${oneMove}\n`.length;
const limitsAt = (work: number) => limitsFor({ lines: 1, bytes: moveBytes, work });

test("steps", async () => {
  const [spinJs, spinPy] = [await measureSpin("js"), await measureSpin("py")];
  const loop = (steps: number) => `for (int i = 0; i < ${steps}; i++)`;
  const stepEdges = (file: string, { base, perWork }: typeof c.steps, source: (steps: number) => string) => {
    // At least a fifth of the budget comes from the work, so that both rates show.
    const work = /\.c(pp)?$/.test(file) ? largeWork : Math.round(base / perWork / 4);
    return edgesOf(file, around(base + perWork * work, 1), ["time-limit", "still running"], source, work);
  };
  const { steps, asyncGeneratorFactor } = javascript;
  await checkEdges([
    ...stepEdges("steps.js", steps, (amount) => afterDoing.js(spinJs(amount), spin.js)),
    ...stepEdges("async.js", { ...steps, perWork: asyncGeneratorFactor * steps.perWork }, (amount) =>
      afterDoing.js(spinJs(amount), `${spin.js} async function* lines() {}`),
    ),
    ...stepEdges("steps.py", python.steps, (amount) => afterDoing.py(spinPy(amount), spin.py)),
    ...stepEdges("steps.c", c.steps, (amount) => afterDoing.c(loop(amount))),
    ...stepEdges("steps.cpp", cpp.steps, (amount) => afterDoing.cpp(loop(amount))),
  ]);
});

test("calls, the stack and output", async () => {
  const { outputBytes } = limitsAt(1);
  await checkEdges([
    ...depthEdges.map(inLargeCase),
    ...edgesOf("stack.c", around(stackBytes, 1), ["runtime-error", "stack's limit of 8 MB"], (bytes) =>
      afterDoing.c(`char local[${bytes}]; local[0] = 1`),
    ).map(inLargeCase),
    ...edgesOf("output.js", andOneMore(outputBytes), ["output-limit", "the limit is 66 KB"], (bytes) =>
      afterDoing.js(`process.stderr.write("x".repeat(${bytes - moveBytes}))`),
    ),
  ]);
});

test.each([
  ["js", (bytes: number) => afterDoing.js(`new ArrayBuffer(${bytes})`)],
  ["py", (bytes: number) => afterDoing.py(`bytes(${bytes})`)],
  ["c", (bytes: number) => afterDoing.c(`*(char *)malloc(${bytes}) = 1`)],
])("memory in .%s, for the largest small case and the smallest large one", async (extension, source) => {
  const [small, large] = andOneMore(mostSmallWork);
  const memoryEdges = (work: number, percent: number, limit: string) => {
    const amounts = around(limitsAt(work).memoryBytes, percent);
    return edgesOf(`${work}.${extension}`, amounts, ["memory-limit", `the limit is ${limit}`], source, work);
  };
  await checkEdges([...memoryEdges(small, 4, "64 MB"), ...memoryEdges(large, 1, "512 MB")]);
});

test("the output of towers run", async () => {
  const run = (bytes: number) => {
    const source = `const block = "x".repeat(2 ** 16);
      for (let left = ${bytes}; left > 0; left -= block.length) process.stdout.write(block.slice(0, left));`;
    return capped(["run", "a.js"], { cwd: scratchFolder({ "a.js": source }) });
  };
  const [within, past] = await Promise.all(andOneMore(defaultOutputBytes).map(run));
  expect([within.status, within.stdout.length, within.stderr]).toEqual([0, defaultOutputBytes, ""]);
  expect([past.status, past.stdout.length]).toEqual([1, defaultOutputBytes]);
  expect(past.stderr).toContain("the limit is 64 MB");
});
