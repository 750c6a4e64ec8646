import type { Language } from "../language.ts";

export const python: Language = {
  title: "Python",
  extensions: [".py"],
  engine: "python",
  steps: { base: 100e6, perWork: 4000 },
  starter: () => null,
  load: () => Promise.reject(new Error("The Python engine is not built yet.")),
};
