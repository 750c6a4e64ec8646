import { folderAssets } from "../../harness/hosts/node/assets.ts";
import { serveJobs } from "../../harness/hosts/node/worker.ts";
import { graderHandlers } from "../handlers.ts";
import { kitPaths } from "./kit.ts";

serveJobs(graderHandlers(() => folderAssets(kitPaths.engines)));
