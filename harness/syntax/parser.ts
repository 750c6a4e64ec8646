import { Language, Parser } from "web-tree-sitter";
import type { LanguageId } from "../languages/registry.ts";
import type { Assets } from "../sandbox/assets.ts";
import { parserFiles } from "./files.ts";

/** Keep the parser, and `delete()` each tree: both live in WebAssembly memory that is not collected. */
export async function loadParser(language: LanguageId, assets: Assets): Promise<Parser> {
  const files = parserFiles(language);
  await Parser.init({ wasmBinary: (await assets.read(files.runtime)).buffer });
  const grammar = await Language.load(await assets.read(files.grammar));
  return new Parser().setLanguage(grammar);
}
