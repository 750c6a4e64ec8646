import { clipped, listed } from "../../model/text.ts";
import { conditionOf, isLoop, isName, namesIn, testAround } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { closest, field } from "../../syntax/tree.ts";
import { isChanged } from "../../syntax/variables.ts";
import { type Call, callLabel, shownIn } from "../../tracing/call-tree.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Action, Difference } from "../trace/difference.ts";

/** What a message can say of the failing run, because the fixed program was run beside it. */
export interface Example {
  /** Such as `fact(0)`. */
  call: string;
  /** A sentence: what the call does, and what it should do. */
  sentence: string;
  did: Action["kind"];
  due: Action["kind"];
  /** For an edit to a condition: a clause such as "`n == 1` is false for n = 0". */
  condition: string | null;
}

function phrase({ kind, text }: Action, ending: "s" | ""): string {
  if (kind === "crash") return `crash${ending && "es"}`;
  return kind === "return" && text === "" ? `end${ending} with no result` : `${kind}${ending} ${text}`;
}

/** Whether the condition was true, judged by which side of it each run went. Null if that cannot be told. */
function wasTrue(guard: SyntaxNode, { did, due }: Difference): boolean | null {
  const arm = field(guard, "consequence");
  const isInside = ({ line }: Action): boolean =>
    arm !== undefined && line !== null && arm.line <= line && line <= arm.endLine;
  const crashesInIt = did.kind === "crash" && did.line === guard.line;
  if (guard.type.endsWith("_expression") || crashesInIt || isInside(did) === isInside(due)) return null;
  return isInside(did);
}

function conditionClause(
  guard: SyntaxNode,
  difference: Difference,
  call: Call,
  outline: Outline,
): string | null {
  const [scope, test, truth] = [outline.scopeFor(call), conditionOf(guard), wasTrue(guard, difference)];
  if (!test || truth === null || scope !== outline.scopeOf(guard) || closest(guard, isLoop)) return null;
  // The trace has a parameter as it was when the call began.
  const isKept = (name: string): boolean =>
    !scope.nodes.some((node) => isName(node) && node.text === name && isChanged(node));
  const values = scope.parameters.flatMap(({ name }, index) => {
    const value = call.args[index];
    return value !== undefined && namesIn(test).includes(name) && isKept(name)
      ? `${name} is ${shownIn(call, value)}`
      : [];
  });
  return `\`${clipped(test.text.replace(/\s+/g, " "), 80)}\` is ${truth}${values.length > 0 ? ` when ${listed(values)}` : ""}`;
}

export function exampleOf(
  difference: Difference,
  edit: Edit,
  { outline, analysis, ownLine }: FailingCase,
): Example {
  const { call, did, due } = difference;
  const label = call && call.name !== "main" ? callLabel(call, analysis.byRules?.labels) : "The program";
  const guard = testAround(edit.node);
  // After an earlier fix, this is no longer what the student's own program does.
  const does = ownLine ? `would then ${phrase(did, "")}` : phrase(did, "s");
  const then = did.kind === due.kind ? "" : "at that point ";
  return {
    call: label,
    sentence: `${label} ${does}, but ${then}it should ${phrase(due, "")}.`,
    did: did.kind,
    due: due.kind,
    condition: guard && call ? conditionClause(guard, difference, call, outline) : null,
  };
}

/** A message, followed by the example if there is one. */
export function withExample(message: string, example: Example | null): string {
  return example ? `${message} ${example.sentence}` : message;
}
