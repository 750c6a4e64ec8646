import type { LanguageId } from "../languages/registry.ts";

/** The assets that parsing a language takes. */
export function parserFiles(language: LanguageId): { runtime: string; grammar: string } {
  return { runtime: "syntax/web-tree-sitter.wasm", grammar: `syntax/tree-sitter-${language}.wasm` };
}
