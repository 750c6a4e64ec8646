import { expect, test } from "vitest";
import { Runner } from "../../testing/runner.ts";

const runner = new Runner("javascript");

test("a rough run has no tables of lines, so a late error costs no more than an early one", async () => {
  const source = `function f(n) {\nif (n === 1) null.x;\nif (n === 0) {${"n++;\n".repeat(5000)}}\nnull.x;\n}`;
  const early = await runner.call(source, [[1]], { rough: true });
  const late = await runner.call(source, [[2]], { rough: true });
  expect(late.outcome.kind).toBe("crashed");
  expect(late.steps).toBeLessThan(early.steps + 100);
});

test("a rough run starts from the heap that loading left, with its free parts", async () => {
  const source = `let junk = Array.from({ length: 50 }, () => new Uint8Array(9000));
    const kept = junk.filter((_, at) => at % 2);
    junk = null;
    function f(n) {
      const made = kept.map(() => new Uint8Array(8000));
      console.log([...kept, ...made].some((bytes) => bytes.includes(7)));
      for (const bytes of [...kept, ...made]) bytes.fill(7);
    }`;
  for (const rough of [true, true, undefined, true] as const) {
    expect((await runner.call(source, [[1]], { rough })).stdout).toBe("false\n");
  }
});
