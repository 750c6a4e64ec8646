import type { Language } from "../language.ts";
import { steps } from "./limits.ts";
import { starter } from "./starter.ts";

export const python: Language = {
  title: "Python",
  extensions: [".py"],
  engine: "python",
  steps,
  starter,
  load: async (assets) => (await import("./engine.ts")).loadEngine(assets),
};
