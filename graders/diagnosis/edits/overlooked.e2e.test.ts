import { mistakesIn } from "../testing/mistakes-in.ts";

mistakesIn(
  "whether some sizes, each used freely, fill a gap",
  {
    parameters: { gap: "int", sizes: "int[]" },
    returns: "bool",
    cases: [
      [0, [2]],
      [3, [2]],
      [3, [2, 3]],
      [3, [3, 2]],
      [7, [5, 3, 4]],
      [1, [2, 5]],
      [4, [4]],
      [5, [5, 4]],
    ],
    solution:
      "def f(gap, sizes):\n    return gap == 0 or any(f(gap - s, sizes) for s in sizes if s <= gap)\n",
  },
  [
    [
      "first-choice.py",
      "def f(gap, sizes):\n    if gap == 0:\n        return True\n    for s in sizes:\n        if s <= gap:\n            return f(gap - s, sizes)\n    return False\n",
      ["wrong-step 6"],
      "never gets to try the later choices",
    ],
    [
      "return-in-callback.js",
      "function f(gap, sizes) {\n  if (gap === 0) return true;\n  sizes.forEach(function (s) {\n    if (s <= gap && f(gap - s, sizes)) return true;\n  });\n  return false;\n}\n",
      ["language-pitfall 3"],
      "inside `forEach`",
    ],
    [
      "overwritten-flag.py",
      "def f(gap, sizes):\n    fits = gap == 0\n    for s in sizes:\n        if s <= gap:\n            fits = f(gap - s, sizes)\n    return fits\n",
      ["wrong-result 5"],
      "replaces `fits`",
    ],
    [
      "among-positions.js",
      "function f(gap, sizes) {\n  if (gap === 0) return true;\n  for (let s = 1; s <= gap; s++)\n    if (s in sizes && f(gap - s, sizes)) return true;\n  return false;\n}\n",
      ["language-pitfall 4"],
      "among the positions",
    ],
  ],
);

mistakesIn(
  "the lists of 0 and 1 of a length",
  {
    parameters: { n: "int" },
    returns: "int[][]",
    cases: [[0], [1], [2], [3]],
    solution: "def f(n):\n    return [[b] + r for b in (0, 1) for r in f(n - 1)] if n else [[]]\n",
  },
  [
    [
      "wrong-end.py",
      "def f(n):\n    out = []\n    def go(bits):\n        if len(bits) == n:\n            out.append(bits[:])\n            return\n        for b in (0, 1):\n            bits.append(b)\n            go(bits)\n            bits.pop(0)\n    go([])\n    return out\n",
      ["wrong-step 10"],
      "takes out the first item",
    ],
    [
      "no-undo.js",
      "function f(n, bits = []) {\n  if (bits.length >= n) return [[...bits]];\n  const out = [];\n  for (const b of [0, 1]) {\n    bits.push(b);\n    out.push(...f(n, bits));\n  }\n  return out;\n}\n",
      ["missing-undo 6"],
      "Line 5 makes a choice for this call",
    ],
    [
      "silent-helper.py",
      "def go(n, bits, out):\n    if n == 0:\n        out.append(bits)\n        return\n    go(n - 1, bits + [0], out)\n    go(n - 1, bits + [1], out)\ndef f(n):\n    out = []\n    return go(n, [], out)\n",
      ["missing-return 9"],
      "go does not return anything",
    ],
    [
      "needless-global.py",
      "def f(n):\n    global low\n    if n == 0:\n        return [[]]\n    low = [[0] + r for r in f(n - 1)]\n    high = [[1] + r for r in f(n - 1)]\n    return low + high\n",
      ["shared-state 2"],
      "share one `low`",
    ],
  ],
);

mistakesIn(
  "the items that differ from the one before",
  {
    parameters: { xs: "int[]" },
    returns: "int[]",
    cases: [[[]], [[4]], [[4, 4]], [[1, 2, 1]], [[3, 3, 5, 3, 3]], [[0, 7]]],
    solution: "def f(xs):\n    return f(xs[:-1]) + xs[-1:] * (xs[-2:-1] != xs[-1:]) if xs else []\n",
  },
  [
    [
      "found-anywhere.py",
      "def f(xs):\n    if not xs:\n        return []\n    kept = f(xs[:-1])\n    if xs[-1] in kept:\n        return kept\n    return kept + [xs[-1]]\n",
      ["wrong-step 5"],
      "some that do not count here",
    ],
    [
      "no-next-item.py",
      "def f(xs, i=0):\n    if i == len(xs):\n        return []\n    if xs[i] == xs[i + 1]:\n        return f(xs, i + 1)\n    return [xs[i]] + f(xs, i + 1)\n",
      ["wrong-step 4"],
      "uses `xs[i + 1]` without first checking",
    ],
  ],
);

