import { mistakesIn } from "./testing/mistakes-in.ts";
import { provenIn } from "./testing/proven-in.ts";

const countAbove = {
  parameters: { xs: "int[]", limit: "int" },
  returns: "int",
  cases: [
    [[], 3],
    [[5], 3],
    [[2], 3],
    [[4, 1, 9], 3],
    [[3, 3, 8, 0], 3],
    [[7, 6, 5, 4], 5],
  ],
  solution: "def f(xs, limit):\n    return (xs[0] > limit) + f(xs[1:], limit) if xs else 0\n",
};

mistakesIn("how many items are above a limit", countAbove, [
  [
    "helper-order.py",
    "def go(limit, items):\n    if len(items) == 0:\n        return 0\n    here = 1 if items[0] >= limit else 0\n    return here + go(items[1:], limit)\n\ndef f(xs, limit):\n    return go(xs, limit)\n",
    ["parameter-order 1", "wrong-step 4"],
    "not in the order",
  ],
  [
    "helper-order.js",
    "function go(limit, items) {\n  if (items.length === 0) return 1;\n  const here = items[0] > limit ? 1 : 0;\n  return here + go(items.slice(1), limit);\n}\nfunction f(xs, limit) {\n  return go(xs, limit);\n}\n",
    ["parameter-order 1", "wrong-base-case 2"],
    "not in the order",
  ],
  [
    "list-for-number.py",
    "def f(xs, limit, i=0):\n    if i < len(xs):\n        return 0\n    here = 1 if xs[i] > limit else 0\n    return here + f(limit, xs, i + 1)\n",
    ["swapped-arguments 5", "wrong-base-case 2"],
    "a wrong value for one of its parameters",
  ],
  [
    "idle-base-case.py",
    "def f(xs, limit):\n    if len(xs) < 0:\n        0\n    here = 1 if xs[0] > limit else 0\n    return here + f(xs[1:], limit)\n",
    ["missing-return 3", "wrong-base-case 2"],
    "nothing keeps it or returns it",
  ],
]);

provenIn("a crash or a runaway that no edit is needed for", countAbove, [
  [
    "limit-as-list.py",
    "def f(xs, limit):\n    if len(xs) == 0:\n        return 0\n    first = xs[0]\n    here = 1 if first - xs > 0 else 0\n    return here + f(xs[1:], limit)\n",
    "crash 5",
    "TypeError",
  ],
  [
    "whole-slice.py",
    "def f(xs, limit):\n    if len(xs) == 0:\n        return 0\n    return (xs[0] > limit) + f(xs[0:], limit)\n",
    "no-progress 4",
    "the same problem again",
  ],
  [
    "halves-of-one.py",
    "def f(xs, limit):\n    if len(xs) == 0:\n        return 0\n    half = len(xs) // 2\n    return f(xs[:half], limit) + f(xs[half:], limit)\n",
    "unexplained null",
    "",
  ],
]);

mistakesIn(
  "the marks of a ruler",
  {
    parameters: { depth: "int", width: "int" },
    returns: "lines",
    cases: [
      [0, 8],
      [1, 8],
      [2, 16],
      [3, 64],
    ],
    solution:
      "def f(depth, width):\n    if depth > 0:\n        f(depth - 1, width // 2)\n        print(width)\n        f(depth - 1, width // 2)\n",
  },
  [
    [
      "one-call-stalls.py",
      'def f(depth, width):\n    if depth == 0:\n        return\n    f(depth - 1, width // 2)\n    print("wide" * depth)\n    f(depth, width // 2)\n',
      ["no-progress 6"],
      "the base case never comes",
    ],
  ],
);

mistakesIn(
  "the ways up a staircase",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [3], [5], [8]],
    solution: "def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)\n",
  },
  [
    [
      "helper-order.c",
      "int go(int step, int n) {\n  if (step > n) return 0;\n  if (step == n) return 2;\n  return go(n, step + 1) + go(n, step + 2);\n}\nint f(int n) {\n  return go(n, 0);\n}\n",
      ["wrong-base-case 3", "parameter-order 1"],
      "This base case gives the wrong answer",
    ],
    [
      "helper-order.java",
      "class Solution {\n  static int go(int step, int n) {\n    if (step > n) return 0;\n    if (step == n) return 2;\n    return go(n, step + 1) + go(n, step + 2);\n  }\n  static int f(int n) {\n    return go(n, 0);\n  }\n}\n",
      ["wrong-base-case 4", "parameter-order 2"],
      "This base case gives the wrong answer",
    ],
    [
      "other-key.py",
      "def f(n, memo=None):\n    if memo is None:\n        memo = {}\n    if n < 2:\n        return 0\n    if n not in memo:\n        memo[n] = f(n - 1, memo) + f(n - 2, memo)\n    return memo[n - 1]\n",
      ["wrong-base-case 5", "crash 8"],
      "This base case gives the wrong answer",
    ],
  ],
);

mistakesIn(
  "the size of the lake round a cell",
  {
    parameters: { grid: "int[][]", r: "int", c: "int" },
    returns: "int",
    cases: [
      [[[1]], 0, 0],
      [[[0]], 0, 0],
      [[[1, 1, 1]], 0, 1],
      [[[1], [1], [1]], 1, 0],
      [
        [
          [1, 0, 1],
          [1, 1, 0],
        ],
        1,
        1,
      ],
    ],
    solution:
      "def f(grid, r, c):\n    def go(r, c, seen):\n        if (r, c) in seen or not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or not grid[r][c]:\n            return 0\n        seen.add((r, c))\n        return 1 + sum(go(r + a, c + b, seen) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))\n    return go(r, c, set())\n",
  },
  [
    [
      "stays-in-place.py",
      "def f(grid, r, c):\n    grid = [row[:] for row in grid]\n    def go(r, c):\n        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] == 0:\n            return 0\n        grid[r][c] = 0\n        size = 1\n        size += go(r, c)\n        size += go(r + 1, c)\n        size += go(r, c - 1)\n        size += go(r, c + 1)\n        return size\n    return go(r, c)\n",
      ["missing-call 8"],
      "Some directions are left out",
    ],
  ],
);

provenIn(
  "whether no value in a tree is below 0",
  {
    parameters: { root: "TreeNode" },
    returns: "bool",
    cases: [[null], [[4]], [[0]], [[-1]], [[2, 1, 3]], [[2, -1, 3]], [[5, 4]]],
    solution: "def f(root):\n    return root is None or (root.val >= 0 and f(root.left) and f(root.right))\n",
  },
  [
    [
      "innocent-null-test.py",
      "def f(root):\n    if root is None:\n        return True\n    if root.val != -5:\n        return False\n    return f(root.left) and not f(root.right)\n",
      "unexplained null",
      "",
    ],
  ],
);
