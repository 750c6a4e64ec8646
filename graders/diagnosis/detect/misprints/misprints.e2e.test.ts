import { mistakesIn } from "../../testing/mistakes-in.ts";

const program = (...lines: string[]): string =>
  `#include <stdio.h>\nint main() {\n  int a, b;\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const read = 'scanf("%d %d", &a, &b);';

mistakesIn(
  "the sum and the mean of two numbers",
  {
    cases: ["1 2\n", "10 4\n", "7 30\n", "0 5\n"],
    solution: 'a, b = map(int, input().split())\nprint(f"Sum: {a + b}")\nprint(f"Mean: {(a + b) / 2:.2f}")\n',
  },
  [
    [
      "prompts.c",
      program(
        'printf("First? ");',
        'scanf("%d", &a);',
        'printf("Second? ");',
        'scanf("%d", &b);',
        'printf("Sum: %d\\nMean: %.2f\\n", a + b, (a + b) / 2.0);',
      ),
      ["extra-output 4"],
      "The same goes for what is printed on line 6.",
    ],
    [
      "no-labels.c",
      program(read, 'printf("%d\\n", a + b);', 'printf("Mean: %f\\n", (a + b) / 2.0);'),
      ["wording 5", "wording 6"],
      'leaves out "Sum: "',
    ],
    [
      "quotes-and-a-wrong-value.c",
      program(
        read,
        'printf("Sum: \\"%d\\"\\n", a + b);',
        "a = a * a * 3 + 17 * b * b;",
        'printf("Mean: %.2f\\n", a / 7.0);',
      ),
      ["wording 5"],
      "prints a quotation mark",
    ],
    [
      "prompt.py",
      'a, b = map(int, input("Numbers: ").split())\nprint("Sum:", a + b)\nprint(f"Mean: {(a + b) / 2:.2f}")\n',
      ["extra-output 1"],
      '"Numbers: "',
    ],
    [
      "label.cpp",
      '#include <cstdio>\n#include <iostream>\nint main() {\n  int a, b;\n  std::cin >> a >> b;\n  std::cout << "The sum is " << a + b << std::endl;\n  printf("Mean: %.2f\\n", (a + b) / 2.0);\n}\n',
      ["wording 6"],
      "where the exercise asks for",
    ],
  ],
);

mistakesIn(
  "a countdown, one number a line",
  { cases: ["1\n", "3\n", "4\n"], solution: "for i in range(int(input()), 0, -1):\n    print(i)\n" },
  [
    [
      "whole-list.py",
      "def down(n):\n    return [n] + down(n - 1) if n else []\nprint(down(int(input())))\n",
      ["wording 3"],
      "prints a whole list at once",
    ],
    [
      "never-printed.js",
      'function down(n) {\n  return n ? [n, ...down(n - 1)] : [];\n}\ndown(Number(require("fs").readFileSync(0, "utf8")));\n',
      ["no-output 4"],
      "nothing prints or keeps the result",
    ],
  ],
);

mistakesIn(
  "rows of numbers",
  {
    cases: ["2\n", "3\n", "4\n"],
    solution: 'n = int(input())\nfor i in range(1, n + 1):\n    print("-" + " ".join(map(str, range(i))))\n',
  },
  [
    [
      "space-at-the-end.c",
      program(
        'scanf("%d", &a);',
        "for (b = 1; b <= a; b++) {",
        '  printf("-");',
        '  for (int i = 0; i < b; i++) printf("%d ", i);',
        '  printf("\\n");',
        "}",
      ),
      ["wording 7"],
      '"-0 "',
    ],
  ],
);

mistakesIn(
  "two numbers the other way round",
  { cases: ["1 2\n", "10 4\n"], solution: "a, b = input().split()\nprint(b, a)\n" },
  [["glued.c", program(read, 'printf("%d%d\\n", b, a);'), ["wording 5"], "leaves out a space"]],
);
