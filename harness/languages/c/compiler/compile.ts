import type { GuestError, Outcome } from "../../../sandbox/run.ts";
import type { Signature } from "../../../sandbox/signature.ts";
import { pastCompileLimit } from "../../compile-limit.ts";
import type { SourceUnit } from "../../language.ts";
import { enclosedFunction } from "../../missing-function.ts";
import { withPlainSpaces } from "../../pasted-text.ts";
import { declaration, structsOf } from "../declarations.ts";
import { callCode } from "./call-code.ts";
import type { Clang } from "./clang.ts";
import { type Diagnostic, describe, type Position, readDiagnostics, studentFile } from "./diagnostics.ts";
import { FileTree } from "./file-system.ts";
import { compilerCommand, type Dialect } from "./flags.ts";
import { compilerMemoryBytes, maxFileBytes } from "./limits.ts";
import type { ToolResult } from "./llvm.ts";
import { withPortableIncludes } from "./portability.ts";
import { cppPreface, originalNames } from "./preface.ts";
import { repair } from "./repairs.ts";
import { suppliedStructs } from "./supplied-structs.ts";
import { allowanceFor } from "./switched-source.ts";
import { wideTypes, withWideIntegers } from "./wide-integers.ts";

export interface Toolchain {
  dialect: Dialect;
  clang: Clang;
  files: FileTree;
  hasSwitches: boolean;
}

export interface Compiled {
  kind: "compiled";
  object: Uint8Array;
  /** As it was compiled. It has the lines of the original. */
  source: string;
  /** Where a function may end without the value that it should return. */
  emptyReturns: Position[];
}

export type Refusal = Outcome & { errorLines?: number[] };

export const precompiledHeader = "include/cpp.pch";

/** One repair can bring the need for another to light. */
const maxRepairs = 3;

const flags = [
  ...["-O0", "-emit-obj", "-dwarf-version=4", "-debug-forward-template-params"],
  ...["-Wreturn-type", "-Wformat", "-fdiagnostics-parseable-fixits"],
  ...["-fcaret-diagnostics-max-lines=1", "-include", "/preface"],
];

function runClang(
  { dialect, clang, files, hasSwitches }: Toolchain,
  signature: Signature | null,
  preface: string,
  source: string,
): Promise<ToolResult> {
  // The quicker kind does not describe a class whose constructors are never called, and a trace needs the nodes.
  const debugKind = `-debug-info-kind=${signature && structsOf(signature).length > 0 ? "limited" : "constructor"}`;
  const language =
    dialect === "c"
      ? ["-x", "c"]
      : ["-include-pch", `/${precompiledHeader}`, "-fno-validate-pch", "-x", "c++"];
  const allowed = allowanceFor(dialect, hasSwitches);
  const command = [
    ...compilerCommand(dialect),
    ...flags,
    ...allowed.flags,
    debugKind,
    "-o",
    "object",
    ...language,
    studentFile,
  ];
  return clang(command, new FileTree({ preface, [studentFile]: source }, files), allowed.steps);
}

const errorsOf = ({ messages }: ToolResult): Diagnostic[] =>
  readDiagnostics(messages).filter(({ severity }) => severity === "error");

export function missingFunction(dialect: Dialect, signature: Signature, exists: boolean): GuestError {
  const problem = exists
    ? `The function ${signature.name} cannot be called with this exercise's arguments`
    : `There is no function named ${signature.name}`;
  const expected = declaration(dialect, signature);
  const structs = structsOf(signature).map(({ name, fields }) => {
    return ` ${name} has the fields ${fields.map((field) => field.name).join(", ")}.`;
  });
  return {
    kind: "missing-function",
    message: expected
      ? `${problem}. Define it as ${expected}.${exists ? structs.join("") : ""}`
      : `${problem}.`,
    line: null,
  };
}

export async function compile(toolchain: Toolchain, unit: SourceUnit): Promise<Compiled | Refusal> {
  const source = withPortableIncludes(withPlainSpaces(unit.source));
  const widened = withWideIntegers({ ...unit, source });
  const result = await compileWithRepairs(toolchain, { ...unit, source: widened });
  // Errors are reported on what the student wrote.
  const blameIsOpen = result.kind === "rejected" && widened !== source && !unit.wideIntegers;
  const settled = blameIsOpen ? await compileWithRepairs(toolchain, { ...unit, source }) : result;
  if (settled.kind !== "stopped") return settled;
  const amounts = {
    steps: allowanceFor(toolchain.dialect, toolchain.hasSwitches).steps,
    memory: compilerMemoryBytes,
    output: maxFileBytes,
  };
  return { kind: "rejected", error: pastCompileLimit(settled.limit, amounts) };
}

/** The line of a function that the call could not find, as in a class or a namespace. */
function lineOfDefinition(source: string, name: string): number | undefined {
  const definition = new RegExp(String.raw`^[^/\n]*[\w>:]\s*\b${name}\s*\([^()]*\)\s*(?:const\s*)?\{`, "m");
  const at = source.search(definition);
  return at < 0 ? undefined : source.slice(0, at).split("\n").length;
}

async function compileWithRepairs(toolchain: Toolchain, unit: SourceUnit): Promise<Compiled | Refusal> {
  const { dialect } = toolchain;
  const { signature, prelude = "" } = unit;
  let { source } = unit;
  const code = `${prelude}\n${source}`;
  const structs = suppliedStructs(dialect, signature, code);
  const fields = (signature ? structsOf(signature) : []).flatMap((it) => it.fields.map(({ name }) => name));
  let preface = `${wideTypes}${structs}${dialect === "cpp" ? cppPreface(code, fields) : ""}${prelude}\n`;
  for (let repairs = 0; ; repairs++) {
    const result = await runClang(
      toolchain,
      signature,
      preface,
      source + (signature ? callCode(dialect, signature, source) : ""),
    );
    if (result.kind === "stopped") return { kind: "stopped", limit: result.limit };
    const diagnostics = readDiagnostics(result.messages);
    const repaired = repair(source, diagnostics);
    if (repairs < maxRepairs && (repaired.source !== source || repaired.declarations)) {
      source = repaired.source;
      preface += repaired.declarations;
      continue;
    }
    if (result.kind === "done") {
      const emptyReturns = diagnostics.flatMap(
        ({ message, at }) => (message.startsWith("non-void") && at) || [],
      );
      return { kind: "compiled", object: result.output, source, emptyReturns };
    }

    const errors = errorsOf(result);
    // An error in our own call is the student's too if their file, alone, has one: an open brace, for example.
    const blameIsClear = errors[0]?.at || !signature;
    const [own] = blameIsClear ? errors : errorsOf(await runClang(toolchain, signature, preface, source));
    const errorLines = errors.flatMap((each) => describe(each, source).line ?? []);
    if (own) return { kind: "rejected", error: describe(own, source), errorLines };
    if (signature && errors[0]) {
      const exists = !new RegExp(`^(use of undeclared identifier|no member named) '${signature.name}'`).test(
        originalNames(errors[0].message),
      );
      const line = exists ? undefined : lineOfDefinition(source, signature.name);
      const error = line
        ? enclosedFunction(signature.name, line)
        : missingFunction(dialect, signature, exists);
      return { kind: "rejected", error };
    }
    const message = "The compiler gave up on this program. Write it in a simpler way.";
    return { kind: "rejected", error: { kind: "unsupported", message, line: null } };
  }
}
