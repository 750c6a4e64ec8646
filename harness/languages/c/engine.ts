import type { Assets } from "../../sandbox/assets.ts";
import { stepBudget } from "../../sandbox/step-budget.ts";
import { switchList } from "../../sandbox/switches.ts";
import { TraceRecorder } from "../../sandbox/trace.ts";
import { KeptInstance } from "../../sandbox/wasm/kept-instance.ts";
import { MemoryPool } from "../../sandbox/wasm/memory-pool.ts";
import type { Engine, Language, Program, SourceUnit } from "../language.ts";
import { loadClang } from "./compiler/clang.ts";
import { compile, precompiledHeader, type Refusal } from "./compiler/compile.ts";
import { FileTree } from "./compiler/file-system.ts";
import type { Dialect } from "./compiler/flags.ts";
import { compilerFiles } from "./download/files.ts";
import { fromColumns } from "./download/from-columns.ts";
import { buildExecutable, type Library } from "./executable.ts";
import type { SymbolTable } from "./object/symbol-table.ts";
import { run } from "./run/run.ts";

function failedProgram({ errorLines, ...outcome }: Refusal): Program {
  return {
    run: async ({ trace }) => ({
      outcome,
      steps: 0,
      notes: [],
      errorLines,
      ...(trace && { trace: new TraceRecorder().finish(false) }),
    }),
  };
}

export async function loadEngine(
  dialect: Dialect,
  assets: Assets,
  steps: Language["steps"],
): Promise<Engine> {
  const [clang, module, index, header] = await Promise.all([
    loadClang(assets),
    assets.read(`c/${dialect}-library.wasm.gz`).then((bytes) => WebAssembly.compile(bytes)),
    assets.read(`c/${dialect}-index.json.gz`),
    dialect === "cpp" ? assets.read(`c/${compilerFiles.header}`).then(fromColumns) : undefined,
  ]);
  const { headers, symbols }: { headers: Record<string, string>; symbols: SymbolTable } = JSON.parse(
    new TextDecoder().decode(index),
  );
  const files = new FileTree({ ...headers, ...(header && { [precompiledHeader]: header }) });
  const library: Library = {
    dialect,
    module,
    symbols,
    memories: new MemoryPool(),
    rough: new KeptInstance(),
  };

  async function build(unit: SourceUnit, hasSwitches: boolean): Promise<Program> {
    const compiled = await compile({ dialect, clang, files, hasSwitches }, unit);
    if (compiled.kind !== "compiled") return failedProgram(compiled);
    const executable = await buildExecutable(compiled, unit.signature, library);
    if ("error" in executable) return failedProgram({ kind: "rejected", error: executable.error });
    return {
      run: (request, sink) => run(executable, request, sink, stepBudget(steps, request.limits)),
    };
  }

  return {
    async prepare(unit) {
      if (!unit.source.includes(switchList)) return build(unit, false);
      // A student can write that name too, so only a request shows whether the compiler may have more room.
      const builds = new Map<boolean, Program>();
      return {
        async run(request, sink) {
          const hasSwitches = request.switches !== undefined;
          const program = builds.get(hasSwitches) ?? (await build(unit, hasSwitches));
          builds.set(hasSwitches, program);
          return program.run(request, sink);
        },
      };
    },
  };
}
