import { probingLimits } from "../../cases/probe.ts";
import { isBlock, isBranch, statementOf, testAround } from "../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { observe } from "../../tracing/observe.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair } from "./repair.ts";
import type { Trials } from "./trials.ts";

/* An edit can pass by keeping every call out of a branch. The mistake is then in that branch. */

/** What runs if the condition holds, and the `else` that runs if it does not. */
function armsOf(branch: SyntaxNode): SyntaxNode[] {
  const after = branch.type === "elif_clause" ? parts(branch.parent) : parts(branch);
  const otherwise = after.find((each) => each.field === "alternative" && each.start > branch.start);
  const arm = otherwise?.type === "else_clause" ? parts(otherwise).at(-1) : otherwise;
  return [field(branch, "consequence"), arm].flatMap((each) =>
    each && each.type !== "elif_clause" ? each : [],
  );
}

/** The branch that the failing case takes, and that no case takes once the edit is made. */
async function shutBranch(
  { edit, program }: Repair,
  { observation, runs, analysis, outline, ownLine = (line) => line }: FailingCase,
  trials: Trials,
): Promise<SyntaxNode | undefined> {
  if (edit.cause?.topic === "needlessStop") return field(edit.node, "consequence");
  if (edit.likely || analysis.byRules || edit.changes.some(({ text }) => text.includes("\n")))
    return undefined;
  const scope = outline.scopeOf(edit.node);
  const calls = outline.recursiveCalls(scope);
  // The right fix of a step can end the calls that reached some base case, so only a branch with a call counts then.
  const isAtRisk = (arm: SyntaxNode, branch: SyntaxNode): boolean =>
    branch === testAround(edit.node) ||
    (!contains(arm, edit.node) && calls.some((call) => contains(arm, call)));
  const atRisk = scope.nodes
    .filter((node) => isBranch(node) && !node.type.endsWith("_expression"))
    .flatMap((branch) => armsOf(branch).filter((arm) => isAtRisk(arm, branch)));
  const shows = (events: { line: number | null }[], arm: SyntaxNode): boolean =>
    events.some(({ line }) => line !== null && arm.line <= line && line <= arm.endLine);
  let arms = atRisk.filter((arm) => shows(observation.trace.events, arm));
  for (const planned of [...trials.cases, ...trials.known]) {
    if (arms.length === 0) break;
    const { trace } = await observe(program, {
      target: planned.target,
      limits: probingLimits(planned, runs),
    });
    const events = trace.events.map(({ line }) => ({ line: line && ownLine(line) }));
    arms = trace.cut ? [] : arms.filter((arm) => !shows(events, arm));
  }
  return arms[0];
}

/**
 * The edit, as evidence against the branch that it shuts. A branch that only gives a fixed answer may guard against
 * input that no case has, so its condition keeps the blame.
 */
function blamingBranch(edit: Edit, arm: SyntaxNode, { outline }: FailingCase): Edit {
  const statements = isBlock(arm) ? parts(arm) : [arm];
  const call = outline.recursiveCalls(outline.scopeOf(arm)).find((each) => contains(arm, each));
  const node = call ? statementOf(call) : statements.length > 1 ? statements[0] : undefined;
  return node ? { ...edit, node, cause: { topic: "wrongBranch" } } : edit;
}

/** The repair as it is, unless it shuts a branch. A fix inside that branch is then preferred. */
export async function withoutShutting(repair: Repair, tester: EditTester): Promise<Repair> {
  const { failure, trials, edits } = tester;
  const arm = await shutBranch(repair, failure, trials);
  if (!arm) return repair;
  const isInside = ({ node, changes }: Edit): boolean =>
    contains(arm, node) && changes.every(({ start, end }) => arm.start <= start && end <= arm.end);
  for (const edit of edits.filter(isInside)) {
    const tried = await tester.try(edit);
    const found =
      tried && (await tester.wholeFix(tried)) === "all" ? await tester.confirm(tried, "all") : null;
    if (found?.fixes === "all") return { ...found, edit: { ...edit, cost: repair.edit.cost } };
  }
  return { ...repair, edit: blamingBranch(repair.edit, arm, failure) };
}
