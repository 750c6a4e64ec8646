// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { expect, test } from "vitest";
import { Runner, smallLimits } from "../../testing/runner.ts";
import { asyncGeneratorFactor, steps } from "./limits.ts";

const runner = new Runner("javascript");
const move = "`Move disk ${n} from ${'A'} to ${'C'}`";
const filled =
  "'Move disk {n} from {a} to {b}'.replace(/{(\\w)}/g, (_, key) => ({ n, a: 'A', b: 'C' })[key])";

/** A line's cost grows evenly with the number of disks, so two small runs give it for twenty. */
async function stepsPerMoveAtTwenty(source: string): Promise<number> {
  const perMove = async (n: number): Promise<number> => {
    const run = await runner.call(source, [[n]], { limits: { ...smallLimits, work: 2 ** n } });
    expect(run.outcome).toEqual({ kind: "finished" });
    return run.steps / 2 ** n;
  };
  const [atEight, atTen] = [await perMove(8), await perMove(10)];
  return atTen + 5 * Math.max(0, atTen - atEight);
}

test.each([
  [`const f = (n) => (n ? [...f(n - 1), ${move}, ...f(n - 1)] : [])`, 1],
  [`function f(n) { if (n) { f(n - 1); console.log(${filled}); f(n - 1); } }`, 1],
  [`async function f(n) { if (n) { await f(n - 1); console.log(${move}); await f(n - 1); } }`, 1],
  [`function* f(n) { if (n) { yield* f(n - 1); yield ${move}; yield* f(n - 1); } }`, 1],
  [
    `function* f(n) { if (n) { for (const m of f(n - 1)) yield m; yield ${move}; for (const m of f(n - 1)) yield m; } }`,
    1,
  ],
  [
    `async function* f(n) { if (n) { yield* f(n - 1); yield ${move}; yield* f(n - 1); } }`,
    asyncGeneratorFactor,
  ],
])("the budget leaves three times the room for %s", async (source, factor) => {
  expect(3 * (await stepsPerMoveAtTwenty(source))).toBeLessThan(factor * steps.perWork);
});
