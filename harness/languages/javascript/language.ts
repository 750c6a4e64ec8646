import type { Language } from "../language.ts";

export const javascript: Language = {
  title: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  engine: "javascript",
  steps: { base: 100e6, perWork: 4000 },
  starter: () => null,
  load: () => Promise.reject(new Error("The JavaScript engine is not built yet.")),
};

export const typescript: Language = {
  title: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  engine: "javascript",
  steps: { base: 100e6, perWork: 4000 },
  starter: () => null,
  load: () => Promise.reject(new Error("The TypeScript engine is not built yet.")),
};
