import type { GuestError } from "../../../sandbox/run.ts";
import { originalNames } from "../compiler/preface.ts";
import type { StudentCode } from "../debug/student-code.ts";
import type { Layout } from "./link.ts";
import type { ObjectFile } from "./object-file.ts";

const unsupportedNames: [pattern: RegExp, what: string][] = [
  [/^(v?fork|exec[lv]p?e?|popen|pipe|wait|waitpid|kill|alarm)$/, "Processes and signals are"],
  [/^(socket|connect|bind|listen|gethostbyname|getaddrinfo)$/, "Networking is"],
  [/^_?(sig)?(set|long)jmp$/, "setjmp and longjmp are"],
  [/^(tmpfile|tmpnam|mkstemp)$/, "Files are"],
];

/** The function's or variable's own name, out of a C++ symbol. */
function plainName(symbol: string): string {
  let name = symbol;
  let rest = /^_Z[A-Z]*(\d.*)/.exec(symbol)?.[1] ?? "";
  for (let digits = /^\d+/.exec(rest)?.[0]; digits; digits = /^\d+/.exec(rest)?.[0]) {
    name = rest.slice(digits.length, digits.length + Number(digits));
    rest = symbol.startsWith("_ZN") ? rest.slice(digits.length + name.length) : "";
  }
  return originalNames(name);
}

/** The first name that the program uses and cannot have. */
export function linkError(
  object: ObjectFile,
  layout: Layout,
  code: StudentCode,
): { name: string; error: GuestError } | undefined {
  const lineOf = (offset: number | null): number | null =>
    (offset !== null && code.placeOf(offset).line) || null;
  for (const { type, symbol, offset } of object.codeRelocations) {
    const { name = "", defined } = (type === 0 && object.symbols[symbol]) || {};
    const what = !defined && unsupportedNames.find(([pattern]) => pattern.test(name))?.[1];
    if (what)
      return {
        name,
        error: { kind: "unsupported", message: `${what} not supported here.`, line: lineOf(offset) },
      };
  }
  const missing = layout.missing.find(({ codeOffset }) => lineOf(codeOffset)) ?? layout.missing[0];
  if (!missing) return undefined;
  const name = plainName(missing.name);
  const message = `'${name}' is used but never defined. Check its spelling, and that its definition matches its declaration.`;
  return { name, error: { kind: "undefined-name", message, line: lineOf(missing.codeOffset) } };
}
