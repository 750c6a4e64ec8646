import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import type { EngineRecipe } from "../../sandbox/assets.ts";
import { addMeter } from "../../sandbox/wasm/meter.ts";
import { addCallDepth } from "./quickjs/call-depth.ts";

const quickjs = "@jitl/quickjs-wasmfile-release-sync";
const here = "harness/languages/javascript";

/** An expression whose value is the exports of the guest's entry. */
async function bundleGuest(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      target: "es2023",
      // Students see the names of these functions and classes when they print them.
      minify: false,
      lib: { entry: `${here}/guest/main.ts`, formats: ["iife"], name: "guest" },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("Vite did not bundle the JavaScript guest.");
  return `(() => {"use strict";${bundle.output[0].code}\nreturn guest;})()`;
}

export const recipe: EngineRecipe = {
  inputs: [
    "harness/sandbox/wasm",
    `${here}/guest`,
    `${here}/quickjs/call-depth.ts`,
    "harness/sandbox/trace.ts",
  ],
  packages: [quickjs, "vite"],
  async build(folder) {
    const original = await readFile(`node_modules/${quickjs}/dist/emscripten-module.wasm`);
    await writeFile(join(folder, "quickjs.wasm"), addMeter(addCallDepth(original)));
    await writeFile(join(folder, "guest.txt"), await bundleGuest());
    await writeFile(join(folder, "LICENSE.txt"), await readFile(`node_modules/${quickjs}/LICENSE`));
  },
};
