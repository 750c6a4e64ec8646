import { provenIn } from "../testing/proven-in.ts";

const base = "    if n < 2:\n        return n\n";
const lookUp = "    if n in memo:\n        return memo[n]\n";
const work = "    memo[n] = f(n - 1) + f(n - 2)\n    return memo[n]\n";
const head = `memo = {}\ndef f(n):\n${base}`;

provenIn(
  "Fibonacci numbers, within a budget of calls",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[1], [5], [16]],
    solution: head + lookUp + work,
    callBudget: 200,
  },
  [
    [
      "never-stored.py",
      `${head}${lookUp}    return f(n - 1) + f(n - 2)\n`,
      "repeated-work 7",
      "never stores",
    ],
    ["never-looked-up.py", head + work, "repeated-work 5", "does not look there"],
    [
      "made-anew.py",
      `def f(n):\n    memo = {}\n${base}${lookUp}${work}`,
      "repeated-work 2",
      "a new, empty `memo`",
    ],
    [
      "stored-late.py",
      `${head}${lookUp}    result = f(n - 1) + f(n - 2)\n    return result\n    memo[n] = result\n`,
      "repeated-work 8",
      "before it is stored",
    ],
    [
      "not-returned.py",
      `${head}    if n in memo:\n        memo[n]\n${work}`,
      "repeated-work 6",
      "does not return it",
    ],
    [
      "other-key.py",
      `${head}${lookUp}    result = f(n - 1) + f(n - 2)\n    memo[str(n)] = result\n    return result\n`,
      "repeated-work 8",
      "another key",
    ],
    [
      "not-passed.js",
      "function f(n, memo = new Map()) {\n  if (n < 2) return n;\n  if (memo.has(n)) return memo.get(n);\n  memo.set(n, f(n - 1) + f(n - 2));\n  return memo.get(n);\n}\n",
      "repeated-work 4",
      "is not given `memo`",
    ],
    [
      "through-wrapper.java",
      "import java.util.*;\nclass A {\n  int f(int n) {\n    Map<Integer, Integer> memo = new HashMap<>();\n    return go(n, memo);\n  }\n  int go(int n, Map<Integer, Integer> memo) {\n    if (n < 2) return n;\n    if (memo.containsKey(n)) return memo.get(n);\n    int sum = f(n - 1) + f(n - 2);\n    memo.put(n, sum);\n    return sum;\n  }\n}\n",
      "repeated-work 10",
      "starts again with a new `memo`",
    ],
    [
      "by-value.cpp",
      "#include <vector>\nint go(int n, std::vector<int> memo) {\n  if (n < 2) return n;\n  if (memo[n] != -1) return memo[n];\n  return memo[n] = go(n - 1, memo) + go(n - 2, memo);\n}\nint f(int n) { return go(n, std::vector<int>(n + 1, -1)); }\n",
      "repeated-work 2",
      "a copy of `memo`",
    ],
    ["no-memo.py", `def f(n):\n${base}    return f(n - 1) + f(n - 2)\n`, "repeated-work null", "worked out"],
  ],
);

provenIn(
  "whether steps of 2 and 4 reach a number",
  {
    parameters: { n: "int" },
    returns: "bool",
    cases: [[2], [5], [31]],
    solution:
      "from functools import cache\n@cache\ndef f(n):\n    return n == 0 if n <= 0 else f(n - 2) or f(n - 4)\n",
    callBudget: 200,
  },
  [
    [
      "false-as-marker.js",
      "const memo = {};\nfunction f(n) {\n  if (n <= 0) return n === 0;\n  if (memo[n]) return memo[n];\n  memo[n] = f(n - 2) || f(n - 4);\n  return memo[n];\n}\n",
      "repeated-work 4",
      "takes false in `memo` to mean",
    ],
  ],
);
