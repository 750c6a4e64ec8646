import { undeclaredOuters } from "../edits/scope-edits.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";

/** Python made a variable local because the function assigns to it, and so hid an outer one of that name. */
export function hiddenOuter({ outline, run }: FailingCase): Suspicion | null {
  const { outcome } = run.report;
  if (outcome.kind !== "crashed") return null;
  const { message, line } = outcome.error;
  const name = /^UnboundLocalError: .*?'(\w+)'/.exec(message)?.[1];
  const use = outline.statementAt(line);
  if (!name || !use) return null;
  const [edit] = undeclaredOuters({ outline, scope: outline.scopeOf(use) }, name);
  if (!edit?.cause) return null;
  return { cause: edit.cause, sure: true, line: edit.node.line, leads: [], edits: [edit], onlyThese: true };
}
