import type { Language } from "../language.ts";
import type { Dialect } from "./compiler/flags.ts";
import { dependsOnWidths } from "./compiler/wide-integers.ts";
import { maxDepth } from "./object/probes.ts";
import { starter } from "./starter.ts";

function language(dialect: Dialect, facts: Pick<Language, "title" | "extensions" | "steps">): Language {
  return {
    ...facts,
    engine: "c",
    callDepth: maxDepth,
    starter: (signature) => starter(dialect, signature),
    dependsOnWidths,
    load: async (assets) => (await import("./engine.ts")).loadEngine(dialect, assets, facts.steps),
  };
}

export const c = language("c", { title: "C", extensions: [".c"], steps: { base: 40e6, perWork: 3000 } });

/** Unoptimised templates make many small calls, each of them a step. */
export const cpp = language("cpp", {
  title: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  steps: { base: 70e6, perWork: 8000 },
});
