import { charactersBefore, type Diagnostic, type Position } from "./diagnostics.ts";

/** Replaces `remove` characters at a position. No repair adds a line, so line numbers stay the student's. */
interface Edit {
  at: Position;
  remove: number;
  insert: string;
}

const beforeTheFile: Position = { line: 0, column: 1 };

/** Turns what other compilers accept and clang does not into its plain meaning. */
function editFor({ message, at, notes }: Diagnostic, lines: string[]): Edit | undefined {
  if (!at) return undefined;
  const from = (position: Position): string =>
    lines
      .slice(position.line - 1, position.line + 9)
      .join("\n")
      .slice(charactersBefore(lines, position));
  // `int` may be a macro.
  if (message === "'main' must return 'int'" && from(at).startsWith("void")) {
    return { at, remove: "void".length, insert: "signed " };
  }
  if (message.startsWith("a type specifier is required") && /^main\b/.test(from(at))) {
    return { at, remove: 0, insert: "signed " };
  }

  // These need no header in the newest C, which recent compilers default to.
  if (/^(unknown type name|use of undeclared identifier) '(bool|true|false)'/.test(message)) {
    return { at: beforeTheFile, remove: 0, insert: "#include <stdbool.h>\n" };
  }

  // In C, gcc lets a void function be called before it is declared.
  const implicitCall = notes.find((note) => note.message === "previous implicit declaration is here")?.at;
  if (message.startsWith("conflicting types") && implicitCall) {
    const before = [
      ...lines.slice(0, at.line - 1),
      lines[at.line - 1]?.slice(0, charactersBefore(lines, at)),
    ].join("\n");
    const head = /^\w+\s*\([^)]*\)/
      .exec(from(at))?.[0]
      .replace(/\/\/.*/g, "")
      .replaceAll("\n", " ");
    if (head && /\bvoid\s+$/.test(before)) return { at: beforeTheFile, remove: 0, insert: `void ${head};\n` };
  }

  // The student's global meets a name of the library, which is larger here than what the program included.
  const candidates = notes.filter((note) => note.message.startsWith("candidate found by name lookup"));
  const ownCandidates = candidates.filter((note) => note.at);
  if (/^reference to '\w+' is ambiguous/.test(message) && ownCandidates.length === 1) {
    const name = /'(\w+)'$/.exec(ownCandidates[0]?.message ?? "")?.[1];
    if (name && from(at).startsWith(name)) return { at, remove: 0, insert: " ::" };
  }
  return undefined;
}

/** The source with every repair that its errors call for, and declarations to put before it. */
export function repair(source: string, errors: Diagnostic[]): { source: string; declarations: string } {
  const lines = source.split("\n");
  const edits = errors.flatMap((error) => editFor(error, lines) ?? []);
  let declarations = "";
  let last: Position | undefined;
  for (const { at, remove, insert } of edits.sort(
    (a, b) => b.at.line - a.at.line || b.at.column - a.at.column,
  )) {
    const line = lines[at.line - 1];
    if (line === undefined) declarations += insert;
    else if (at.line !== last?.line || at.column !== last.column) {
      const start = charactersBefore(lines, at);
      lines[at.line - 1] = line.slice(0, start) + insert + line.slice(start + remove);
    }
    last = at;
  }
  return { source: lines.join("\n"), declarations };
}
