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

test.each([
  "f = f(3)\nprint(f)",
  "f = int(input())",
  "for show in [1, 2]: print(show)",
  "str = input()\nsum = 1 + 2",
  "def main():\n  global f\n  f = 1\nmain()",
  "del f",
])("a function keeps the name that driver code overwrites: %j", async (driver) => {
  const source = `def show(n): print(str(sum([n])))\ndef f(n): show(n)\n${driver}`;
  for (const trace of ["record", undefined] as const) {
    const run = await runner.call(source, [[7]], { trace });
    expect(run).toMatchObject({ outcome: finished, stdout: "7\n", notes: [] });
  }
});

test.each([
  "def g(n): print(n)\ndef f(n): pass\nf = g",
  "def table(n): return table(n - 1) + [n] if n else [0]\ntable = table(9)\ndef f(n): print(table[n])",
  "sum = 3\ndef f(n): print(sum + 4)",
  "def check(): return sum([])\nsum = 0\ndef f(n):\n  global sum\n  sum += n\n  print(sum)",
  "hook = print\nhook = None\ndef f(n):\n  if hook: hook(0)\n  print(n)",
  "hook = print\nhook = None\ndef f(n):\n  if hook is not None: hook(0)\n  print(n)",
])("a name that is given a new value on purpose keeps it: %j", async (source) => {
  expect(await runner.call(source, [[7]])).toMatchObject({ outcome: finished, stdout: "7\n" });
});

test("doctest says that it runs nothing, and the program goes on", async () => {
  const run = await runner.program("import doctest\ndoctest.testmod(verbose=True)\nprint(1)");
  expect(run).toMatchObject({ outcome: finished, stdout: "1\n", stderr: expect.stringContaining("not run") });
});

test("driver code may close the output, thinking that it is a file", async () => {
  const source = "import sys\nsys.stdout = open('out', 'w')\ndef f(n): print(n)\nf(3)\nsys.stdout.close()";
  for (const trace of ["record", undefined] as const) {
    expect(await runner.call(source, [[7]], { trace })).toMatchObject({ outcome: finished, stdout: "7\n" });
  }
});