mistakesIn(
  "the position of the last odd item",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[]], [[3]], [[2]], [[1, 4, 5]], [[2, -3, 6]], [[8, 6]]],
    solution: "def f(xs):\n    return len(xs) - 1 if not xs or xs[-1] % 2 else f(xs[:-1])\n",
  },
  [
    [
      "wrong-default.py",
      "def f(xs, i=0, at=0):\n    if i == len(xs):\n        return at\n    return f(xs, i + 1, i if xs[i] % 2 else at)\n",
      ["wrong-start 1"],
      "starts the work from a wrong value",
    ],
    [
      "negative-remainder.js",
      "function f(xs, i = xs.length - 1) {\n  if (i < 0) return -1;\n  if (xs[i] % 2 === 1) return i;\n  return f(xs, i - 1);\n}\n",
      ["language-pitfall 3"],
      "negative odd number",
    ],
  ],
);

mistakesIn(
  "a linked list, turned round",
  {
    parameters: { head: "ListNode" },
    returns: "ListNode",
    cases: [[[]], [[1]], [[1, 2]], [[5, 3, 8]]],
    solution:
      "def f(head, done=None):\n    return f(head.next, ListNode(head.val, done)) if head else done\n",
  },
  [
    [
      "old-link.py",
      "def f(head):\n    if head is None or head.next is None:\n        return head\n    first = f(head.next)\n    head.next.next = head\n    return first\n",
      ["wrong-result 6"],
      "still points to its old neighbour",
    ],
  ],
);

mistakesIn(
  "a list with a 0 in front of its first even value",
  {
    parameters: { head: "ListNode" },
    returns: "ListNode",
    cases: [[[]], [[1]], [[2]], [[1, 4, 6]], [[5, 3, 8]]],
    solution:
      "def f(head):\n    if head and head.val % 2:\n        return ListNode(head.val, f(head.next))\n    return head and ListNode(0, head)\n",
  },
  [
    [
      "unset-link.js",
      "function f(head) {\n  if (head === null) return null;\n  if (head.val % 2 === 0) {\n    const zero = new ListNode(0);\n    return zero;\n  }\n  head.next = f(head.next);\n  return head;\n}\n",
      ["wrong-result 5"],
      "link `zero.next`",
    ],
  ],
);

mistakesIn(
  "a number in pairs of digits, with a mark between them",
  {
    cases: ["7\n-\n", "100\n:\n", "1234\n.\n", "50607\n-\n", "99\n:\n"],
    solution:
      "def f(n, m):\n    return str(n) if n < 100 else f(n // 100, m) + m + str(n % 100).zfill(2)\nprint(f(int(input()), input()))\n",
  },
  [
    [
      "lost-zeros.py",
      "def f(n, m):\n    if n < 100:\n        return str(n)\n    return f(n // 100, m) + m + str(n % 100)\nprint(f(int(input()), input()))\n",
      ["wrong-result 4"],
      "zeros at the front",
    ],
    [
      "ten-times.py",
      "def f(n, m):\n    if n < 1000:\n        return str(n)\n    return f(n // 100, m) + m + str(n % 100).zfill(2)\nprint(f(int(input()), input()))\n",
      ["wrong-base-case 2"],
      "stops too early",
    ],
    [
      "read-order.py",
      "def f(n, m):\n    if n < 100:\n        return str(n)\n    return f(n // 100, m) + m + str(n % 100).zfill(2)\nm = input()\nn = int(input())\nprint(f(n, m))\n",
      ["move-order 5"],
      "read in the wrong order",
    ],
  ],
);

mistakesIn(
  "the square of the length of a line",
  {
    cases: ["a\n", "tree\n", "abc\n"],
    solution: "def f(s):\n    return 1 + f(s[1:]) if s else 0\nprint(f(input()) ** 2)\n",
  },
  [
    [
      "line-break.js",
      'const s = require("fs").readFileSync(0, "utf8");\nconst f = (t) => (t === "" ? 0 : 1 + f(t.slice(1)));\nconsole.log(f(s) ** 2);\n',
      ["language-pitfall 1"],
      "ends in a line break",
    ],
  ],
);
