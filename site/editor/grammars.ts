import { languages } from "monaco-editor/editor";
import * as cpp from "monaco-editor/languages/definitions/cpp/cpp";
import * as javascript from "monaco-editor/languages/definitions/javascript/javascript";
import * as python from "monaco-editor/languages/definitions/python/python";
import * as typescript from "monaco-editor/languages/definitions/typescript/typescript";
import type { LanguageId } from "../../harness/languages/registry.ts";

const grammars: Record<LanguageId, typeof cpp> = { javascript, typescript, python, c: cpp, cpp };

for (const [id, { conf, language }] of Object.entries(grammars)) {
  // Outside Python, `from` is a name like `to` and `aux`, and must look like them.
  const keywords = language.keywords.filter((word) => word !== "from" || id === "python");
  languages.register({ id });
  languages.setLanguageConfiguration(id, conf);
  languages.setMonarchTokensProvider(id, { ...language, keywords });
}
