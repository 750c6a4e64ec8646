import { test } from "vitest";
import { driverLimits as inScript } from "../../../harness/languages/javascript/limits.ts";
import { driverLimits as inPython } from "../../../harness/languages/python/limits.ts";
import { afterDoing, andOneMore, around, type Edge, edgesOf } from "../../testing/limit-edges.ts";
import { checkEdges, inLargeCase } from "./testing/check-edges.ts";
import { measureSpin, spin } from "./testing/spin.ts";

const tooLong: [string, string] = ["accepted", "because it ran for too long"];

/** As few statements as can take these steps together, with each well within its own budget. */
function spread(steps: number, mostEach: number, statement: (steps: number) => string): string {
  const count = Math.ceil(steps / (0.9 * mostEach));
  return `${statement(steps / count)}\n`.repeat(count);
}

/** The file that is accepted has skipped statements too. */
function withSkips([within, past]: [Edge, Edge]): Edge[] {
  return [{ ...within, says: "was skipped" }, past];
}

test("JavaScript", async () => {
  const spinFor = await measureSpin("js");
  const withTop = (top: string) => afterDoing.js("", `${spin.js}\n${top}`);
  const { statementSteps, definitionSteps, totalSteps, memoryBytes, singleSkips, reloads } = inScript;
  await checkEdges(
    [
      ...edgesOf("statement.js", around(statementSteps, 1), tooLong, (steps) => withTop(spinFor(steps))),
      ...edgesOf("declaration.js", around(definitionSteps, 1), tooLong, (steps) =>
        withTop(`const table = ${spinFor(steps)}`),
      ),
      ...edgesOf("all.js", around(totalSteps, 1), ["time-limit", "still running"], (steps) =>
        withTop(spread(steps, definitionSteps, (each) => `var table = ${spinFor(each)}`)),
      ),
      ...edgesOf("memory.js", around(memoryBytes, 4), ["memory-limit", "used too much memory"], (bytes) =>
        afterDoing.js("table.byteLength", `const table = new ArrayBuffer(${bytes});`),
      ),
      ...withSkips(
        edgesOf("skips.js", andOneMore(singleSkips - 1), ["runtime-error", "were skipped too"], (count) =>
          afterDoing.js("ran[0].length", `const ran = [];\n${"null.x;\n".repeat(count)}ran.push("yes");`),
        ),
      ),
      ...withSkips(
        edgesOf("reloads.js", andOneMore(reloads), ["runtime-error", "TypeError"], (count) =>
          withTop("var x = null.x;\n".repeat(count)),
        ),
      ),
    ].map(inLargeCase),
  );
});

test("Python", async () => {
  const spinFor = await measureSpin("py");
  const withTop = (top: string) => afterDoing.py("pass", `${spin.py}\n${top}`);
  const { statementSteps, importSteps, totalSteps, answers, singleSkips, reloads } = inPython;
  await checkEdges(
    [
      ...edgesOf("statement.py", around(statementSteps, 1), tooLong, (steps) => withTop(spinFor(steps))),
      ...edgesOf("import.py", around(importSteps, 1), tooLong, (steps) =>
        withTop(
          `import sys\nclass Slow:\n  value = property(lambda _: ${spinFor(steps)})\nsys.modules["slow"] = Slow()\nfrom slow import value`,
        ),
      ),
      ...edgesOf("all.py", around(totalSteps, 1), tooLong, (steps) =>
        withTop(spread(steps, statementSteps, spinFor)),
      ),
      ...edgesOf("prompts.py", andOneMore(answers), ["accepted", "EOFError"], (count) =>
        withTop(`for _ in range(${count}): input()`),
      ),
      ...withSkips(
        edgesOf("skips.py", andOneMore(singleSkips - 1), ["runtime-error", "were skipped too"], (count) =>
          afterDoing.py("ran[0]", `ran = []\n${"1 / 0\n".repeat(count)}ran.append(True)`),
        ),
      ),
      ...withSkips(
        edgesOf("reloads.py", andOneMore(reloads), ["runtime-error", "NameError"], (count) =>
          withTop("class A(Missing): pass\n".repeat(count)),
        ),
      ),
    ].map(inLargeCase),
  );
});
