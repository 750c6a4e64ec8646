import type { Language } from "../language.ts";
import { depthLimit, steps } from "./limits.ts";
import { starter } from "./starter.ts";

export const python: Language = {
  title: "Python",
  extensions: [".py"],
  engine: "python",
  steps,
  callDepth: depthLimit,
  starter,
  load: async (assets) => (await import("./engine.ts")).loadEngine(assets),
};
