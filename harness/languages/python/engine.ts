import type { Assets } from "../../sandbox/assets.ts";
import type { Engine } from "../language.ts";
import { withPlainSpaces } from "../pasted-text.ts";
import { PythonProgram } from "./program.ts";
import { Runtime } from "./runtime.ts";
import { unseen, warmUp } from "./warm-up.ts";

export async function loadEngine(assets: Assets): Promise<Engine> {
  const runtime = await Runtime.load(assets);
  await new PythonProgram(runtime, { source: warmUp.source, signature: null }, 0).run(
    { target: { kind: "program", stdin: "" }, limits: { work: 0, memoryBytes: 2 ** 22, outputBytes: 0 } },
    unseen,
  );
  const warmAt = performance.now() + warmUp.optimisingMs;
  return {
    async prepare(unit) {
      const source = withPlainSpaces(unit.source);
      return new PythonProgram(runtime, { ...unit, source }, warmAt);
    },
  };
}
