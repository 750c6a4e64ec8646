import { answerJob, type JobHandlers, type JobReply, type JobRequest, type JobTable } from "../messages.ts";
import type { SpawnWorker } from "../worker-client.ts";

/** `create` holds the `new Worker(...)` call, which the bundler must see beside the entry's path. */
export function browserWorker(create: () => Worker): SpawnWorker {
  return (onReply) => {
    const worker = create();
    worker.addEventListener("message", ({ data }: MessageEvent<JobReply>) => onReply(data));
    worker.addEventListener("error", ({ message }) =>
      onReply({ kind: "failed", message: message || "Could not start the sandbox. Check your connection." }),
    );
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}

export function serveJobs<Jobs extends JobTable<Jobs>>(handlers: JobHandlers<Jobs>): void {
  self.addEventListener("message", ({ data }: MessageEvent<JobRequest>) =>
    answerJob(handlers, data, (reply) => self.postMessage(reply)),
  );
}
