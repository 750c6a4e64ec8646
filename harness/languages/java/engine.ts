import type { Assets } from "../../sandbox/assets.ts";
import type { GuestError, RunReport, RunRequest } from "../../sandbox/run.ts";
import { TraceRecorder } from "../../sandbox/trace.ts";
import { KeptInstance } from "../../sandbox/wasm/kept-instance.ts";
import { MemoryPool } from "../../sandbox/wasm/memory-pool.ts";
import { loadParser } from "../../syntax/parser.ts";
import type { Engine, Program, SourceUnit } from "../language.ts";
import { findFunction, findMain } from "./call/entry.ts";
import { Javac } from "./javac/javac.ts";
import { type Executable, link } from "./link/executable.ts";
import { Hierarchy } from "./link/hierarchy.ts";
import { Library } from "./link/java-class.ts";
import { run, type Stores } from "./run/run.ts";
import { type Compiled, compile, type Refusal } from "./source/compile.ts";

function rejection({ error, errorLines }: Refusal, { trace }: RunRequest): RunReport {
  const outcome = { kind: "rejected", error } as const;
  return {
    outcome,
    steps: 0,
    notes: [],
    errorLines,
    ...(trace && { trace: new TraceRecorder().finish(false) }),
  };
}

/** Only what a run can reach is translated, so `main` costs nothing where a function is called. */
function programOf(compiled: Compiled, library: Library, stores: Stores, { signature }: SourceUnit): Program {
  const executables = new Map<string, Executable | { error: GuestError }>();
  async function executableFor({
    target,
    state = false,
  }: RunRequest): Promise<Executable | { error: GuestError }> {
    const hierarchy = new Hierarchy(library, compiled.classes);
    const entry =
      target.kind === "calls" && signature ? findFunction(hierarchy, signature) : findMain(hierarchy);
    return "error" in entry ? entry : link(hierarchy, compiled.classes, entry, state);
  }
  return {
    async run(request, sink) {
      const key = `${request.target.kind} ${request.state ?? false}`;
      const executable = executables.get(key) ?? (await executableFor(request));
      executables.set(key, executable);
      return "error" in executable
        ? rejection(executable, request)
        : run({ executable, compiled, signature, stores }, request, sink);
    },
  };
}

export async function loadEngine(assets: Assets): Promise<Engine> {
  const [module, stubs, classes, parser] = await Promise.all([
    assets.read("java/javac.wasm.gz"),
    assets.read("java/stubs.bin.gz"),
    assets.read("java/library.bin.gz"),
    loadParser("java", assets),
  ]);
  const javac = await Javac.load(module, stubs);
  const library = new Library(classes);
  const stores: Stores = { memories: new MemoryPool(), rough: new KeptInstance() };
  return {
    async prepare(unit) {
      const compiled = await compile(javac, parser, unit);
      return "error" in compiled
        ? { run: async (request) => rejection(compiled, request) }
        : programOf(compiled, library, stores, unit);
    },
  };
}
