import { type FailingCase, traceFailure } from "../failing-case.ts";
import { runaway } from "./runaway.ts";
import type { Proof } from "./support/proof.ts";

/** If the smallest problem comes round again, a base case may be missing. If a larger one does too, the call is wrong. */
export async function largerRunaway(failure: FailingCase): Promise<Proof | null> {
  const own = runaway(failure);
  const larger = failure.runs.findLast(
    ({ planned, result }) =>
      planned.small && !planned.hidden && result.verdict === failure.run.result.verdict,
  );
  if (own?.cause?.topic !== "repeats" || !larger || larger === failure.run) return null;
  const { sure, line } = runaway(await traceFailure(failure, failure.outline, larger)) ?? {};
  return sure && line && line === own.line ? { cause: own.cause, line, call: own.call } : null;
}
