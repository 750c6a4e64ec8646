import { expect, test } from "vitest";
import { Runner } from "../../../testing/runner.ts";

const runner = new Runner("c");

test.each(["int towers_switches[64];", ""])(
  "a rough run finds a clean stack and heap, with '%s'",
  async (switches) => {
    const source = `#include <stdio.h>
    #include <stdlib.h>
    ${switches}
    void f(int n) {
      static int calls;
      int local[500000], *block = malloc(400000);
      printf("%d %d %d", calls++, local[3]++, block[50000]++);
    }`;
    for (let run = 0; run < 3; run++) {
      expect((await runner.call(source, [[1]], { rough: true })).stdout).toBe("0 0 0");
    }
  },
);

test("compiles a function with very many alternatives", async () => {
  const lines = Array.from({ length: 1100 }, (_, at) => `if (towers_switches[0] == ${at}) n += ${at};`);
  const source = `int towers_switches[64];\nvoid f(int n) {\n${lines.join("\n")}\nprintf("%d", n); }`;
  expect((await runner.call(source, [[1]], { switches: [1099], rough: true })).stdout).toBe("1100");
});

test("naming the switches gives the compiler no more room in a run without them", async () => {
  const source = `// towers_switches\nvoid f(int n) {\n${"n = *n;\n".repeat(90)}}`;
  const errorCount = async (switches?: number[]) =>
    new Set((await runner.call(source, [[1]], { switches })).errorLines).size;
  expect([await errorCount(), await errorCount([])]).toEqual([40, 90]);
});
