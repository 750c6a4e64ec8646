import { messageOf } from "../error-message.ts";

/** A kind of work that a worker does: what it is given, what it reports on the way, and what it returns. */
export interface Job {
  input: unknown;
  event: unknown;
  output: unknown;
}

export type JobTable<Jobs> = Record<keyof Jobs, Job>;

export interface JobRequest {
  name: PropertyKey;
  input: unknown;
}

export type JobReply =
  { kind: "event"; event: unknown } | { kind: "done"; output: unknown } | { kind: "failed"; message: string };

export type JobHandlers<Jobs extends JobTable<Jobs>> = {
  [Name in keyof Jobs]: (
    input: Jobs[Name]["input"],
    emit: (event: Jobs[Name]["event"]) => void,
  ) => Promise<Jobs[Name]["output"]>;
};

/** The worker's side: does one job and posts its replies. */
export async function answerJob<Jobs extends JobTable<Jobs>>(
  handlers: JobHandlers<Jobs>,
  request: JobRequest,
  post: (reply: JobReply) => void,
): Promise<void> {
  try {
    const handler = handlers[request.name as keyof Jobs];
    post({ kind: "done", output: await handler(request.input, (event) => post({ kind: "event", event })) });
  } catch (error) {
    post({ kind: "failed", message: messageOf(error) });
  }
}
