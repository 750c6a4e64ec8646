import { provenIn } from "../testing/proven-in.ts";

provenIn(
  "the sum of the squares of a list",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[]], [[3]], [[2, 5]], [[4, 1, 7]], [[6, 2, 9, 3]], [[5, 8, 1, 2, 7]]],
    solution: "def f(xs):\n    return xs[0] ** 2 + f(xs[1:]) if xs else 0\n",
  },
  [
    [
      "step.py",
      "def f(xs):\n    if not xs:\n        return 0\n    return xs[0] * 7 + len(xs) + f(xs[1:])\n",
      "wrong-result 4",
      "which is right. This line builds the wrong answer",
    ],
    [
      "base-answer.js",
      "const f = (xs) => {\n  if (xs.length === 0) {\n    return 41;\n  }\n  return xs[0] * xs[0] + f(xs.slice(1));\n};\n",
      "wrong-base-case 3",
      "f([]) must return 0, but it returns 41.",
    ],
    [
      "stops-early.java",
      "import java.util.*;\nclass A {\n  static int f(int[] xs) {\n    if (xs.length < 2)\n      return 0;\n    return xs[0] * xs[0] + f(Arrays.copyOfRange(xs, 1, xs.length));\n  }\n}\n",
      "wrong-base-case 4",
      "If it went the other way at `xs.length < 2`",
    ],
    [
      "wrong-helper.py",
      "def square(x):\n    return x + x + 1\ndef f(xs):\n    if not xs:\n        return 0\n    return square(xs[0]) + f(xs[1:])\n",
      "unexplained null",
      "",
    ],
    [
      "wrong-variable.py",
      "def f(xs):\n    if not xs:\n        return 0\n    square = xs[0] + 11\n    return square + f(xs[1:])\n",
      "unexplained null",
      "",
    ],
    [
      "runs-off.py",
      "def f(xs):\n    if not xs:\n        return 0\n    if xs[0] % 2 == 0:\n        return xs[0] ** 2 + f(xs[1:])\n",
      "missing-return 5",
      "f([3]) meets no `return`",
    ],
    [
      "printed.py",
      "def f(xs, total=0):\n    if not xs:\n        print(total)\n    else:\n        return f(xs[1:], total + xs[0] ** 2)\n",
      "missing-return 3",
      "This line prints the answer.",
    ],
    [
      "returns-none.py",
      "def f(xs):\n    if not xs:\n        return None\n    else:\n        return xs[0] ** 2 + f(xs[1:])\n",
      "wrong-base-case 3",
      "f([]) must return 0",
    ],
    [
      "dropped.js",
      "function go(xs, i) {\n  return i >= xs.length ? 0 : xs[i] + go(xs, i + 1);\n}\nfunction f(xs) {\n  go(xs, 0);\n}\n",
      "missing-return 5",
      "nothing keeps it",
    ],
    [
      "text.py",
      'def go(xs):\n    return xs[0] ** 2 + go(xs[1:]) if xs else 0\ndef f(xs):\n    return f"{go(xs)}"\n',
      "wrong-result 4",
      "That is a text, and the answer must be a number.",
    ],
    [
      "type-error.py",
      "def f(xs):\n    if not xs:\n        return 0\n    return xs[:1] ** 2 + f(xs[1:])\n",
      "crash 4",
      "TypeError",
    ],
    [
      "passed-a-number.py",
      "def f(xs):\n    if len(xs) == 0:\n        return 0\n    return xs[0] ** 2 + f(xs[-1])\n",
      "unexplained null",
      "",
    ],
    [
      "index.py",
      "def f(xs):\n    if not xs:\n        return 0\n    return xs[len(xs)] ** 2 + f(xs[:-1])\n",
      "crash 4",
      "IndexError",
    ],
    [
      "unguarded.py",
      "def f(xs):\n    first = xs[0]\n    return first ** 2 + (f(xs[1:]) if xs[1:] else 0)\n",
      "missing-base-case 2",
      "`xs` is empty, and nothing checks",
    ],
  ],
);

provenIn(
  "the cells that can be reached in a row",
  {
    parameters: { row: "int[]", at: "int" },
    returns: "int",
    cases: [
      [[1, 1], 0],
      [[0, 1, 1, 1], 2],
    ],
    solution:
      "def f(row, at):\n    if not 0 <= at < len(row) or not row[at]:\n        return 0\n    row[at] = 0\n    return 1 + f(row, at - 1) + f(row, at + 1)\n",
  },
  [
    [
      "unmarked.py",
      "def f(row, at):\n    if not 0 <= at < len(row) or not row[at]:\n        return 0\n    return 1 + f(row, at - 1) + f(row, at + 1)\n",
      "no-progress 4",
      "nothing marks the place",
    ],
    [
      "marked-late.js",
      "function f(row, at) {\n  if (!row[at]) return 0;\n  const n = 1 + f(row, at - 1) + f(row, at + 1);\n  row[at] = 0;\n  return n;\n}\n",
      "no-progress 4",
      "too late",
    ],
  ],
);

const reading = (declarations: string, read: string, print: string): string =>
  `#include <stdio.h>\nint main() {\n  ${declarations}\n  ${read}\n  for (int i = 0; i < n; i++) {\n    scanf("%d", &x);\n    if (x < least) least = x;\n  }\n  ${print}\n}\n`;

provenIn(
  "the least of some numbers",
  {
    cases: ["1\n4\n", "2\n9 3\n", "3\n5 8 6\n"],
    solution: 'input()\nprint(f"least: {min(map(int, input().split())):.2f}")\n',
  },
  [
    [
      "unset.c",
      reading("int n, x, least;", 'scanf("%d", &n);', 'printf("least: %d.00\\n", least);'),
      "wrong-start 3",
      "`least` gets no first value here, and line 7 uses it",
    ],
    [
      "no-address.c",
      reading(
        "int n = 0, m = 0, x, least = 99;",
        'scanf("%d%d", &m, n);',
        'printf("least: %d.00\\n", least);',
      ),
      "language-pitfall 4",
      "nowhere to put",
    ],
    [
      "specifier.c",
      reading("int n = 0, x, least = 99;", 'scanf("%lf", &n);', 'printf("least: %d.00\\n", least);'),
      "language-pitfall 4",
      "`%lf` does not fit",
    ],
    [
      "decimals.py",
      'input()\nprint("least:", min(map(float, input().split())))\n',
      "wording 2",
      "a number as 4.0. The exercise shows it with 2 decimals",
    ],
  ],
);
