import type { JobHandlers } from "../../harness/hosts/messages.ts";
import type { Judgement, Verdict } from "../model/result.ts";
import type { GraderJobs } from "../worker/jobs.ts";

type Judge = JobHandlers<GraderJobs>["judge"];

/** How a right program ends if it, or its compiler, is refused memory. */
const starvedVerdicts: Verdict[] = ["compile-error", "memory-limit", "runtime-error"];

/**
 * Fails where too little room could be the cause of the verdict. The room counts as it is when the verdict is reached:
 * the diagnosis then reserves more of its own, which cannot change the verdict.
 */
export function doubtingStarvedVerdicts(judge: Judge, isShortOfRoom: () => boolean): Judge {
  const check = ({ verdict }: Judgement): void => {
    if (starvedVerdicts.includes(verdict) && isShortOfRoom()) {
      throw new Error("The program failed, perhaps only because this machine refused it memory.");
    }
  };
  return (attempt, emit) =>
    judge(attempt, (event) => {
      if (event.kind === "verdict") check(event.judgement);
      emit(event);
    });
}
