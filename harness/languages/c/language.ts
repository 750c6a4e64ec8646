import type { Language } from "../language.ts";

export const c: Language = {
  title: "C",
  extensions: [".c"],
  engine: "c",
  steps: { base: 100e6, perWork: 4000 },
  starter: () => null,
  load: () => Promise.reject(new Error("The C engine is not built yet.")),
};

export const cpp: Language = {
  title: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  engine: "c",
  steps: { base: 100e6, perWork: 4000 },
  starter: () => null,
  load: () => Promise.reject(new Error("The C++ engine is not built yet.")),
};
