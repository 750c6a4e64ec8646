import { isShortOfAddressSpace } from "../../harness/hosts/node/address-space.ts";
import { folderAssets } from "../../harness/hosts/node/assets.ts";
import { serveJobs } from "../../harness/hosts/node/worker.ts";
import { graderHandlers } from "../worker/handlers.ts";
import type { GraderJobs } from "../worker/jobs.ts";
import { kitPaths } from "./kit.ts";
import { doubtingStarvedVerdicts } from "./starved-verdict.ts";

const handlers = graderHandlers(() => folderAssets(kitPaths.engines));

serveJobs<GraderJobs>({
  ...handlers,
  judge: doubtingStarvedVerdicts(handlers.judge, isShortOfAddressSpace),
});
