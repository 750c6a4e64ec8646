import type { Program } from "../../../harness/languages/language.ts";
import type { Outcome } from "../../../harness/sandbox/run.ts";
import { planCases } from "../../cases/plan.ts";
import { probe, variantOf } from "../../cases/probe.ts";
import type { CaseRun } from "../../cases/run-case.ts";
import { groupBy } from "../../model/group-by.ts";
import { caseRules } from "../../rules/case-rules.ts";
import type { Change } from "../../syntax/changes.ts";
import { applyChanges } from "../../syntax/changes.ts";
import { Outline, outlineOf } from "../../syntax/outline.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import type { DiagnosedAttempt, FailingCase } from "../failing-case.ts";

/*
 * The search goes on from an edited source, but the student reads the source as it was. So every line number of the
 * edited source, in its outline, its traces and its errors, is turned back into the student's own.
 */

type LineNumbers = (line: number) => number;

function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

/** The index of each line that is like no other. */
function uniqueLines(source: string): Map<string, number> {
  const byText = groupBy([...source.split("\n").entries()], ([, text]) => text.trim());
  return new Map(
    [...byText].flatMap(([text, [first, second]]) => (first && !second ? [[text, first[0]]] : [])),
  );
}

/** A line that was moved keeps its number. An added line takes the number of the line that it was added to. */
function linesBefore(source: string, changes: Change[]): LineNumbers {
  const numbers = source.split("\n").map((_, index) => index + 1);
  for (const { start, end, text } of changes.toSorted((a, b) => b.start - a.start)) {
    const [first, last] = [lineAt(source, start), lineAt(source, end)];
    const count = text.split("\n").length - 1;
    numbers.splice(
      first,
      last - first,
      ...Array.from({ length: count }, (_, added) => Math.min(last, first + added + 1)),
    );
  }
  const before = uniqueLines(source);
  for (const [text, index] of uniqueLines(applyChanges(source, changes))) {
    const own = before.get(text);
    if (own !== undefined) numbers[index] = own + 1;
  }
  return (line) => numbers[line - 1] ?? line;
}

function renumbered(program: Program, ownLine: LineNumbers): Program {
  const own = (line: number | null): number | null => line && ownLine(line);
  const ownOutcome = (outcome: Outcome): Outcome => {
    if (outcome.kind === "finished") return outcome;
    if (outcome.kind === "stopped") return { ...outcome, line: own(outcome.line ?? null) ?? undefined };
    return { ...outcome, error: { ...outcome.error, line: own(outcome.error.line) } };
  };
  return {
    callDepth: program.callDepth,
    async run(request, sink) {
      const { outcome, trace, ...report } = await program.run(request, sink);
      for (const event of trace?.events ?? []) {
        event.line = own(event.line);
        if (event.kind === "call") event.definedAt = ownLine(event.definedAt);
      }
      return {
        ...report,
        outcome: ownOutcome(outcome),
        trace: trace && { ...trace, stoppedAt: own(trace.stoppedAt) },
      };
    },
  };
}

/** The attempt with one edit made, and its small cases run. */
export async function afterEdit(
  failure: FailingCase,
  { changes }: Pick<Edit, "changes">,
): Promise<[DiagnosedAttempt, Outline]> {
  const { sandbox, parts, outline, ownLine: earlier = (line) => line } = failure;
  const before = linesBefore(failure.attempt.source, changes);
  const ownLine: LineNumbers = (line) => earlier(before(line));
  const attempt = { ...failure.attempt, source: applyChanges(failure.attempt.source, changes) };
  const program = renumbered(await variantOf(failure, attempt.source), ownLine);
  const applyRules = caseRules(attempt, program, sandbox);
  const runs: CaseRun[] = [];
  for (const planned of planCases(attempt).filter(({ small }) => small))
    runs.push(
      await applyRules(
        await probe(
          program,
          planned,
          [...failure.runs.filter(Boolean), ...runs].filter(
            ({ report }) => report.outcome.kind !== "rejected",
          ),
        ),
        runs,
      ),
    );
  const { nodes } = await outlineOf(attempt, sandbox);
  for (const node of nodes) Object.assign(node, { line: ownLine(node.line), endLine: ownLine(node.endLine) });
  const edited = new Outline(outline.syntax, attempt.source, nodes, outline.lines);
  return [{ attempt, program, sandbox, runs, parts, judgement: failure.judgement, ownLine }, edited];
}

/** A later edit as it applies without the first. Null if it changes what the first wrote. */
export function carriedBack(edit: Edit, first: Edit, outline: Outline): Edit | null {
  let growth = 0;
  const changes = first.changes
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const undone = {
        start: start + growth,
        end: start + growth + text.length,
        text: outline.source.slice(start, end),
      };
      growth += text.length - (end - start);
      return undone;
    });
  const touches = (a: Change, b: Change): boolean => a.start <= b.end && b.start <= a.end;
  const areApart = changes.every((own) => !edit.changes.some((other) => touches(own, other)));
  return areApart ? carriedOver(edit, { changes }, outline) : null;
}

/** Another edit of the same source, as it applies once the first has been made. The two do not overlap. */
export function carriedOver(edit: Edit, { changes }: Pick<Edit, "changes">, edited: Outline): Edit {
  const moved = (offset: number): number =>
    changes.reduce(
      (at, { start, end, text }) => (end <= offset ? at + text.length - (end - start) : at),
      offset,
    );
  const nodeFor = (node: SyntaxNode): SyntaxNode =>
    edited.nodes.find(
      ({ type, start, text }) => type === node.type && start === moved(node.start) && text === node.text,
    ) ??
    edited.statementAt(node.line) ??
    node;
  return {
    ...edit,
    node: nodeFor(edit.node),
    other: edit.other && nodeFor(edit.other),
    changes: edit.changes.map(({ start, end, text }) => ({
      start: moved(start),
      end: moved(start) + end - start,
      text,
    })),
  };
}
