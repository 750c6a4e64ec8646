import { maxDepth } from "../../harness/languages/c/object/probes.ts";
import { callDepth } from "../../harness/languages/javascript/limits.ts";
import { depthLimit } from "../../harness/languages/python/limits.ts";

/** A file that answers `hanoi` for one disk, after using some amount of one resource. */
export interface Edge {
  file: string;
  source: string;
  verdict: string;
}

const move = '"Move disk 1 from A to C"';

export const afterDoing = {
  js: (work: string, top = "") => `${top}\nfunction towers() { ${work}; console.log(${move}); }`,
  py: (work: string, top = "") => `${top}\ndef towers(n, a, b, c):\n  ${work}\n  print(${move})`,
  c: (work: string, top = "") =>
    `${top}\nvoid towers(int n, char a, char b, char c) { ${work}; puts(${move}); }`,
};

export function edgesOf(
  file: string,
  [within, past]: [number, number],
  verdict: string,
  source: (amount: number) => string,
): Edge[] {
  return [
    { file: `within-${file}`, source: source(within), verdict: "accepted" },
    { file: `past-${file}`, source: source(past), verdict },
  ];
}

/** JavaScript leaves a few calls more, for what the deepest one prints. */
export const depthEdges: Edge[] = [
  ...edgesOf("depth.js", [callDepth, callDepth + 25], "runtime-error", (depth) =>
    afterDoing.js(`dive(${depth})`, "function dive(n) { if (n > 2) dive(n - 1); }"),
  ),
  ...edgesOf("depth.py", [depthLimit, depthLimit + 1], "runtime-error", (depth) =>
    afterDoing.py(`dive(${depth})`, "def dive(n):\n  if n > 2: dive(n - 1)"),
  ),
  ...edgesOf("depth.c", [maxDepth, maxDepth + 1], "runtime-error", (depth) =>
    afterDoing.c(`dive(${depth})`, "void dive(int n) { if (n > 2) dive(n - 1); }"),
  ),
];
