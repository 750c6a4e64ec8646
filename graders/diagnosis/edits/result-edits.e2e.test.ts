import { mistakesIn } from "../testing/mistakes-in.ts";

mistakesIn(
  "the position of the first negative item",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[]], [[3]], [[-2]], [[1, 4, -5]], [[2, -3, -6]], [[8, 6]]],
    solution: "def f(xs, i=0):\n    return -1 if i == len(xs) else i if xs[i] < 0 else f(xs, i + 1)\n",
  },
  [
    [
      "unshifted.py",
      "def f(xs):\n    if not xs:\n        return -1\n    if xs[0] < 0:\n        return 0\n    return f(xs[1:])\n",
      ["wrong-result 6"],
      "a position in the shorter list",
    ],
    [
      "shifted-marker.js",
      "function f(xs) {\n  if (xs.length === 0) return -1;\n  if (xs[0] < 0) return 0;\n  return 1 + f(xs.slice(1));\n}\n",
      ["wrong-result 4"],
      "adds to that -1",
    ],
  ],
);

mistakesIn(
  "the item with the least last digit",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[3]], [[19]], [[21, 4, 5]], [[7, 32, 6]], [[8, 6]]],
    solution: "def f(xs):\n    return min(xs[0], f(xs[1:]), key=lambda x: x % 10) if xs[1:] else xs[0]\n",
  },
  [
    [
      "made-up.py",
      "def f(xs):\n    if not xs:\n        return 0\n    rest = f(xs[1:])\n    return xs[0] if xs[0] % 10 < rest % 10 else rest\n",
      ["wrong-base-case 2"],
      "an empty list has no answer here",
    ],
  ],
);

mistakesIn(
  "a list turned round by halves",
  {
    parameters: { xs: "int[]" },
    returns: "int[]",
    cases: [[[]], [[3]], [[1, 2]], [[1, 4, 5]], [[7, 2, 6, 9]], [[1, 2, 3, 4, 5]]],
    solution: "def f(xs):\n    return f(xs[1:]) + xs[:1] if xs else []\n",
  },
  [
    [
      "dropped-halves.py",
      "def f(xs):\n    if len(xs) < 2:\n        return xs\n    a = xs[:len(xs) // 2]\n    b = xs[len(xs) // 2:]\n    f(a)\n    f(b)\n    return b + a\n",
      ["missing-return 6"],
      "nothing keeps it",
    ],
  ],
);
