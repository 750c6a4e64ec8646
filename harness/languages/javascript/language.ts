import type { Language } from "../language.ts";
import { callDepth, steps } from "./limits.ts";
import { javascriptStarter, typescriptStarter } from "./starter.ts";

export const javascript: Language = {
  title: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  engine: "javascript",
  steps,
  callDepth,
  starter: javascriptStarter,
  async load(assets) {
    const { loadEngine } = await import("./engine.ts");
    return loadEngine(assets, (source) => source);
  },
};

export const typescript: Language = {
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  engine: "javascript",
  steps,
  callDepth,
  starter: typescriptStarter,
  async load(assets) {
    const [{ loadEngine }, { stripTypes }] = await Promise.all([
      import("./engine.ts"),
      import("./source/typescript.ts"),
    ]);
    return loadEngine(assets, stripTypes);
  },
};
