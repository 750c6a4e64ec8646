import { mistakesIn } from "../testing/mistakes-in.ts";

mistakesIn(
  "two mistakes, where fixing either alone mends no case",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[3]], [[2, 5]], [[4, 1, 6]], [[7, 2, 2, 9]], [[5, 8, 1, 3, 4]]],
    solution: "def f(xs):\n    return sum(x * x for x in xs)\n",
  },
  [
    [
      "start-and-step.py",
      "def go(xs, i, total):\n    if i == len(xs):\n        return total\n    return go(xs, i + 1, total - xs[i] * xs[i])\ndef f(xs):\n    return go(xs, 1, 0)\n",
      ["wrong-start 6", "wrong-step 4"],
      "starts the work from a wrong value",
    ],
    [
      "start-and-step.c",
      "int go(int *xs, int n, int i) {\n  if (i == n) return 0;\n  int square = xs[i] + xs[i];\n  return square + go(xs, n, i + 1);\n}\nint f(int *xs, int xsSize) {\n  return go(xs, xsSize, 1);\n}\n",
      ["wrong-start 7", "wrong-result 3"],
      "starts the work from a wrong value",
    ],
  ],
);

mistakesIn(
  "a wrong branch that the program can do without",
  {
    parameters: { a: "int", b: "int" },
    returns: "int",
    cases: [
      [3, 0],
      [3, 1],
      [5, 2],
      [7, 4],
      [2, 7],
      [9, 10],
    ],
    solution: "def f(a, b):\n    return a * b\n",
  },
  [
    [
      "doubling.js",
      "function f(a, b) {\n  if (b === 0) return 0;\n  if (b % 2 === 0) {\n    return f(a + 2, b / 2);\n  }\n  return a + f(a, b - 1);\n}\n",
      ["wrong-step 4"],
      "it should call",
    ],
    [
      "no-small-fix.js",
      "function f(a, b) {\n  if (b === 0) return 0;\n  if (b % 2 === 0) {\n    a = a ** 3 + 5;\n    b = b >> 3;\n    return f(a, b);\n  }\n  return a + f(a, b - 1);\n}\n",
      ["wrong-step 6"],
      "This branch goes wrong",
    ],
    [
      "both-branches.py",
      "def f(a, b):\n    if b == 0:\n        return 0\n    if b % 2 == 0:\n        return f(a + a, b // 4)\n    return a + f(a + a, b // 4)\n",
      ["wrong-step 5"],
      "Line 6 needs the same change.",
    ],
  ],
);

mistakesIn(
  "a fix that is no usual slip",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[3]], [[5, 2]], [[4, 6, 1]], [[2, 7, 3, 1]], [[5, 8, 4, 9, 0]], [[1, 2, 3]]],
    solution: "def f(xs):\n    return min(xs)\n",
  },
  [
    [
      "next-item-only.js",
      "function from(xs, i) {\n  if (i === xs.length - 1) return xs[i];\n  if (xs[i] < xs[i + 1]) return xs[i];\n  return from(xs, i + 1);\n}\nconst f = (xs) => from(xs, 0);\n",
      ["wrong-base-case 3"],
      "the mistake may be on a line that works with this one",
    ],
  ],
);
