import { gzipSync } from "node:zlib";
import { bytesOf, type Files, only } from "./files.ts";
import { engineOf } from "./kit-copy.ts";

/**
 * GitHub will not copy a template repository that has a file over 10 MB, and Classroom 50 will not fetch a
 * larger autograder. This leaves room for an archive's headers and the assignment.
 */
const mostPackedBytes = 9_500_000;

/** Where a template repository keeps the engines that do not fit in its tarball. */
export const engineFolder = "vendor/engines";

/** A little above the real figure, as the weakest compression is the quickest. */
function packedSize(path: string, content: Files[string]): number {
  return (path.endsWith(".gz") ? bytesOf(content) : gzipSync(content, { level: 1 })).length;
}

/** Takes the largest engines out of a kit, until the rest packs small enough. `large` is by `engine/file`. */
export function splitOffLargeEngines(kit: Files): { rest: Files; large: Files } {
  const sizes = new Map<string | undefined, number>();
  for (const [path, content] of Object.entries(kit)) {
    sizes.set(engineOf(path), (sizes.get(engineOf(path)) ?? 0) + packedSize(path, content));
  }
  let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const taken = new Set<string | undefined>();
  for (const [engine, size] of [...sizes].sort(([, a], [, b]) => b - a)) {
    if (engine === undefined || total <= mostPackedBytes) continue;
    taken.add(engine);
    total -= size;
  }
  const large = Object.entries(only(kit, (path) => taken.has(engineOf(path))));
  return {
    rest: only(kit, (path) => !taken.has(engineOf(path))),
    large: Object.fromEntries(large.map(([path, content]) => [path.replace("dist/engines/", ""), content])),
  };
}

/** Cuts each file into `NAME.part0`, `NAME.part1` and so on, which `add-engines.js` and `autograder.py` join. */
export function inParts(files: Files): Files {
  const parts = Object.entries(files).flatMap(([path, content]) => {
    const bytes = bytesOf(content);
    return Array.from({ length: Math.ceil(bytes.length / mostPackedBytes) || 1 }, (_, index) => [
      `${path}.part${index}`,
      bytes.subarray(index * mostPackedBytes, (index + 1) * mostPackedBytes),
    ]);
  });
  return Object.fromEntries(parts);
}
