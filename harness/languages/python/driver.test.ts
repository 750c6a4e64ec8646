import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";
import { driverLimits } from "./limits.ts";

const runner = new Runner("python");
const finished = { kind: "finished" };
const showsState = "def f(n): print(state)\n";

test("answers a prompt with 3, keeps the state and leaves the main guard shut", async () => {
  const source = `${showsState}state = int(input("Disks? "))\nif __name__ == "__main__": state = 0`;
  expect(await runner.call(source, [[1]])).toMatchObject({ outcome: finished, stdout: "3\n", notes: [] });
});

test.each([
  `${showsState}if __name__ == "__main__":\n  state = 3\n  exit()`,
  `${showsState}def main():\n  global state\n  state = int(input())\nif __name__ == "__main__": main()`,
  "if __name__ == '__main__':\n  def f(n): print(3)",
])("opens a main guard that the function depends on: %j", async (source) => {
  expect(await runner.call(source, [[1]])).toMatchObject({ outcome: finished, stdout: "3\n" });
});

test.each([
  ["while True:\n  try: state.append(input())\n  except BaseException: pass", "ran for too long"],
  ["while True: state.append('a' * 10 ** 6)", "too much memory"],
  ["state.append(1) or (lambda g: g(g))(lambda g: g(g))", "too deep"],
  ["state.append(1) or exit()", "ends the program"],
  ["state.append(1) or [][0]", "IndexError"],
])("a skipped statement leaves nothing behind: %j", async (statement, reason) => {
  const source = `state = []\n${statement}\nstate.append(2)\n${showsState}`;
  for (const trace of ["record", undefined] as const) {
    const run = await runner.call(source, [[1]], { trace });
    expect(run).toMatchObject({ outcome: finished, stdout: "[2]\n" });
    expect(run.notes).toEqual([expect.stringMatching(new RegExp(`Line 2 .*${reason}`))]);
  }
});

test("a module that is missing takes no other import of its line with it", async () => {
  const run = await runner.call("import numpy, math\ndef f(n): print(math.isqrt(n))", [[9]]);
  expect(run).toMatchObject({ outcome: finished, stdout: "3\n", notes: [expect.stringContaining("numpy")] });
});

test("after many failures, runs only imports and definitions", async () => {
  const run = await runner.call(
    `${"1 / 0\n".repeat(200)}import math\nbias = 0\ndef f(n): print(math.isqrt(n + bias))`,
    [[9]],
  );
  expect(run).toMatchObject({ outcome: finished, stdout: "3\n" });
  expect(run.notes).toHaveLength(driverLimits.singleSkips + 1);
});

test("gives up on a file whose definitions keep failing", async () => {
  const { outcome } = await runner.call(`${"class A(Missing): pass\n".repeat(200)}def f(n): pass`, [[1]]);
  expect(outcome).toMatchObject({ kind: "crashed", error: { line: driverLimits.reloads + 1 } });
});

test("a future import holds for the statements after it", async () => {
  const source = "from __future__ import annotations\nx: int = 1\ndef f(n: Disks): print(f.__annotations__)";
  expect(await runner.call(source, [[1]])).toMatchObject({ stdout: "{'n': 'Disks'}\n", notes: [] });
});
