import { charactersBefore, type Diagnostic, type Position } from "./diagnostics.ts";

/** Replaces `remove` characters at a position. No repair adds a line, so line numbers stay the student's. */
interface Edit {
  at: Position;
  remove: number;
  insert: string;
}

const beforeTheFile: Position = { line: 0, column: 1 };

/** The source on each side of a position. */
type Around = (at: Position) => { before: string; after: string };

/** Turns one thing that other compilers accept, and clang does not, into its plain meaning. */
type Repair = (diagnostic: Diagnostic & { at: Position }, around: Around) => Edit | undefined;

/** Says `signed`, because `int` may be a macro. */
const mainWithoutInt: Repair = ({ message, at }, around) => {
  if (message === "'main' must return 'int'" && around(at).after.startsWith("void")) {
    return { at, remove: "void".length, insert: "signed " };
  }
  const isUntyped = message.startsWith("a type specifier is required") && /^main\b/.test(around(at).after);
  return isUntyped ? { at, remove: 0, insert: "signed " } : undefined;
};

/** It needs no header in the newest C, which recent compilers default to. */
const boolWithoutHeader: Repair = ({ message }) =>
  /^(unknown type name|use of undeclared identifier) '(bool|true|false)'/.test(message)
    ? { at: beforeTheFile, remove: 0, insert: "#include <stdbool.h>\n" }
    : undefined;

/** In C, gcc lets a void function be called before it is declared. */
const callBeforeDeclaration: Repair = ({ message, at, notes }, around) => {
  const wasCalled = notes.some((note) => note.at && note.message === "previous implicit declaration is here");
  if (!message.startsWith("conflicting types") || !wasCalled) return undefined;
  const { before, after } = around(at);
  const head = /^\w+\s*\([^)]*\)/
    .exec(after)?.[0]
    .replace(/\/\/.*/g, "")
    .replaceAll("\n", " ");
  return head && /\bvoid\s+$/.test(before)
    ? { at: beforeTheFile, remove: 0, insert: `void ${head};\n` }
    : undefined;
};

/** The student's global meets a name of the library, which is larger here than what the program included. */
const clashWithLibrary: Repair = ({ message, at, notes }, around) => {
  const own = notes.filter((note) => note.at && note.message.startsWith("candidate found by name lookup"));
  if (!/^reference to '\w+' is ambiguous/.test(message) || own.length !== 1) return undefined;
  const name = /'(\w+)'$/.exec(own[0]?.message ?? "")?.[1];
  return name && around(at).after.startsWith(name) ? { at, remove: 0, insert: " ::" } : undefined;
};

/** g++ zeroes `int disks[n] = {0}`. A second variable in the same declaration does that here. */
const zeroedVariableArray: Repair = ({ message, at }, around) => {
  if (!message.startsWith("variable-sized object may not be initialized")) return undefined;
  const { before, after } = around(at);
  // Clang points at the size.
  const name = /(\w+) *(?:\[[^\]]*\] *)*\[ *$/.exec(before)?.[1];
  const [rest, sizes] = /^([^\]\n]*\](?: *\[[^\]\n]*\])*) *=? *\{[{ ]*(?:0|false)?[} ]*\}/.exec(after) ?? [];
  if (!name || !rest) return undefined;
  const zeroing = `__zeroed_${name} = !__builtin_memset(${name}, 0, sizeof ${name})`;
  return { at, remove: rest.length, insert: `${sizes}, ${zeroing}` };
};

/** On a 64-bit processor `%d`, `%ld` and `%lld` all print a small integer. Here a wrong width garbles the rest. */
const formatOfOtherWidth: Repair = ({ message, fix }, around) => {
  const types = /^format specifies type (.*) but the argument has type (.*)/.exec(message)?.slice(1);
  if (!fix || types?.filter((type) => type.includes("long long")).length !== 1) return undefined;
  const specifiers = [around(fix.at).after.slice(0, fix.bytes), fix.text];
  const areIntegers = specifiers.every((specifier) => /^%.*[diuxXo]$/.test(specifier));
  return areIntegers ? { at: fix.at, remove: fix.bytes, insert: fix.text } : undefined;
};

const repairs = [
  mainWithoutInt,
  boolWithoutHeader,
  callBeforeDeclaration,
  clashWithLibrary,
  zeroedVariableArray,
  formatOfOtherWidth,
];

/** How many characters a repair can see on each side. */
const reach = 1000;

function editsFor({ at, ...diagnostic }: Diagnostic, lines: string[]): Edit[] {
  const around: Around = (position) => {
    const offset =
      lines.slice(0, position.line - 1).reduce((total, line) => total + line.length + 1, 0) +
      charactersBefore(lines, position);
    const source = lines.join("\n");
    return {
      before: source.slice(Math.max(0, offset - reach), offset),
      after: source.slice(offset, offset + reach),
    };
  };
  return at ? repairs.flatMap((each) => each({ ...diagnostic, at }, around) ?? []) : [];
}

/** The source with every repair that its diagnostics call for, and declarations to put before it. */
export function repair(source: string, diagnostics: Diagnostic[]): { source: string; declarations: string } {
  const lines = source.split("\n");
  const edits = diagnostics.flatMap((diagnostic) => editsFor(diagnostic, lines));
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
