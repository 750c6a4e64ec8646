import type { Assets } from "../../sandbox/assets.ts";
import type { Outcome } from "../../sandbox/run.ts";
import { isStackOverflow } from "../../sandbox/stack-overflow.ts";
import type { Engine } from "../language.ts";
import { loadImage } from "./image.ts";
import { emptyReport, JavaScriptProgram } from "./program.ts";
import { tooDeeplyNested } from "./source/parse.ts";
import { readStudentFile } from "./source/script.ts";
import { Stop } from "./stop.ts";

/** `toJavaScript` keeps every line in its place. */
export async function loadEngine(assets: Assets, toJavaScript: (source: string) => string): Promise<Engine> {
  const image = await loadImage(assets);
  return {
    async prepare(unit) {
      try {
        const file = readStudentFile(unit, toJavaScript);
        return new JavaScriptProgram(image, file, unit.signature?.returns === "lines");
      } catch (error) {
        const stop = isStackOverflow(error) ? tooDeeplyNested() : error;
        if (!(stop instanceof Stop)) throw error;
        const outcome: Outcome = stop.outcome;
        return { run: async (request) => emptyReport(request, outcome, []) };
      }
    },
  };
}
