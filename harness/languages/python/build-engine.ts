import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { EngineRecipe } from "../../sandbox/assets.ts";
import { boot } from "./build/boot.ts";
import { adaptInterpreter, withoutData } from "./build/interpreter.ts";
import { engineFiles } from "./machine/layout.ts";

const here = "harness/languages/python";

async function guestSources(): Promise<Record<string, string>> {
  const sources: Record<string, string> = {};
  for (const name of (await readdir(`${here}/guest`)).filter((file) => file.endsWith(".py")).sort()) {
    sources[`_towers/${name}`] = await readFile(`${here}/guest/${name}`, "utf8");
  }
  return sources;
}

export const recipe: EngineRecipe = {
  inputs: [`${here}/build`, `${here}/guest`, `${here}/machine`, "harness/sandbox/wasm"],
  packages: ["pyodide"],
  async build(folder) {
    const interpreter = adaptInterpreter(await readFile("node_modules/pyodide/pyodide.asm.wasm"));
    const module = await WebAssembly.compile(interpreter);
    const { stdout: library } = await boot(
      module,
      await readFile("node_modules/pyodide/python_stdlib.zip"),
      await readFile(`${here}/build/pack_library.py`, "utf8"),
      JSON.stringify(await guestSources()),
    );
    // A second start, from bytecode, keeps the compiler's litter out of the memory that every run restores.
    const { snapshot } = await boot(module, library, "import _towers.startup");
    await writeFile(join(folder, engineFiles.interpreter), gzipSync(withoutData(interpreter)));
    await writeFile(join(folder, engineFiles.memory), gzipSync(snapshot));
    await writeFile(join(folder, engineFiles.library), library);
    await copyFile(`${here}/build/LICENSE.txt`, join(folder, "LICENSE.txt"));
  },
};
