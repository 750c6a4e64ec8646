import type { Assets } from "../../sandbox/assets.ts";
import type { Engine } from "../language.ts";
import { withPlainSpaces } from "../pasted-text.ts";
import { type WarmUp, warmedUp } from "../warm-up.ts";
import { PythonProgram } from "./program.ts";
import { Runtime } from "./runtime.ts";

/** Even a recursion stays in one call of CPython's interpreter, so any run could be stuck with the slow code. */
const warmUp: WarmUp = {
  source: "for i in range(20_000): i + 1",
  optimisingMs: 1000,
  rehearsedRuns: Number.POSITIVE_INFINITY,
  rehearsalSteps: 15e6,
};

export async function loadEngine(assets: Assets): Promise<Engine> {
  const runtime = await Runtime.load(assets);
  const roughRuntime = { runtime: runtime.twin() };
  return warmedUp(
    {
      prepare: async (unit) =>
        new PythonProgram(runtime, roughRuntime, { ...unit, source: withPlainSpaces(unit.source) }),
    },
    warmUp,
  );
}
