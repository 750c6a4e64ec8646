import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { StudentResult } from "../../../classroom/student.ts";

export function filesIn(folder: string, leftOut = /^\.towers/): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => !leftOut.test(path) && statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export function resultsIn(folder: string): { students: StudentResult[] } {
  return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
}
