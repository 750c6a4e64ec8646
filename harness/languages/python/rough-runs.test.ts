import { expect, test } from "vitest";
import { type Observed, Runner, type RunOptions } from "../../testing/runner.ts";
import { turtle } from "./turtle.ts";

const runner = new Runner("python");

/** Switches take the compiler's shortcuts, so these are compared with a run that has none. */
async function expectAgreement(run: (n: number, options: RunOptions) => Promise<Observed>): Promise<void> {
  const seen = ({ outcome, stdout, returned }: Observed) => ({ kind: outcome.kind, stdout, returned });
  for (const n of [2, 3, 1, 2]) {
    expect(seen(await run(n, { rough: true, switches: [] }))).toEqual(seen(await run(n, {})));
  }
}

test.each([
  ["a default argument", "def f(n, seen=[]):\n  seen.append(n); print(seen)"],
  ["a table that the driver has filled", "memo = {}\ndef f(n):\n  memo[n] = 1; print(memo)\nf(9)"],
  ["a function's attribute", "def f(n):\n  f.count += n; print(f.count)\nf.count = 0"],
  [
    "a class's attribute",
    "class Solution:\n  count = 0\n  def f(self, n):\n    Solution.count += n; print(self.count)",
  ],
  ["a cache", "from functools import cache\n@cache\ndef f(n): print(n)"],
  [
    "a closure",
    "def make():\n  t = 0\n  def f(n):\n    nonlocal t; t += n; print(t)\n  return f\nf = make()",
  ],
  ["a name that a call defines", "def f(n):\n  global made\n  if n == 2: made = 1\n  print(made)"],
  ["a slow driver", "table = [i for i in range(20000)]\ndef f(n): print(table.pop())"],
  ["a failing driver", "xs = []\n1 / 0\ndef f(n):\n  xs.append(n); print(xs)"],
  ["an overwritten built-in", "xs = []\ndef f(n):\n  xs.append(n); print(sum(xs))\nsum = 3"],
  ["a needed guard", "def f(n):\n  xs.append(n); print(xs)\nif __name__ == '__main__':\n  xs = []"],
  ["random numbers", "import random\nx = random.random()\ndef f(n): print(x, random.random())"],
  ["a closed output", "import sys\ndef f(n):\n  print(n); sys.stdout.close()"],
  [
    "an object that answers for its own attributes",
    "class D:\n  def __getattr__(self, name): raise KeyError(name)\nd = D()\ndef f(n): print(n)",
  ],
  ["a deep tuple", "t = ()\nfor _ in range(3000): t = (t,)\ndef f(n): print(n)"],
  ["a missing function", "def g(n): pass"],
])("rough calls agree with ordinary ones, with %s", async (_, source) => {
  await expectAgreement((n, options) => runner.call(source, [[n]], options));
});

test.each([
  ["unread input", "print(input())"],
  ["input as bytes", "import sys\nprint(sys.stdin.buffer.readline())"],
  ["input as a file", "print(open(0).read())"],
  ["a pause", "print(input())\ninput()\ninput()\nprint('end')"],
  ["a replaced output", "import io, sys\nprint(input())\nsys.stdout = io.StringIO()"],
  ["an output of its own", "out = open(1, 'w')\nout.write(input())"],
  ["a syntax error", "print("],
])("rough programs agree with ordinary ones, with %s", async (_, source) => {
  await expectAgreement((n, options) => runner.program(source, `${n}\nmore\n`, options));
});

test("a rough run has a fresh turtle, and fresh helpers", async () => {
  const drawing = { prelude: turtle.source, afterDriver: turtle.reset };
  const draws = "import turtle\ndef f(n): turtle.forward(n)\nf(5)";
  await expectAgreement((n, options) => runner.call(draws, [[n]], { ...options, ...drawing }));
  const keeps = "def f(n):\n  kept.append(n); print(kept)";
  await expectAgreement((n, options) => runner.call(keeps, [[n]], { ...options, prelude: "kept = []" }));
});

test("a run that starts from a copy of the compiled program takes the same steps", async () => {
  const source = `def f(n):\n  print({object() for _ in range(9)} and n)\n${"  n = n + 1\n".repeat(2000)}`;
  const first = await runner.call(source, [[2]]);
  expect(await runner.call(source, [[2]])).toEqual(first);
});
