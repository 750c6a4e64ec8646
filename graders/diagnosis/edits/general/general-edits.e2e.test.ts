import { mistakesIn } from "../../testing/mistakes-in.ts";

mistakesIn(
  "the sum of the items that are larger than the one before",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [
      [[]],
      [[4]],
      [[9, 2]],
      [[1, 5]],
      [[0, 3]],
      [[7, -1, 3]],
      [[8, 9, 2, 6, 6, 1]],
      [[-3, -2, 0, 5, 4, -7]],
    ],
    solution: "def f(xs):\n    return f(xs[:-1]) + xs[-1] * (xs[-1] > xs[-2]) if len(xs) > 1 else 0\n",
  },
  [
    [
      "another-ingredient.js",
      "function f(xs, i = 1) {\n  if (i >= xs.length) return 0;\n  const rest = f(xs, i + 1);\n  if (xs[i] > xs[i - 1]) return rest + rest;\n  return rest;\n}\n",
      ["wrong-result 4"],
      "wrong value",
    ],
    [
      "further-question.py",
      "def f(xs, i=0):\n    if i == len(xs):\n        return 0\n    if xs[i] > xs[i - 1]:\n        return xs[i] + f(xs, i + 1)\n    return f(xs, i + 1)\n",
      ["wrong-step 4"],
      "without first checking",
    ],
    [
      "false-zero.py",
      "def f(xs, last=None):\n    if not xs:\n        return 0\n    own = xs[0] if last and xs[0] > last else 0\n    return own + f(xs[1:], xs[0])\n",
      ["language-pitfall 4"],
      "a 0 or an empty value",
    ],
    [
      "other-nothing.js",
      "function f(xs, i = 1) {\n  if (xs[i] === null) return 0;\n  return (xs[i] > xs[i - 1] ? xs[i] : 0) + f(xs, i + 1);\n}\n",
      ["language-pitfall 2"],
      "two different values",
    ],
    [
      "no-last-return.py",
      "def f(xs):\n    if len(xs) > 1:\n        return xs[1] * (xs[1] > xs[0]) + f(xs[1:])\n",
      ["missing-return null"],
      "without returning",
    ],
    [
      "unsigned-size.cpp",
      "#include <vector>\nint go(std::vector<int> &xs, int i) {\n  if (i >= xs.size() - 1) return 0;\n  return (xs.at(i + 1) > xs.at(i) ? xs.at(i + 1) : 0) + go(xs, i + 1);\n}\nint f(std::vector<int> xs) { return go(xs, 0); }\n",
      ["language-pitfall 3"],
      "never be negative",
    ],
  ],
);

mistakesIn(
  "the product of the digits, again and again until one digit is left",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [7], [12], [25], [39], [77], [234], [679]],
    solution:
      "def f(n):\n    p = 1\n    for d in str(n):\n        p *= int(d)\n    return n if n < 10 else f(p)\n",
  },
  [
    [
      "only-once.py",
      "def times(n):\n    if n < 10:\n        return n\n    return n % 10 * times(n // 10)\n\ndef f(n):\n    if n < 10:\n        return n\n    return times(n)\n",
      ["missing-call 9"],
      "some of the problem is still left",
    ],
    [
      "left-as-text.py",
      "def f(n):\n    digits = str(n)\n    if len(digits) == 1:\n        return digits\n    p = 1\n    for d in digits:\n        p *= int(d)\n    return f(p)\n",
      ["wrong-base-case 4"],
      "should return",
    ],
    [
      "one-step.js",
      "function f(n) {\n  if (n < 10) return n;\n  let p = 1;\n  if (n > 0) {\n    p *= n % 10;\n    n = Math.floor(n / 10);\n  }\n  return f(p);\n}\n",
      ["wrong-step 4"],
      "only once",
    ],
  ],
);

mistakesIn(
  "the fewest steps of 1, 4 or 5 that add up to a length",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [3], [5], [6], [4], [8], [12]],
    solution: "def f(n):\n    return 1 + min(f(n - s) for s in (1, 4, 5) if s <= n) if n else 0\n",
  },
  [
    [
      "free-dead-end.py",
      "def f(n):\n    if n < 0:\n        return 0\n    if n == 0:\n        return 0\n    return 1 + min(f(n - 1), f(n - 4), f(n - 5))\n",
      ["wrong-base-case 3"],
      "return",
    ],
    [
      "largest-marker.java",
      "class A {\n  static int f(int n) {\n    if (n < 0) return Integer.MAX_VALUE;\n    if (n == 0) return 0;\n    return Math.min(1 + f(n - 1), Math.min(1 + f(n - 4), 1 + f(n - 5)));\n  }\n}\n",
      ["overflow 3"],
      "wraps round",
    ],
    [
      "in-both-branches.js",
      "function f(n) {\n  if (n === 0) return 0;\n  let best = 1 + f(n - 1);\n  if (n > 4) best = Math.min(best, 1 + f(n - 4));\n  if (n > 5) best = Math.min(best, 1 + f(n - 5));\n  return best;\n}\n",
      ["wrong-base-case 4"],
      "stops too early",
    ],
  ],
);

