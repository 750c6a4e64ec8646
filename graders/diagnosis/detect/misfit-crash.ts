import { isName, isNumber } from "../../syntax/constructs.ts";
import { deepestOpen } from "../../tracing/call-tree.ts";
import { contextOf } from "../edits/context.ts";
import { isMisfit } from "../edits/misfits.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

/** A type error on a line that itself takes a number for a list, or a list for a number. */
export function misfitCrash(failure: FailingCase): Proof | null {
  const { outline, observation, run, analysis } = failure;
  const { outcome } = run.report;
  if (outcome.kind !== "crashed" || analysis.byRules) return null;
  const { line, message: complaint } = outcome.error;
  const call = deepestOpen(observation.calls);
  const scope = call && outline.scopeFor(call);
  if (!scope || !complaint.startsWith("TypeError")) return null;
  const context = contextOf(failure, scope);
  const values = scope.nodes.filter((node) => node.line === line && (isName(node) || isNumber(node)));
  return values.some((value) => isMisfit(value, context))
    ? { cause: { topic: "crash", line, complaint }, line, call }
    : null;
}
