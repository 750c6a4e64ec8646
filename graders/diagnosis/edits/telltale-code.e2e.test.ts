import { mistakesIn } from "../testing/mistakes-in.ts";

mistakesIn(
  "the product of a number's digits",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[7], [23], [40], [345], [1912], [77777]],
    solution: "def f(n):\n    return n if n < 10 else n % 10 * f(n // 10)\n",
  },
  [
    [
      "dropped-accumulator.py",
      "def go(n, product):\n    if n == 0:\n        return 1\n    product *= n % 10\n    return go(n // 10, product)\ndef f(n):\n    return go(n, 1)\n",
      ["wrong-base-case 3"],
      "The calls build up `product`",
    ],
    [
      "caret.java",
      "class A {\n  static int f(int n) {\n    if (n < 10) return n;\n    int place = 10 ^ (String.valueOf(n).length() - 1);\n    return n / place * (n % place < place / 10 ? 0 : f(n % place));\n  }\n}\n",
      ["language-pitfall 4"],
      "`^` is no power",
    ],
    [
      "caret.c",
      "int f(int n) {\n  if (n < 10) return n;\n  int place = 10 ^ 1;\n  return n % place * f(n / place);\n}\n",
      ["language-pitfall 3"],
      "`^` is no power",
    ],
  ],
);

mistakesIn(
  "each letter of a text with its position, without the fives",
  {
    parameters: { s: "string", at: "int" },
    returns: "string",
    cases: [
      ["", 0],
      ["a", 0],
      ["5", 1],
      ["hi", 3],
      ["x5y", 0],
      ["tree55s", 8],
    ],
    solution: 'def f(s, at):\n    return (s[0] + str(at)) * (s[0] != "5") + f(s[1:], at + 1) if s else ""\n',
  },
  [
    [
      "letters-as-numbers.java",
      'class A {\n  static String f(String s, int at) {\n    if (s.isEmpty()) return "";\n    if (s.charAt(0) == 5) return f(s.substring(1), at + 1);\n    return s.charAt(0) + at + f(s.substring(1), at + 1);\n  }\n}\n',
      ["language-pitfall 5", "language-pitfall 4"],
      "adds the character's code",
    ],
  ],
);

mistakesIn(
  "the largest value in a tree that has one",
  {
    parameters: { root: "TreeNode" },
    returns: "int",
    cases: [[[4]], [[-3]], [[1, 6]], [[2, null, 8]], [[1, 2, 9]], [[-5, -7, -2]], [[3, 1, 2, 0, 7]]],
    solution:
      "def f(root):\n    return max([root.val] + [f(each) for each in (root.left, root.right) if each])\n",
  },
  [
    [
      "one-child-only.py",
      "def f(root):\n    best = root.val\n    if root.left:\n        best = max(best, f(root.left))\n    elif root.right:\n        best = max(best, f(root.right))\n    return best\n",
      ["wrong-step 5"],
      "some calls need both",
    ],
    [
      "starts-at-zero.js",
      "function go(node, best) {\n  if (node === null) return best;\n  return go(node.right, go(node.left, Math.max(best, node.val)));\n}\nfunction f(root) {\n  return go(root, 0);\n}\n",
      ["wrong-start 6"],
      "from a wrong value",
    ],
  ],
);

mistakesIn(
  "a linked list with a 0 after each node",
  {
    parameters: { head: "ListNode" },
    returns: "ListNode",
    cases: [[[]], [[4]], [[1, 2]], [[5, 5, 3]]],
    solution: "def f(head):\n    return head and ListNode(head.val, ListNode(0, f(head.next)))\n",
  },
  [
    [
      "returns-the-dummy.js",
      "function go(node) {\n  if (node === null) return null;\n  return new ListNode(node.val, new ListNode(0, go(node.next)));\n}\nfunction f(head) {\n  const dummy = new ListNode(9, go(head));\n  return dummy;\n}\n",
      ["wrong-result 7"],
      "should",
    ],
  ],
);

