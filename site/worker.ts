import { graderHandlers } from "../graders/handlers.ts";
import type { GraderJobs } from "../graders/jobs.ts";
import { fetchedAssets } from "../harness/hosts/browser/assets.ts";
import { serveJobs } from "../harness/hosts/browser/worker.ts";
import { OutputBatcher } from "./grader/output-batcher.ts";

// This script is built into `assets/`, which lies beside `engines/` under whatever path the site has.
const enginesUrl = new URL("../engines/", self.location.href);

const handlers = graderHandlers((onDownload) => fetchedAssets(enginesUrl, onDownload));

serveJobs<GraderJobs>({
  ...handlers,
  try(trial, emit) {
    const batcher = new OutputBatcher(emit);
    return handlers
      .try(trial, (event) => (event.kind === "output" ? batcher.add(event) : emit(event)))
      .finally(() => batcher.flush());
  },
});
