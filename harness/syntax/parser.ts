import { Language, Parser } from "web-tree-sitter";
import type { LanguageId } from "../languages/registry.ts";
import type { Assets } from "../sandbox/assets.ts";

/** Keep the parser, and `delete()` each tree: both live in WebAssembly memory that is not collected. */
export async function loadParser(language: LanguageId, assets: Assets): Promise<Parser> {
  await Parser.init({ wasmBinary: (await assets.read("syntax/web-tree-sitter.wasm")).buffer });
  const grammar = await Language.load(await assets.read(`syntax/tree-sitter-${language}.wasm`));
  return new Parser().setLanguage(grammar);
}
