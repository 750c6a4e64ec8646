import { expect } from "vitest";
import { mistakesIn } from "../testing/mistakes-in.ts";

/* Programs where an innocent line is at risk, because other edits than the true fix pass the cases too. */

mistakesIn(
  "the smallest item",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[4]], [[3, 9]], [[8, 5, 6]], [[7, 7, 2, 4]], [[1, 6, 3, 5, 9]]],
    solution: "def f(xs):\n    return min(xs)\n",
  },
  [
    [
      "Start.java",
      "class Start {\n  static int f(int[] xs) {\n    return go(xs, 0, 0);\n  }\n  static int go(int[] xs, int i, int least) {\n    if (i == xs.length) return least;\n    if (xs[i] < least) return go(xs, i + 1, xs[i]);\n    return go(xs, i + 1, least);\n  }\n}\n",
      ["wrong-start 3"],
      "wrong value",
    ],
    [
      "other-branch.js",
      "function f(xs, i = 0, least = xs[0]) {\n  if (i === xs.length) return least;\n  const item = xs[i];\n  if (item < least) {\n    return f(xs, i + 1, item);\n  }\n  return f(xs, i + 1, item);\n}\n",
      ["wrong-step 7"],
      "should call",
    ],
  ],
);

mistakesIn(
  "the value of a text of binary digits",
  {
    parameters: { s: "string" },
    returns: "int",
    cases: [["0"], ["1"], ["10"], ["101"], ["1100"], ["10111"]],
    solution: "def f(s):\n    return int(s, 2)\n",
  },
  [
    [
      "not-by-ending-the-recursion.py",
      "def f(s):\n    if len(s) == 1:\n        return int(s, 2)\n    return int(s[0]) * 2 + f(s[1:])\n",
      ["wrong-result 4"],
      "should return",
    ],
    [
      "default-value-and-step.py",
      "def f(s, total=1):\n    if s == '':\n        return total\n    total = total * 3 + int(s[0])\n    return f(s[1:], total)\n",
      ["wrong-start 1", "wrong-result 4"],
      "",
    ],
    [
      "default-value-and-step.js",
      "function f(s, total = 1) {\n  if (s === '') return total;\n  total = total * 3 + Number(s[0]);\n  return f(s.slice(1), total);\n}\n",
      ["wrong-start 1", "wrong-result 3"],
      "",
    ],
    [
      "shift-before-sum.js",
      "function f(s, total = 0) {\n  if (s === '') return total;\n  total = total << 1 + Number(s[0]);\n  return f(s.slice(1), total);\n}\n",
      ["wrong-result 3"],
      "wrong value",
    ],
  ],
);

mistakesIn(
  "the capitals of a text",
  {
    parameters: { s: "string" },
    returns: "string",
    cases: [[""], ["a"], ["B"], ["aBcD"], ["XYz"], ["pQrSTu"]],
    solution: "def f(s):\n    return ''.join(c for c in s if c.isupper())\n",
  },
  [
    [
      "not-called.py",
      "def f(s):\n    if s == '':\n        return ''\n    if s[0].isupper:\n        return s[0] + f(s[1:])\n    return f(s[1:])\n",
      ["language-pitfall 4"],
      "only names the method",
    ],
    [
      "appended.js",
      "function f(s) {\n  if (s === '') return '';\n  let rest = f(s.slice(1));\n  if (s[0] < 'a') rest += s[0];\n  return rest;\n}\n",
      ["move-order 4"],
      "at the end",
    ],
    [
      "choice-takes-all.js",
      "function f(s) {\n  if (s === '') return '';\n  return s[0] < 'a' ? s[0] : '' + f(s.slice(1));\n}\n",
      ["wrong-result 3"],
      "",
    ],
    [
      "Letter.java",
      "class Letter {\n  static String f(String s) {\n    if (s.isEmpty()) return \"\";\n    char c = s.charAt(0);\n    int code = c;\n    if (c >= 'a') return f(s.substring(1));\n    return code + f(s.substring(1));\n  }\n}\n",
      ["wrong-result 7"],
      "",
    ],
  ],
);

mistakesIn(
  "the sum of a tree",
  {
    parameters: { root: "TreeNode" },
    returns: "int",
    cases: [[[]], [[4]], [[2, 1, 3]], [[5, 3, 9, 1, null, 7]]],
    solution: "def f(root):\n    return root.val + f(root.left) + f(root.right) if root else 0\n",
  },
  [
    [
      "Total.java",
      "class Total {\n  static int f(TreeNode root) {\n    return add(root, 0);\n  }\n  static int add(TreeNode node, int sum) {\n    if (node == null) return sum;\n    sum += node.val;\n    add(node.left, sum);\n    add(node.right, sum);\n    return sum;\n  }\n}\n",
      ["missing-return 8"],
      "nothing keeps it",
    ],
  ],
);

mistakesIn(
  "each number and its double",
  {
    parameters: { n: "int" },
    returns: "lines",
    cases: [[0], [1], [2], [4]],
    solution: "def f(n):\n    for k in range(n, 0, -1):\n        print(k, 2 * k)\n",
  },
  [
    [
      "Space.java",
      "class Space {\n  static void f(int n) {\n    if (n == 0) return;\n    System.out.println(n + ' ' + 2 * n);\n    f(n - 1);\n  }\n}\n",
      ["language-pitfall 4"],
      "adds two numbers",
    ],
  ],
);

mistakesIn(
  "the item that fills more than half of a list, which a shorter list may not have",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[4]], [[1, 2, 1]], [[3, 5, 5]], [[7, 7, 2, 7]], [[6, 9, 9, 6, 9]], [[2, 8, 8, 3, 8, 8]]],
    solution: "def f(xs):\n    return sorted(xs)[len(xs) // 2]\n",
  },
  [
    [
      "another-method.py",
      "def f(xs):\n    def go(i, xs=xs):\n        if i == len(xs) - 1:\n            return xs[i]\n        best = go(i + 1)\n        if xs.count(xs[i]) < xs.count(best):\n            return xs[i]\n        return best\n    return go(0)\n",
      ["wrong-step 6"],
      "xs.count(xs[i]) < xs.count(best)",
    ],
  ],
);

mistakesIn(
  "the value of binary digits that may follow some spaces",
  {
    parameters: { s: "string" },
    returns: "int",
    cases: [["1"], ["10"], [" 101"], ["  11"], ["11010"]],
    solution: "def f(s):\n    return int(s, 2)\n",
  },
  [
    [
      "not-by-skipping-the-step.js",
      "function f(s) {\n  if (s[0] === ' ') return f(s.slice(1));\n  if (s.length === 1) return parseInt(s, 2);\n  return f(s.slice(0, -1)) * 2 + s[s.length - 1];\n}\n",
      [expect.stringMatching(/ 4$/)],
      "",
    ],
  ],
);

mistakesIn(
  "the sum up to n, where one edit shuts a branch and another does that branch's work",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [5], [8], [11]],
    solution: "def f(n):\n    return n + f(n - 1) if n else 0\n",
  },
  [
    [
      "shut-by-first.py",
      "def f(n):\n    if n == 0:\n        return 0\n    if n % 2 == 0:\n        return 7 * f(n // 2) + 3\n    return 1 + f(n - 1)\n",
      ["wrong-step 5"],
      "no call comes here",
    ],
  ],
);
