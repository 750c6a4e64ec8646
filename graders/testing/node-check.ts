import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** A vitest browser command: grades a sample on these cases of `hanoi` with the built package, in a worker thread. */
export function nodeCheck() {
  let checker: Promise<{ check(path: string, options: object): unknown }> | undefined;
  const library = pathToFileURL(resolve("dist/node/library.js")).href;
  return async (_context: unknown, path: string, cases: object[]) => {
    checker ??= import(/* @vite-ignore */ library).then(({ Checker }) => new Checker());
    const folder = mkdtempSync(join(tmpdir(), "towers-sample-"));
    const assignment = join(folder, "towers.yaml");
    writeFileSync(assignment, JSON.stringify({ exercises: [{ exercise: "hanoi", cases }] }));
    try {
      return await (await checker).check(path, { assignment });
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}
