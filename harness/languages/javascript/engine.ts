import type { Assets } from "../../sandbox/assets.ts";
import type { Outcome } from "../../sandbox/run.ts";
import { isStackOverflow } from "../../sandbox/stack-overflow.ts";
import type { Engine } from "../language.ts";
import { type WarmUp, warmedUp } from "../warm-up.ts";
import { loadImage } from "./image.ts";
import { emptyReport } from "./program.ts";
import { tooDeeplyNested } from "./source/parse.ts";
import { readStudentFile } from "./source/script.ts";
import { Stop } from "./stop.ts";
import { withVariants } from "./variants.ts";

/** Each JavaScript call enters the interpreter anew, so only an endless loop stays long with the slow code. */
const warmUp: WarmUp = {
  source: "for (let i = 0; i < 2000; i++);",
  optimisingMs: 1000,
  rehearsedRuns: 1,
  rehearsalSteps: 30e6,
};

/** `toJavaScript` keeps every line in its place. */
export async function loadEngine(assets: Assets, toJavaScript: (source: string) => string): Promise<Engine> {
  const image = await loadImage(assets);
  const engine: Engine = {
    async prepare(unit) {
      try {
        const file = readStudentFile(unit, toJavaScript);
        return withVariants(image, file);
      } catch (error) {
        const stop = isStackOverflow(error) ? tooDeeplyNested() : error;
        if (!(stop instanceof Stop)) throw error;
        const outcome: Outcome = stop.outcome;
        return { run: async (request) => emptyReport(request, outcome, []) };
      }
    },
  };
  return warmedUp(engine, warmUp);
}
