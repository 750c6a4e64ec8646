import { browserWorker } from "../../harness/hosts/browser/worker.ts";

export const spawnGrader = browserWorker(
  () => new Worker(new URL("../worker.ts", import.meta.url), { type: "module" }),
);
