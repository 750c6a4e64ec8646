import { test, vi } from "vitest";
import {
  compilerMemoryBytes,
  compileSteps,
  maxFileBytes,
  templateDepth,
} from "../../../harness/languages/c/compiler/limits.ts";
import { sourceNesting } from "../../../harness/languages/javascript/limits.ts";
import * as python from "../../../harness/languages/python/limits.ts";
import { Meter } from "../../../harness/sandbox/wasm/meter.ts";
import { Runner } from "../../../harness/testing/runner.ts";
import { megabyte } from "../../classroom/limits.ts";
import { afterDoing, andOneMore, around, edgesOf } from "../../testing/limit-edges.ts";
import { checkEdges, inLargeCase } from "./testing/check-edges.ts";

const refused = (words: string): [string, string] => ["compile-error", words];

/** Turns a source of any size into a source that takes any number of steps to compile, by measuring two. */
async function measured(language: "python" | "c", source: (size: number) => string, size: number) {
  const runner = new Runner(language);
  const stepsAt = async (each: number): Promise<number> => {
    // No report has the compiler's steps, but no other count of such a run comes near them.
    const counts = vi.spyOn(Meter.prototype, "used", "get");
    await runner.program(source(each));
    const steps = Math.max(...counts.mock.results.map(({ value }) => value));
    counts.mockRestore();
    return steps;
  };
  const [once, twice] = [await stepsAt(size), await stepsAt(2 * size)];
  return (steps: number): string => source(Math.round(size * (1 + (steps - once) / (twice - once))));
}

test("nesting in JavaScript and TypeScript", async () => {
  // The function, its body and the statement are three of the levels.
  const nested = (levels: number) => afterDoing.js("[".repeat(levels - 3) + "]".repeat(levels - 3));
  await checkEdges(
    ["nesting.js", "nesting.ts"].flatMap((file) =>
      edgesOf(file, andOneMore(sourceNesting), refused("more than 300 levels"), nested),
    ),
  );
});

test("steps and memory in Python", async () => {
  // The compiler compares each keyword with all the others, which takes many steps and little memory.
  const keywords = (pairs: number) =>
    Array.from({ length: Math.sqrt(pairs) }, (_, index) => `k${10_000 + index}=1`);
  const source = await measured("python", (pairs) => afterDoing.py(`lambda: f(${keywords(pairs)})`), 8e6);
  const table = afterDoing.py(`lambda: [${"1,".repeat(100_000)}]`);
  await checkEdges([
    ...edgesOf("steps.py", around(python.compileSteps, 4), refused("limit of 500 million steps"), source),
    // The memory is the case's own, whose edges are tried with the case's other limits.
    inLargeCase({ file: "large.py", source: table, verdict: "accepted" }),
    { file: "small.py", source: table, verdict: "compile-error", says: "limit of 64 MB of memory" },
  ]);
});

test("steps, memory and output of the C and C++ compiler", async () => {
  // Reading a long number costs the same in both languages.
  const readings = (count: number) =>
    `#define N 1.${"0".repeat(100_000)}\n${'_Static_assert(N > 0, "");\n'.repeat(count)}`;
  const busy = await measured("c", readings, 10);
  // Arrays in this section are held in memory, and left out of the object file.
  const held = (bytes: number) =>
    Array.from(
      { length: bytes / (8 * megabyte) },
      (_, index) => `__attribute__((section("llvm.metadata"))) char a${index}[${8 * megabyte}] = "${index}";`,
    ).join("\n");
  await checkEdges([
    ...edgesOf("steps.c", around(compileSteps.c, 3), refused("limit of 200 million steps"), (steps) =>
      afterDoing.c("", busy(steps)),
    ),
    ...edgesOf("steps.cpp", around(compileSteps.cpp, 3), refused("limit of 800 million steps"), (steps) =>
      afterDoing.cpp("", busy(steps)),
    ),
    // Clang does not count the outermost.
    ...edgesOf("templates.cpp", andOneMore(templateDepth), refused("maximum depth of 256"), (depth) =>
      afterDoing.cpp(
        `Deep<${depth + 1}>()`,
        "template <int N> struct Deep : Deep<N - 1> {}; template <> struct Deep<0> {};",
      ),
    ),
    // The compiler's own needs come out of the same memory.
    ...edgesOf(
      "memory.c",
      [compilerMemoryBytes - 40 * megabyte, compilerMemoryBytes],
      refused("limit of 512 MB of memory"),
      (bytes) => afterDoing.c("", held(bytes)),
    ),
    ...edgesOf("object.c", [maxFileBytes - 2 ** 16, maxFileBytes], refused("limit of 160 MB"), (bytes) =>
      afterDoing.c(`table[${bytes - 1}] = 1`, `char table[${bytes}];`),
    ).map(inLargeCase),
  ]);
});
