import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { classBenchmark, growthBenchmark } from "./class.ts";
import { classPageBenchmark } from "./class-page.ts";
import { commandLineBenchmark } from "./command-line.ts";
import { debuggerBenchmark } from "./debugger.ts";
import { diagnosisBenchmark } from "./diagnosis.ts";
import { downloadBenchmark } from "./download.ts";
import { endlessBenchmark } from "./endless.ts";
import { languageBenchmark } from "./languages.ts";
import type { Benchmark } from "./measure.ts";
import { runawayBenchmark } from "./runaway.ts";
import { startBenchmark } from "./start.ts";
import { unitDiagnosisBenchmark } from "./unit-diagnosis.ts";
import { writtenDiagnosisBenchmark } from "./written-diagnosis.ts";

const benchmarks: Record<string, Benchmark> = {
  javascript: languageBenchmark("javascript"),
  python: languageBenchmark("python"),
  c: languageBenchmark("c"),
  cpp: languageBenchmark("cpp"),
  java: languageBenchmark("java"),
  endless: endlessBenchmark,
  "runaway-javascript": runawayBenchmark("javascript"),
  "runaway-python": runawayBenchmark("python"),
  "runaway-c": runawayBenchmark("c"),
  "runaway-cpp": runawayBenchmark("cpp"),
  "runaway-java": runawayBenchmark("java"),
  download: downloadBenchmark,
  start: startBenchmark,
  cli: commandLineBenchmark,
  diagnosis: diagnosisBenchmark,
  "unit-diagnosis": unitDiagnosisBenchmark,
  "written-unseen": writtenDiagnosisBenchmark("unseen"),
  "written-development": writtenDiagnosisBenchmark("development"),
  class: classBenchmark,
  "class-page": classPageBenchmark,
  debugger: debuggerBenchmark,
  growth: growthBenchmark,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Measurement | Result | Target | Met |\n|-|-|-|-|");
for (const name of asked) {
  const benchmark = benchmarks[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". They are: ${Object.keys(benchmarks).join(", ")}.`);
  const folder = mkdtempSync(join(tmpdir(), "towers-bench-"));
  try {
    for (const { name, measured, target, met } of await benchmark(folder)) {
      console.log(`| ${name} | ${measured} | ${target} | ${met === null ? "" : met ? "yes" : "**no**"} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
