import { mistakesIn } from "../testing/mistakes-in.ts";

mistakesIn(
  "the longest run of rising numbers that may skip items",
  {
    parameters: { xs: "int[]", floor: "int" },
    returns: "int",
    cases: [
      [[], 0],
      [[3], 0],
      [[5, 1, 2], 0],
      [[2, 9, 3, 4], 1],
      [[4, 4, 1, 6, 5, 7], 2],
      [[8, 1, 7, 2, 6, 3], 0],
    ],
    solution:
      "def f(xs, floor):\n    if not xs:\n        return 0\n    skip = f(xs[1:], floor)\n    return max(skip, 1 + f(xs[1:], xs[0])) if xs[0] > floor else skip\n",
  },
  [
    [
      "gives-up.py",
      "def f(xs, floor):\n    if not xs:\n        return 0\n    if xs[0] <= floor:\n        return 0\n    return max(f(xs[1:], floor), 1 + f(xs[1:], xs[0]))\n",
      ["missing-call 5"],
      "some of the problem is still left",
    ],
    [
      "unused-result.js",
      "function f(xs, floor) {\n  if (xs.length === 0) return 0;\n  const skip = f(xs.slice(1), floor);\n  if (xs[0] <= floor) return f(xs.slice(1), floor);\n  return 1 + f(xs.slice(1), xs[0]);\n}\n",
      ["missing-return 5"],
      "Line 3 works out `skip`",
    ],
    [
      "adds-the-choices.py",
      "def f(xs, floor):\n    if not xs:\n        return 0\n    skip = f(xs[1:], floor)\n    if xs[0] <= floor:\n        return skip\n    take = f(xs[1:], xs[0]) + 1\n    return skip + take\n",
      ["wrong-result 8"],
      "but it should return",
    ],
    [
      "narrow-key.py",
      "def go(xs, i, floor, memo):\n    if i == len(xs):\n        return 0\n    if i in memo:\n        return memo[i]\n    best = go(xs, i + 1, floor, memo)\n    if xs[i] > floor:\n        best = max(best, 1 + go(xs, i + 1, xs[i], memo))\n    memo[i] = best\n    return best\ndef f(xs, floor):\n    return go(xs, 0, floor, {})\n",
      ["shared-state 4"],
      "The key `i` is the same for different problems",
    ],
    [
      "position-for-item.js",
      "function f(xs, floor, i = 0) {\n  if (i === xs.length) return 0;\n  const skip = f(xs, floor, i + 1);\n  if (xs[i] <= floor) return skip;\n  return Math.max(skip, 1 + f(xs, i, i + 1));\n}\n",
      ["wrong-result 5"],
      "uses the position `i`",
    ],
    [
      "global-scratch.c",
      "int skip;\nint f(int *xs, int n, int floor) {\n  if (n == 0) return 0;\n  skip = f(xs + 1, n - 1, floor);\n  if (xs[0] <= floor) return skip;\n  int take = 1 + f(xs + 1, n - 1, xs[0]);\n  return take > skip ? take : skip;\n}\n",
      ["shared-state 4"],
      "all the calls share it",
    ],
  ],
);

mistakesIn(
  "the ways to tile a strip",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [5], [8]],
    solution: "def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)\n",
  },
  [
    [
      "one-branch.js",
      "function f(n) {\n  if (n < 2) return 1;\n  return f(n - 1);\n}\n",
      ["missing-call 3"],
      "leaves out one of the smaller problems",
    ],
    [
      "overwritten.py",
      "def f(n, a=1, b=1):\n    if n == 0:\n        return a\n    a = b\n    b = a + b\n    return f(n - 1, a, b)\n",
      ["wrong-result 5"],
      "line 4 has just replaced it",
    ],
    [
      "bare-alternative.py",
      "def f(n):\n    if n == 0 or 1:\n        return 1\n    return f(n - 1) + f(n - 2)\n",
      ["language-pitfall 2"],
      "`1` stands alone",
    ],
    [
      "narrow-base-case.py",
      "def f(n):\n    if n == 2:\n        return 2\n    if n == 1:\n        return 1\n    return f(n - 1) + f(n - 2)\n",
      ["wrong-base-case 4"],
      "f(0) goes past your base case",
    ],
  ],
);

