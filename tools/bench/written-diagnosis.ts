import { readdirSync } from "node:fs";
import { join } from "node:path";
import { explain } from "../../graders/diagnosis/diagnose.ts";
import { examine } from "../../graders/diagnosis/testing/mutation-run.ts";
import {
  loadWritten,
  readWritten,
  scoreOf,
  writtenFolders,
} from "../../graders/diagnosis/testing/written-programs.ts";
import { kindOf } from "../../graders/kinds/table.ts";
import type { Finding } from "../../graders/model/finding.ts";
import { folderAssets } from "../../harness/hosts/node/assets.ts";
import { Sandbox } from "../../harness/languages/sandbox.ts";
import { accuracyRows, type Diagnosed, timeRows } from "./diagnosis-rows.ts";
import { type Benchmark, costOf } from "./measure.ts";

/** The diagnosis on wrong programs that were written as a student would write them. */
export function writtenDiagnosisBenchmark(set: keyof typeof writtenFolders): Benchmark {
  return async (scratch) => {
    const sandbox = new Sandbox(folderAssets("dist/engines"));
    const tried: Diagnosed[] = [];
    for (const file of readdirSync(writtenFolders[set])) {
      const path = join(writtenFolders[set], file);
      const exercise = await loadWritten(path, scratch);
      for (const [index, program] of readWritten(path).programs.entries()) {
        const { language, source, mistakes } = program;
        const judged = await examine({ exercise, language, source }, sandbox);
        let findings: Finding[] = [];
        const { cpuMs } = await costOf(async () => {
          ({ findings } = await explain(judged, kindOf(exercise).diagnosis));
        });
        const score = scoreOf(program, findings);
        tried.push({ ...score, language, mistakes: mistakes.length, cpuMs });
        // The misses of the unseen set stay unseen.
        if (set === "development" && (score.found < mistakes.length || score.innocent))
          console.error(
            `${file}, program ${index + 1}:`,
            findings.map(({ kind, line }) => `${kind} ${line}`).join(", "),
          );
      }
    }
    return [...accuracyRows(`Written, ${set}`, tried), ...timeRows(tried)];
  };
}