mistakesIn(
  "how many places can be reached, where each holds the length of a jump to either side",
  {
    parameters: { xs: "int[]", at: "int" },
    returns: "int",
    cases: [
      [[1], 0],
      [[1, 1], 0],
      [[2, 5, 2], 0],
      [[1, 2, 1, 3], 1],
      [[3, 1, 2, 1, 4], 3],
      [[2, 2, 1, 9, 1, 4], 4],
    ],
    solution:
      "def f(xs, at):\n    if not 0 <= at < len(xs) or xs[at] == 0:\n        return 0\n    jump, xs[at] = xs[at], 0\n    return 1 + f(xs, at - jump) + f(xs, at + jump)\n",
  },
  [
    [
      "never-marks.js",
      "function f(xs, at) {\n  if (at < 0 || at >= xs.length || xs[at] === 0) return 0;\n  const jump = xs[at];\n  return 1 + f(xs, at - jump) + f(xs, at + jump);\n}\n",
      ["wrong-step 4"],
      "as visited",
    ],
    [
      "default-not-passed.js",
      "function f(xs, at, seen = new Set()) {\n  if (at < 0 || at >= xs.length || seen.has(at)) return 0;\n  seen.add(at);\n  return 1 + f(xs, at - xs[at]) + f(xs, at + xs[at]);\n}\n",
      ["missing-argument 4"],
      "`seen`",
    ],
    [
      "changed-in-argument.js",
      "function f(xs, at) {\n  if (at < 0 || at >= xs.length || xs[at] === 0) return 0;\n  const jump = xs[at];\n  xs[at] = 0;\n  const before = f(xs, at -= jump);\n  return 1 + before + f(xs, at + jump);\n}\n",
      ["missing-undo 5"],
      "stays changed",
    ],
  ],
);

mistakesIn(
  "the larger of the sums of the two halves",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[]], [[4]], [[9, 2]], [[1, 2, 5, 6]], [[7, 1, 3]], [[8, 9, 2, 6, 6, 1]]],
    solution: "def f(xs):\n    return max(sum(xs[:len(xs) // 2]), sum(xs[len(xs) // 2:]))\n",
  },
  [
    [
      "not-reset.py",
      "def f(xs):\n    half = len(xs) // 2\n    total = 0\n    for x in xs[:half]:\n        total += x\n    first = total\n    for x in xs[half:]:\n        total += x\n    return max(first, total)\n",
      ["shared-state 7"],
      "still holds",
    ],
  ],
);

mistakesIn(
  "a number's digits, last first",
  {
    parameters: { n: "int" },
    returns: "string",
    cases: [[0], [7], [12], [50], [234], [9071]],
    solution: "def f(n):\n    return str(n) if n < 10 else str(n % 10) + f(n // 10)\n",
  },
  [
    [
      "special-case.py",
      'def f(n):\n    return digits(n)\n\ndef digits(n):\n    if n == 0:\n        return ""\n    return str(n % 10) + digits(n // 10)\n',
      ["missing-base-case 2"],
      "special case",
    ],
  ],
);

mistakesIn(
  "how many choices of the items add up to a goal",
  {
    parameters: { xs: "int[]", goal: "int" },
    returns: "int",
    cases: [
      [[], 0],
      [[2], 3],
      [[1, 2], 2],
      [[1, 2, 3], 3],
      [[2, 2, 2], 4],
      [[5, 1, 4, 2, 3], 6],
    ],
    solution:
      "def f(xs, goal):\n    return f(xs[1:], goal) + f(xs[1:], goal - xs[0]) if xs else int(goal == 0)\n",
  },
  [
    [
      "used-up-list.py",
      "def f(xs, goal):\n    if not xs:\n        return 1 if goal == 0 else 0\n    last = xs.pop()\n    return f(xs, goal) + f(xs, goal - last)\n",
      ["shared-list 4"],
      "they still need the item",
    ],
    [
      "one-part.js",
      "function f(xs, goal) {\n  if (goal === 0) return 1;\n  let ways = 0;\n  for (let i = 0; i < xs.length; i++) {\n    if (xs[i] <= goal) return f(xs.slice(i + 1), goal - xs[i]);\n  }\n  return ways;\n}\n",
      ["wrong-result 5"],
      "before `ways` is complete",
    ],
  ],
);

mistakesIn(
  "a tree without its negative nodes and all below them",
  {
    parameters: { root: "TreeNode" },
    returns: "TreeNode",
    cases: [[[]], [[-1]], [[3, -2, 5]], [[4, 2, -6, -1, 3]]],
    solution:
      "def f(root):\n    if not root or root.val < 0:\n        return None\n    root.left, root.right = f(root.left), f(root.right)\n    return root\n",
  },
  [
    [
      "unlinked.py",
      "def f(root):\n    if not root or root.val < 0:\n        return None\n    root.left = f(root.left)\n    return f(root.right)\n",
      ["wrong-result 5"],
      "the current node is lost",
    ],
  ],
);