mistakesIn(
  "sorting",
  {
    parameters: { xs: "int[]" },
    returns: "int[]",
    cases: [[[]], [[2, 1]], [[1, 2]], [[10, 9, 30]], [[4, 12, 1, 7, 3]]],
    solution:
      "def f(xs):\n    if not xs:\n        return []\n    return f([x for x in xs[1:] if x < xs[0]]) + [xs[0]] + f([x for x in xs[1:] if x >= xs[0]])\n",
  },
  [
    [
      "in-place.py",
      "def f(xs):\n    if len(xs) == 0:\n        return []\n    top = max(xs)\n    rest = f([x for x in xs if x != top])\n    return rest.append(top)\n",
      ["language-pitfall 6"],
      "it does not return the list",
    ],
    [
      "lists-added.js",
      "function f(xs) {\n  if (xs.length === 0) return [];\n  const low = Math.min(...xs);\n  return [low] + f(xs.filter((x) => x !== low));\n}\n",
      ["language-pitfall 4"],
      "`+` does not join lists",
    ],
    [
      "list-identity.js",
      "function f(xs) {\n  if (xs == []) return [];\n  const low = Math.min(...xs);\n  return [low, ...f(xs.filter((x) => x !== low))];\n}\n",
      ["language-pitfall 2"],
      "one and the same object",
    ],
    [
      "leftovers.py",
      "def f(xs):\n    if len(xs) < 2:\n        return xs\n    a, b = f(xs[:1]), f(xs[1:])\n    out, i, j = [], 0, 0\n    while i < len(a) and j < len(b):\n        if a[i] < b[j]:\n            out.append(a[i])\n            i += 1\n        else:\n            out.append(b[j])\n            j += 1\n    return out\n",
      ["wrong-result 13"],
      "stops when one list runs out",
    ],
    [
      "missing-step.py",
      "def f(xs):\n    if len(xs) == 0:\n        return []\n    out = []\n    rest = f(xs[1:])\n    for i in range(len(rest)):\n        if xs[0] < rest[i]:\n            out.append(xs[0])\n            return out + rest[i:]\n        out.append(rest[i])\n    return out\n",
      ["wrong-step 11"],
      "without doing what line 8 does",
    ],
    [
      "only-its-own-step.py",
      "def f(xs):\n    if len(xs) == 1:\n        return xs\n    half = len(xs) // 2\n    return f(xs[:half]) + f(xs[half:])\n",
      ["wrong-base-case 2"],
      "probably one of the mistakes",
    ],
  ],
);

mistakesIn(
  "printing each way to share out n sweets between two children",
  {
    parameters: { n: "int" },
    returns: "lines",
    cases: [[0], [1], [3]],
    solution:
      'def f(n, a=0):\n    if a > n:\n        print("done")\n        return\n    print(a, n - a)\n    f(n, a + 1)\n',
  },
  [
    [
      "printed-list.py",
      'def f(n, a=0):\n    if a > n:\n        print("done")\n        return\n    pair = [a, n - a]\n    print(pair)\n    f(n, a + 1)\n',
      ["wording 6"],
      "a whole list at once",
    ],
    [
      "runs-in-every-call.js",
      'function f(n, a = 0) {\n  if (a <= n) {\n    console.log(a, n - a);\n    f(n, a + 1);\n  }\n  console.log("done");\n}\n',
      ["wrong-step 6"],
      "also runs once the call on line 4 is over",
    ],
  ],
);

mistakesIn(
  "a program that counts the letter e in a line",
  {
    cases: ["e\n", "tree\n", "see the sea\n", "no such sign\n"],
    solution: 'def f(s):\n    return (s[0] == "e") + f(s[1:]) if s else 0\nprint(f(input()))\n',
  },
  [
    [
      "two-traps.c",
      '#include <stdio.h>\nvoid f(char *s, int *n) {\n  if (!*s) return;\n  if (*s == \'e\') *n++;\n  f(s + 1, n);\n}\nint main() {\n  char s[80];\n  int n = 0;\n  scanf("%s", s);\n  f(s, &n);\n  printf("%d\\n", n);\n}\n',
      ["language-pitfall 4", "language-pitfall 10"],
      "`*n++` moves the pointer",
    ],
    [
      "one-too-many.java",
      "import java.util.Scanner;\nclass A {\n  static int f(String s) {\n    if (s.isEmpty()) return 0;\n    return (s.charAt(0) == 'e' ? 1 : 0) + f(s.substring(1));\n  }\n  public static void main(String[] args) {\n    int n = f(new Scanner(System.in).nextLine());\n    System.out.println(n + 1);\n  }\n}\n",
      ["wrong-result 9"],
      "should",
    ],
    [
      "never-called.py",
      'def f(s):\n    return (s[0] == "e") + f(s[1:]) if s else 0\nprint(len(input()))\n',
      ["no-output null"],
      "nothing calls it",
    ],
    [
      "another-idea.py",
      'def f(s):\n    return hash(1) + f(s[1:]) if s else 0\nline = input()\nprint(f(line) ** 2 // 3, end="")\nprint()\n',
      [],
      "which line 4 prints",
    ],
  ],
);

mistakesIn(
  "a function whose calls have the right name, and whose declaration has another",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [3], [6], [10]],
    solution: "def f(n):\n    return n + f(n - 1) if n else 0\n",
  },
  [
    [
      "misnamed.py",
      "def g(n):\n    if n == 0:\n        return 0\n    return n + f(n - 1)\n",
      ["wrong-name 1"],
      "names your function g",
    ],
    [
      "misnamed-and-wrong.js",
      "function g(n) {\n  if (n === 0) return 0;\n  return n * f(n - 1);\n}\n",
      ["wrong-name 1", "wrong-result 3"],
      "The exercise calls f",
    ],
    [
      "misnamed.c",
      "int g(int n);\nint g(int n) {\n  if (n == 0) return 0;\n  return n + f(n - 1);\n}\n",
      ["wrong-name 2"],
      "names your function g",
    ],
  ],
);
