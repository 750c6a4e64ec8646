import { isRight } from "../../judging/run-case.ts";
import { sourceUnit } from "../../source/student-code.ts";
import { replaced } from "../edits/edit.ts";
import type { Inquiry, Suspicion } from "../inquiry.ts";
import { probe } from "../probe.ts";

/** A Python cache on a function that prints, where the failing case is right without it. */
export async function cachedPrinting({
  attempt,
  outline,
  run,
  runs,
  sandbox,
}: Inquiry): Promise<Suspicion | null> {
  const node = outline.nodes.find(({ type, text }) => type === "decorator" && /cache\b/.test(text));
  if (!node || run.result.verdict !== "wrong-answer" || !/\b(print|write)\(/.test(node.parent?.text ?? ""))
    return null;
  const source = attempt.source.slice(0, node.start) + attempt.source.slice(node.end);
  const uncached = await sandbox.prepare(attempt.language, sourceUnit({ ...attempt, source }));
  if (!isRight(await probe(uncached, run.planned, runs))) return null;
  const cause = { topic: "cachedPrinting" } as const;
  const edits = [{ operator: "statement" as const, node, changes: [replaced(node, "")], cause }];
  return { cause, sure: true, line: node.line, leads: [], edits, onlyThese: true };
}
