import { FileTree } from "../compiler/file-system.ts";
import { compilerCommand, type Dialect } from "../compiler/flags.ts";
import { runTool } from "../compiler/llvm.ts";
import { extractSymbols, type SymbolTable, stackBytes } from "../object/symbol-table.ts";

type Files = Record<string, Uint8Array | string>;

const buildSteps = 1e12;
/** Room for the stack and the library's own data. */
const memoryBytes = stackBytes + (1 << 20);

const cArchives = [
  "c-printscan-long-double",
  "c",
  "wasi-emulated-process-clocks",
  "wasi-emulated-signal",
  "wasi-emulated-getpid",
];
const archives = { c: cArchives, cpp: [...cArchives, "c++", "c++abi"] };

async function run(llvm: WebAssembly.Module, command: string[], files: Files): Promise<Uint8Array> {
  const result = await runTool(llvm, [...command, "-o", "output"], new FileTree(files), buildSteps);
  if (result.kind !== "done") throw new Error(`${command.join(" ")}\n${result.messages}`);
  return result.output;
}

/** Links the whole standard library and our runtime into one module, so that a submission needs no linker. */
export async function buildLibrary(
  llvm: WebAssembly.Module,
  dialect: Dialect,
  files: Files,
): Promise<{ module: Uint8Array; symbols: SymbolTable }> {
  const objects: Files = {};
  for (const path of Object.keys(files).sort()) {
    const extension = /^runtime\/.*\.(c|cpp)$/.exec(path)?.[1] as Dialect | undefined;
    if (extension !== "c" && extension !== dialect) continue;
    const flags = ["-O2", "-fno-delete-null-pointer-checks", "-emit-obj", path];
    objects[`${path}.o`] = await run(llvm, [...compilerCommand(extension), ...flags], files);
  }
  const link = [
    ...["wasm-ld", "--no-entry", "--export-all", "--export=__stack_pointer", "--strip-all"],
    ...[
      "--import-memory",
      `--initial-memory=${memoryBytes}`,
      "--stack-first",
      "-z",
      `stack-size=${stackBytes}`,
    ],
    ...["--export-table", "--growable-table", "--import-undefined"],
    // The first definition wins, so ours come first.
    ...["--allow-multiple-definition", ...Object.keys(objects), "--whole-archive"],
    ...archives[dialect].map((name) => `lib/wasm32-wasip1/lib${name}.a`),
    "lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ];
  return extractSymbols(await run(llvm, link, { ...files, ...objects }), memoryBytes >> 16);
}

export function buildPrecompiledHeader(llvm: WebAssembly.Module, headers: Files): Promise<Uint8Array> {
  const flags = ["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
  return run(llvm, [...compilerCommand("cpp"), ...flags, "/include/towers/towers/precompiled.hpp"], headers);
}
