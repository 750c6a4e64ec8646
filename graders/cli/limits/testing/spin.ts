import { Runner } from "../../../../harness/testing/runner.ts";

/** Each pass is thousands of steps inside one built-in, where steps take the least time. */
export const spin = {
  js: 'function spin(n) { const text = "x".repeat(1e4); while (n--) text.indexOf("y"); }',
  py: "def spin(n):\n  text = bytes(10000)\n  for _ in range(n): text.upper()",
};

/** A call of `spin` that takes so many steps. A pass is measured, as its cost changes with the engine. */
export async function measureSpin(extension: keyof typeof spin): Promise<(steps: number) => string> {
  const runner = new Runner(extension === "js" ? "javascript" : "python");
  const stepsOf = async (passes: number): Promise<number> =>
    (await runner.call(spin[extension].replace("spin", "f"), [[passes]])).steps;
  const perPass = ((await stepsOf(200)) - (await stepsOf(100))) / 100;
  return (steps) => `spin(${Math.round(steps / perPass)})`;
}
