import type { GuestError } from "../../sandbox/run.ts";
import { resultType, type Signature } from "../../sandbox/signature.ts";
import { switchList } from "../../sandbox/switches.ts";
import type { KeptInstance } from "../../sandbox/wasm/kept-instance.ts";
import { type MemoryPool, pageBytes } from "../../sandbox/wasm/memory-pool.ts";
import { cppCaller, functionFinder } from "./compiler/call-code.ts";
import { type Compiled, missingFunction } from "./compiler/compile.ts";
import { studentFile } from "./compiler/diagnostics.ts";
import type { Dialect } from "./compiler/flags.ts";
import { mayCatch } from "./compiler/source-text.ts";
import { findStudentCode, type StudentCode } from "./debug/student-code.ts";
import { instrument } from "./object/instrument.ts";
import { type Layout, link } from "./object/link.ts";
import { linkError } from "./object/link-errors.ts";
import { type ObjectFile, readObjectFile } from "./object/object-file.ts";
import { frameBytes, maxDepth } from "./object/probes.ts";
import type { SymbolTable } from "./object/symbol-table.ts";
import type { Machine } from "./run/machine.ts";
import { acceptsArguments } from "./run/parameter-fit.ts";

/** The standard library and our runtime, compiled once for all submissions. */
export interface Library {
  dialect: Dialect;
  module: WebAssembly.Module;
  symbols: SymbolTable;
  memories: MemoryPool;
  rough: KeptInstance<Machine>;
}

/** A submission that is ready to run beside the library. Functions are given by their index. */
export interface Executable {
  library: Library;
  object: ObjectFile;
  layout: Layout;
  code: StudentCode;
  signature: Signature | null;
  main: number | undefined;
  /** The student's function in C, and our caller of it in C++. */
  callee: number | undefined;
  finder: number | undefined;
  /** Whether the exercise asks for errors, and nothing in the source could catch one. */
  reportsThrows: boolean;
  callStack: number;
  /** The address of the source's switches, if it has them. */
  switchesAt: number | undefined;
  module(tracing: Tracing): Promise<WebAssembly.Module>;
}

export type Tracing = "none" | "calls" | "state";

/** What clang calls `main`, by how it is declared. */
const mainNames = ["__main_argc_argv", "__main_void", "__original_main", "main"];

export async function buildExecutable(
  compiled: Compiled,
  signature: Signature | null,
  library: Library,
): Promise<Executable | { error: GuestError }> {
  const { dialect, symbols } = library;
  const object = readObjectFile(compiled.object);
  const code = findStudentCode(object, studentFile, compiled.source, compiled.emptyReturns);
  const callStack = symbols.memoryPages * pageBytes;
  const layout = link(object, symbols, callStack + maxDepth * frameBytes);
  const find = (name: string): number | undefined =>
    object.symbols.find((symbol) => symbol.kind === "function" && symbol.defined && symbol.name === name)
      ?.index;
  const main = mainNames.map(find).find((index) => index !== undefined);
  const callee = signature ? find(dialect === "c" ? signature.name : cppCaller) : undefined;

  const finder = find(functionFinder);

  const error = linkError(object, layout, code);
  if (signature && (callee === undefined || error?.name === signature.name)) {
    return { error: missingFunction(dialect, signature, false) };
  }
  if (error) return error;
  if (signature && dialect === "c" && !acceptsArguments(code.functions.get(callee ?? -1), signature)) {
    return { error: missingFunction(dialect, signature, true) };
  }

  const switches = object.symbols.find(
    ({ kind, defined, name }) => kind === "data" && defined && name === switchList,
  );
  const switchesAt = switches && (layout.addresses[switches.index] ?? 0) + switches.offset;
  const options = {
    watchesStack: switchesAt !== undefined,
    needsValues: signature !== null && resultType(signature) !== undefined,
    callStack,
    optimised: layout.optimised,
    exported: [...object.constructors, main ?? [], callee ?? [], finder ?? []].flat(),
    table: { firstSlot: symbols.tableSize, functions: layout.tableEntries },
  };
  const build = async (tracing: Tracing): Promise<WebAssembly.Module> =>
    WebAssembly.compile(
      instrument(object, code, { ...options, traced: tracing !== "none", state: tracing === "state" }),
    );
  const modules = new Map<Tracing, Promise<WebAssembly.Module>>();
  const module = (tracing: Tracing): Promise<WebAssembly.Module> => {
    const built = modules.get(tracing) ?? build(tracing);
    modules.set(tracing, built);
    return built;
  };
  try {
    await module("none");
  } catch (fault) {
    if (!/Unsupported WebAssembly/.test(String(fault))) throw fault;
    const message =
      "This program uses processor features, such as vector instructions, that are not supported here.";
    return { error: { kind: "unsupported", message, line: null } };
  }
  const reportsThrows = signature?.throws === true && !mayCatch(compiled.source);
  return {
    library,
    object,
    layout,
    code,
    signature,
    main,
    callee,
    finder,
    reportsThrows,
    callStack,
    switchesAt,
    module,
  };
}
