import type { Program } from "../../../harness/languages/language.ts";
import { planTasks } from "../../judging/plan.ts";
import { isRight } from "../../judging/run-case.ts";
import { withoutDriver } from "../edits/leave-out.ts";
import type { Inquiry, Suspicion } from "../inquiry.ts";
import { probe, variantOf } from "../probe.ts";
import { calleeOf, isAssignment, isCall, isName, statementOf, targetOf } from "../syntax/constructs.ts";
import type { Outline, Variable } from "../syntax/outline.ts";
import { closest, field, type SyntaxNode } from "../syntax/tree.ts";

function isChanged(node: SyntaxNode): boolean {
  const { parent } = node;
  const method = node.field === "object" || node.field === "argument" ? parent?.parent : undefined;
  if (
    method &&
    isCall(method) &&
    /^(push|append|extend|add|set|insert|unshift|pop|push_back|emplace_back)$/.test(calleeOf(method))
  )
    return true;
  const assignment = closest(parent, isAssignment);
  const isTarget = assignment !== undefined && targetOf(assignment)?.start === node.start;
  return parent?.type === "update_expression" || (isTarget && !assignment.type.endsWith("_declarator"));
}

/** The variables that outlive a call and that some function changes. `local` ones are declared in a function. */
function lastingVariables({ top, functions, language }: Outline): (Variable & { local: boolean })[] {
  const changed = functions
    .flatMap(({ nodes }) => nodes)
    .filter((node) => isName(node) && isChanged(node))
    .map(({ text }) => text);
  const isDefault = ({ node }: Variable): boolean =>
    language === "python" && /^[[{]|^(list|dict|set)\(/.test(field(node.parent, "value")?.text ?? "");
  const isStatic = ({ node }: Variable): boolean =>
    statementOf(node).text.startsWith("static ") && statementOf(node).type === "declaration";
  const locals = functions.flatMap(({ parameters, variables }) => [
    ...parameters.filter(isDefault),
    ...variables.filter(isStatic),
  ]);
  return [
    ...locals.map((each) => ({ ...each, local: true })),
    ...top.variables.map((each) => ({ ...each, local: false })),
  ].filter(({ name }) => changed.includes(name));
}

/** Whether the failing call is right when nothing ran before it, and if so, what did. */
async function pollutedBy(inquiry: Inquiry, hasState: boolean): Promise<"call" | "driver" | null> {
  const { attempt, outline, program, run, runs } = inquiry;
  const { callIndex } = run.evidence;
  const alone = planTasks(attempt.exercise, [run.planned.tasks[callIndex] ?? run.planned.tasks[0]]);
  const doesBetter = async (candidate: Program): Promise<boolean> => {
    const rerun = await probe(candidate, alone, runs);
    return isRight(run) ? rerun.result.verdict === "accepted" : isRight(rerun);
  };
  if (callIndex > 0 && (await doesBetter(program))) return "call";
  const source = hasState ? withoutDriver(outline, attempt.exercise.function ?? "") : null;
  if (source === null) return null;
  const fresh = await variantOf(inquiry, source);
  return (await doesBetter(fresh)) ? "driver" : null;
}

export async function sharedState(inquiry: Inquiry): Promise<Suspicion | null> {
  if (inquiry.attempt.exercise.function === null || inquiry.run.result.verdict === "rule-violation")
    return null;
  const lasting = lastingVariables(inquiry.outline);
  const earlier = await pollutedBy(inquiry, lasting.length > 0);
  if (!earlier) return null;
  const only = lasting.length === 1 ? lasting[0] : undefined;
  const holder = only ? `\`${only.name}\` (line ${only.node.line})` : null;
  // A global is not wrong where it stands: what is missing is a fresh start.
  const line = only?.local ? only.node.line : null;
  return { cause: { topic: "leakedState", holder, earlier }, sure: true, line, leads: [], onlyThese: true };
}
