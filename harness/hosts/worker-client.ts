import type { JobReply, JobRequest, JobTable } from "./messages.ts";

export interface SpawnedWorker {
  post(request: JobRequest): void;
  terminate(): void;
}

/** Starts a worker. Its death is passed to `onReply` as a failure. */
export type SpawnWorker = (onReply: (reply: JobReply) => void) => SpawnedWorker;

export interface JobOptions<Event> {
  onEvent?: (event: Event) => void;
  /** Ends the worker at once, and rejects the job with the signal's reason. */
  signal?: AbortSignal;
}

/** Far above what any step budget allows, so that only a fault of ours or a stalled machine meets it. */
export const defaultBackstopMs = 10 * 60_000;

/** Runs jobs one after another in a worker that is started on demand, and replaced after any failure. */
export class WorkerClient<Jobs extends JobTable<Jobs>> {
  private worker: SpawnedWorker | undefined;
  private onReply: ((reply: JobReply) => void) | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spawn: SpawnWorker,
    private readonly backstopMs = defaultBackstopMs,
  ) {}

  run<Name extends keyof Jobs>(
    name: Name,
    input: Jobs[Name]["input"],
    options: JobOptions<Jobs[Name]["event"]> = {},
  ): Promise<Jobs[Name]["output"]> {
    const result = this.queue.then(() => this.start({ name, input }, options));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Ends the worker and fails the job that it was doing. A later job starts a new one. */
  close(): void {
    this.onReply?.({ kind: "failed", message: "The worker was closed." });
    this.discardWorker();
  }

  private start(request: JobRequest, { onEvent, signal }: JobOptions<unknown>): Promise<unknown> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const release = (): void => {
        clearTimeout(backstop);
        signal?.removeEventListener("abort", abort);
        this.onReply = undefined;
      };
      const fail = (reason: unknown): void => {
        release();
        this.discardWorker();
        reject(reason);
      };
      const abort = (): void => fail(signal?.reason);
      const backstop = setTimeout(
        () => fail(new Error(`The run was still going after ${this.backstopMs / 60_000} minutes.`)),
        this.backstopMs,
      );
      signal?.addEventListener("abort", abort);
      this.onReply = (reply) => {
        if (reply.kind === "event") return onEvent?.(reply.event);
        if (reply.kind === "failed") return fail(new Error(reply.message));
        release();
        resolve(reply.output);
      };
      try {
        this.worker ??= this.spawnWorker();
        this.worker.post(request);
      } catch (error) {
        fail(error);
      }
    });
  }

  private spawnWorker(): SpawnedWorker {
    const worker = this.spawn((reply) => {
      // An ended worker can still have messages on their way.
      if (this.worker !== worker) return;
      if (this.onReply) this.onReply(reply);
      else if (reply.kind === "failed") this.discardWorker();
    });
    return worker;
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
