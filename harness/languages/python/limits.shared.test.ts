import { expect, test } from "vitest";
import { Runner, smallLimits } from "../../testing/runner.ts";
import { depthLimit } from "./limits.ts";

const runner = new Runner("python");
const finished = { kind: "finished" };
const tooDeep = { kind: "stopped", limit: "depth" };
const plain = "def f(n):\n  if n > 1: f(n - 1)";

test.each([
  plain,
  `import sys\nsys.setrecursionlimit(10 ** 6)\n${plain}`,
  `import functools\n@functools.cache\n${plain}`,
  "def f(n):\n  if n > 1: yield from f(n - 1)\n  yield 'a'",
  "def f(n):\n  if n > 1:\n    for line in f(n - 1): yield line",
])("allows the stated depth and no more, traced or not: %j", async (source) => {
  const limits = { ...smallLimits, work: depthLimit };
  for (const trace of [undefined, "record"] as const) {
    expect((await runner.call(source, [[depthLimit]], { trace, limits })).outcome).toEqual(finished);
    expect((await runner.call(source, [[depthLimit + 1]], { trace, limits })).outcome).toMatchObject(tooDeep);
  }
});

test("recursion through a built-in has a lower limit", async () => {
  const source = "def f(n): return n > 1 and sum(f(k) for k in [n - 1])";
  expect((await runner.call(source, [[150]])).outcome).toEqual(finished);
  expect((await runner.call(source, [[300]])).outcome).toMatchObject(tooDeep);
});

test("data that is nested too deeply for the host is too deep, and the next run works", async () => {
  const source = "def f(n):\n  x = []\n  for _ in range(n): x = [x]\n  print(x)";
  expect((await runner.call(source, [[100_000]])).outcome).toMatchObject(tooDeep);
  expect((await runner.call(source, [[1]])).stdout).toBe("[[]]\n");
});

test("memory runs out at the same step on a fresh and on a grown instance", async () => {
  const source = "def f(n):\n  print('before')\n  blocks = [bytes(1000) for _ in range(n)]";
  const limits = { ...smallLimits, memoryBytes: 3 * 2 ** 20 };
  const fresh = await new Runner("python").call(source, [[10_000]], { limits });
  expect(fresh).toMatchObject({ outcome: { kind: "stopped", limit: "memory", line: 3 }, stdout: "before\n" });
  for (const earlier of [1000, 2500, 20_000]) {
    expect((await runner.call(source, [[earlier]])).outcome).toEqual(finished);
    expect(await runner.call(source, [[10_000]], { limits })).toEqual(fresh);
  }
});

test.each([
  "x = 'a'\n  while True: x += x",
  "x = []\n  while True: x.append(1)",
  "x = []\n  while n: x.append(f'Move disk {n} from A to C')",
  "x = []\n  while True:\n    try: x.append('a' * 10 ** 6)\n    except MemoryError: pass",
  "x = [0] * 2 ** 40",
  "x = 'a' * 2 ** 30",
  "x = list(range(2 ** 40))",
])("meets the memory limit before the step limit: %j", async (body) => {
  const { outcome } = await runner.call(`def f(n):\n  ${body}`, [[1]]);
  expect(outcome).toMatchObject({ kind: "stopped", limit: "memory" });
});

test.each([
  "os.urandom(10 ** 6)",
  "os.write(4, block)",
  "os.lseek(library, 0, 0); os.readinto(library, block)",
])("what the host does for a program is charged by size: %s", async (call) => {
  const source = `import os, sys
def f(n):
  block, library = bytearray(10 ** 6), os.open(sys.path[0], os.O_RDONLY)
  for _ in range(n): ${call}`;
  expect((await runner.call(source, [[10]])).outcome).toEqual(finished);
  expect((await runner.call(source, [[500]])).outcome).toMatchObject({ kind: "stopped", limit: "steps" });
});