mistakesIn(
  "a program that prints the words of a and b of one length, and then twice that length",
  {
    cases: ["1 1\n", "2 2\n", "3 3\n", "4 4\n"],
    solution:
      'def f(n):\n    return [c + w for c in "ab" for w in f(n - 1)] if n else [""]\nn, m = map(int, input().split())\nprint(*f(n), n + m, sep="\\n")\n',
  },
  [
    [
      "empty-seed.py",
      'def f(n):\n    if n == 0:\n        return []\n    words = []\n    for w in f(n - 1):\n        words += [w + "a", w + "b"]\n    return words\nn, m = map(int, input().split())\nprint(*f(n), n * m, sep="\\n")\n',
      ["wrong-base-case 3", "wrong-result 9"],
      "base case",
    ],
    [
      "kept-as-texts.js",
      'const [n, m] = require("fs").readFileSync(0, "utf8").trim().split(" ");\nfunction f(k, w) {\n  if (k == 0) return console.log(w);\n  f(k - 1, w + "a");\n  f(k - 1, w + "b");\n}\nf(n, "");\nconsole.log(n + m);\n',
      ["language-pitfall 1"],
      "`split` gives texts",
    ],
  ],
);

mistakesIn(
  "the sum of the squares up to n",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [3], [4], [5], [6], [7], [20]],
    solution: "def f(n):\n    return n * n + f(n - 1) if n else 0\n",
  },
  [
    [
      "no-edit-finishes-it.py",
      "def f(n):\n    if n == 0:\n        return 1\n    return [0, 1, 4, 9, 16, 25, 36, 49, 70][min(n, 8)] + f(n - 1)\n",
      ["wrong-base-case 3", "wrong-result 4"],
      "probably one of the mistakes",
    ],
  ],
);

mistakesIn(
  "a linked list with a 0 in front of each odd node",
  {
    parameters: { head: "ListNode" },
    returns: "ListNode",
    cases: [[[]], [[3]], [[2]], [[2, 7]], [[1, 4, 5]], [[6, 8, 9, 9]]],
    solution:
      "def f(head):\n    if head is None:\n        return None\n    head.next = f(head.next)\n    return ListNode(0, head) if head.val % 2 else head\n",
  },
  [
    [
      "link-not-stored.py",
      "def f(head):\n    if head is None:\n        return None\n    f(head.next)\n    return ListNode(0, head) if head.val % 2 else head\n",
      ["missing-return 4"],
      "nothing keeps it",
    ],
    [
      "links-past-the-node.js",
      "function f(head) {\n  if (head === null) return null;\n  head.next = f(head.next);\n  if (head.val % 2 === 0) return head;\n  const zero = new ListNode(0, null);\n  zero.next = head.next;\n  return zero;\n}\n",
      ["wrong-result 6"],
      "should",
    ],
  ],
);

mistakesIn(
  "a program that counts down in minutes and seconds",
  {
    cases: ["0\n", "25\n", "65\n", "200\n"],
    solution:
      'def f(n):\n    if n >= 0:\n        print("%02d:%02d" % divmod(n, 60))\n        f(n - 30)\nf(int(input()))\n',
  },
  [
    [
      "unpadded.c",
      '#include <stdio.h>\nvoid f(int n) {\n  if (n < 0) return;\n  printf("%d:%d\\n", n / 60, n % 60);\n  f(n - 30);\n}\nint main() {\n  int n;\n  scanf("%d", &n);\n  f(n);\n}\n',
      ["wording 4"],
      "zeros in front",
    ],
  ],
);

mistakesIn(
  "twice the sum up to n",
  {
    parameters: { n: "int" },
    returns: "int",
    cases: [[0], [1], [2], [3], [6]],
    solution: "def f(n):\n    return 2 * n + f(n - 1) if n else 0\n",
  },
  [
    [
      "static-total.c",
      "int sum(int n) {\n  static int total = 0;\n  if (n > 0) {\n    total += n;\n    sum(n - 1);\n  }\n  return total;\n}\nint f(int n) {\n  int first = sum(n);\n  return first + sum(n);\n}\n",
      ["wrong-result 11"],
      "should",
    ],
  ],
);

mistakesIn(
  "the position of the last even item",
  {
    parameters: { xs: "int[]" },
    returns: "int",
    cases: [[[]], [[2]], [[3]], [[4, 1]], [[6, 1, 3]], [[1, 3, 8]], [[2, 5, 4, 7]]],
    solution: "def f(xs):\n    return -1 if not xs else len(xs) - 1 if xs[-1] % 2 == 0 else f(xs[:-1])\n",
  },
  [
    [
      "forgets-the-best.py",
      "def go(xs, i, best):\n    if i >= len(xs):\n        return best\n    if xs[i] % 2 == 0:\n        return go(xs, i + 1, i)\n    return go(xs, i + 1, -1)\ndef f(xs):\n    return go(xs, 1, -1)\n",
      ["wrong-start 8", "wrong-step 6"],
      "wrong value",
    ],
  ],
);
