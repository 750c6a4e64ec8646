import type { Conclusion } from "../confirm/conclude.ts";
import type { Patient } from "../inquiry.ts";
import { probingLimits } from "../probe.ts";
import { isLoop } from "../syntax/constructs.ts";
import type { Outline } from "../syntax/outline.ts";
import { recursiveFunctions } from "../trace/call-tree.ts";
import { observe } from "../trace/observe.ts";

/** How a right answer breaks the recursion rule. */
export async function brokenRule(
  { attempt, program, runs }: Patient,
  outline: Outline,
): Promise<Pick<Conclusion, "cause" | "line"> | null> {
  const small = runs.filter(({ planned }) => planned.small);
  const { planned } = small[Math.floor(small.length / 2)] ?? {};
  if (!planned) return null;
  const { calls } = await observe(program, { target: planned.target, limits: probingLimits(planned, runs) });
  const recursive = recursiveFunctions(calls);
  const inner = calls.find(
    ({ identity, parent }) => recursive.has(identity) && recursive.has(parent?.identity ?? ""),
  );
  if (attempt.exercise.recursion === "forbidden")
    return inner ? { cause: { topic: "recursive", name: inner.name }, line: inner.line } : null;
  const ran = new Set(calls.slice(0, 100).map((call) => outline.scopeFor(call)));
  const loops = [...ran, attempt.exercise.function === null ? outline.top : undefined].some((scope) =>
    scope?.nodes.some(isLoop),
  );
  return { cause: { topic: "notRecursive", how: inner ? "decoy" : loops ? "loop" : "plain" }, line: null };
}
