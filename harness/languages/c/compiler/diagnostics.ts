import type { GuestError } from "../../../sandbox/run.ts";
import { forgottenHeader, originalNames } from "./preface.ts";

/** The name under which the compiler sees the student's file. */
export const studentFile = "submission";

/** From 1. The column counts bytes, as clang does. */
export interface Position {
  line: number;
  column: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  /** Null if it is outside the student's file. */
  at: Position | null;
  notes: { message: string; at: Position | null }[];
  /** Clang's suggestion, within one line of the student's file. */
  fix?: { at: Position; bytes: number; text: string };
}

const messagePattern = /^(?:(\S+?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*?)(?: \[-W[\w-]+\])?$/;
const fixPattern = new RegExp(String.raw`^fix-it:"${studentFile}":\{(\d+):(\d+)-\1:(\d+)\}:"(.*)"$`);

export function readDiagnostics(messages: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const text of messages.split("\n")) {
    const last = diagnostics.at(-1);
    const [, fixLine, start, end, fixText] = fixPattern.exec(text) ?? [];
    if (last && fixText) {
      const at = { line: Number(fixLine), column: Number(start) };
      last.fix ??= { at, bytes: Number(end) - at.column, text: fixText };
    }
    const [, file, line, column, severity, message = ""] = messagePattern.exec(text) ?? [];
    const at = file === studentFile ? { line: Number(line), column: Number(column) } : null;
    if (severity === "note") last?.notes.push({ message, at });
    else if (severity === "error" || severity === "warning")
      diagnostics.push({ severity, message, at, notes: [] });
  }
  return diagnostics;
}

/** How many characters of its line come before a position. */
export function charactersBefore(lines: string[], { line, column }: Position): number {
  const bytes = new TextEncoder().encode(lines[line - 1] ?? "");
  return new TextDecoder().decode(bytes.subarray(0, column - 1)).length;
}

const undefinedName =
  /^(use of undeclared|unknown type name|no template named|no (member|type) named '\w+' in namespace)/;
const unsupported = /' file not found|inline assembly|not supported|^"?(wasm|WASI) lacks|^Setjmp/;
const newerPrinting = /^no member named 'print(ln)?' in namespace 'std'/;
const maxMessageLength = 400;

/** An error inside a library's template is shown at the student's line that called for it. */
export function describe({ message, at, notes }: Diagnostic, source: string): GuestError {
  const position = at ?? notes.find((note) => note.at)?.at;
  const place = position
    ? { line: position.line, column: charactersBefore(source.split("\n"), position) + 1 }
    : { line: null };
  if (newerPrinting.test(message)) {
    const text = "std::print and std::println need C++23, and this is C++20. Use std::cout.";
    return { kind: "unsupported", message: text, ...place };
  }
  if (undefinedName.test(message)) {
    const forgotten = forgottenHeader(message.replace(/; did you mean.*/, ""));
    const text = forgotten
      ? `'${forgotten.name}' is not declared. The standard one needs #include <${forgotten.header}>.`
      : tidy(message);
    return { kind: "undefined-name", message: text, ...place };
  }
  if (!unsupported.test(message)) return { kind: "syntax", message: tidy(message), ...place };
  const header = /^'(.*)' file not found/.exec(message)?.[1];
  const text = header
    ? `The header '${header}' is not available. Check its spelling: only standard headers, conio.h, cs50.h and windows.h can be included.`
    : `This is not supported here: ${message.replace(/^"|[;,].*/g, "")}`;
  return { kind: "unsupported", message: tidy(text), ...place };
}

function tidy(message: string): string {
  return originalNames(message)
    .replace(/ \(aka '[^']*'\)|__2::/g, "")
    .replace(/ at \S+:\d+:\d+\)/g, ")")
    .slice(0, maxMessageLength);
}
