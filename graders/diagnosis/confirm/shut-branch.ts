import type { PlannedCase } from "../../cases/plan.ts";
import { probingLimits } from "../../cases/probe.ts";
import { showsRecursion } from "../../rules/recursion.ts";
import { isBlock, isBranch, isReturn, namesIn, statementOf, testAround } from "../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { observe } from "../../tracing/observe.ts";
import { memoOf } from "../detect/support/memo.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase } from "../failing-case.ts";
import type { EditTester } from "./edit-tester.ts";
import type { Repair } from "./repair.ts";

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

/** How much less likely than the edit a fix inside a base case may be, and still be preferred. */
const baseCaseMargin = 2;

/** The right fix of a step can end the calls that reached some base case, so that alone does not count against it. */
function countsAgainst(edit: Edit, arm: SyntaxNode, { outline }: FailingCase): boolean {
  const branch = testAround(edit.node);
  return (
    (branch !== undefined && armsOf(branch).includes(arm)) ||
    edit.cause?.topic === "needlessStop" ||
    outline.recursiveCalls(outline.scopeOf(arm)).some((call) => contains(arm, call))
  );
}

/** Where lines are added or moved, those of two runs cannot be compared. */
function addsLines({ other, changes }: Edit): boolean {
  return other !== undefined || changes.some(({ text }) => text.includes("\n"));
}

/** The branches that the failing case takes, and that no case takes once the edit is made. */
async function shutBranches(
  { edit, program }: Pick<Repair, "edit" | "program">,
  { observation, runs, analysis, outline, ownLine = (line) => line }: FailingCase,
  trials: PlannedCase[],
): Promise<SyntaxNode[]> {
  if (edit.cause?.topic === "needlessStop") return armsOf(edit.node).slice(0, 1);
  if (edit.likely || analysis.byRules || addsLines(edit)) return [];
  const scope = outline.scopeOf(edit.node);
  const atRisk = scope.nodes
    .filter((node) => isBranch(node) && !node.type.endsWith("_expression"))
    .flatMap((branch) => armsOf(branch).filter((arm) => !contains(arm, edit.node)));
  // What follows a base case is its other branch, although no `else` says so.
  const steps = outline.recursiveCalls(scope).map(statementOf);
  atRisk.push(...steps.filter((step) => step.parent === scope.body && !contains(step, edit.node)));
  const shows = (events: { line: number | null }[], arm: SyntaxNode): boolean =>
    events.some(({ line }) => line !== null && arm.line <= line && line <= arm.endLine);
  let arms = atRisk.filter((arm) => shows(observation.trace.events, arm));
  for (const planned of trials) {
    if (arms.length === 0) break;
    const { trace } = await observe(program, {
      target: planned.target,
      limits: probingLimits(planned, runs),
    });
    const events = trace.events.map(({ line }) => ({ line: line && ownLine(line) }));
    arms = trace.cut ? [] : arms.filter((arm) => !shows(events, arm));
  }
  return arms;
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

/**
 * Two edits can pass if one shuts a branch and the other does that branch's work elsewhere. Only the branch is then
 * at fault. This gives the first edit as evidence against it, or null if that edit shuts none.
 */
export async function shutByFirst(first: Edit, last: Repair, failure: FailingCase): Promise<Edit | null> {
  if (addsLines(last.edit)) return null;
  const cases = failure.runs.map(({ planned }) => planned).filter(({ small }) => small);
  const arms = await shutBranches({ edit: first, program: last.program }, failure, cases);
  const arm = arms.find((each) => countsAgainst(first, each, failure));
  const blamed = arm && blamingBranch(first, arm, failure);
  return blamed && blamed !== first ? blamed : null;
}

/** Whether the edit keeps every call from recursing. What is left is another method, and no fix of this one. */
export async function endsRecursion(
  { edit, program }: Repair,
  { failure, trials }: EditTester,
): Promise<boolean> {
  const { observation, runs, analysis } = failure;
  if (analysis.byRules || edit.likely || !showsRecursion(observation.trace)) return false;
  for (const planned of trials.cases.toReversed()) {
    const { trace } = await observe(program, {
      target: planned.target,
      limits: probingLimits(planned, runs),
    });
    if (showsRecursion(trace)) return false;
  }
  return true;
}

function answersFromMemo(arm: SyntaxNode, { outline }: FailingCase): boolean {
  const memo = memoOf(outline.scopeOf(arm));
  return memo !== undefined && within(arm).some((node) => isReturn(node) && namesIn(node).includes(memo));
}

/**
 * The repair as it is, unless it shuts a branch. A fix inside that branch is then preferred. Null if it only turns a
 * memo off, which hides whatever is wrong with the memo.
 */
export async function withoutShutting(repair: Repair, tester: EditTester): Promise<Repair | null> {
  const { failure, trials, edits } = tester;
  const arms = await shutBranches(repair, failure, [...trials.cases, ...trials.known]);
  const blamed = arms.find((arm) => countsAgainst(repair.edit, arm, failure));
  const mostCost = blamed ? Number.POSITIVE_INFINITY : (repair.edit.cost ?? 0) + baseCaseMargin;
  const isInside = ({ node, changes, cost = 0 }: Edit): boolean =>
    cost <= mostCost &&
    (blamed ? [blamed] : arms).some(
      (arm) => contains(arm, node) && changes.every(({ start, end }) => arm.start <= start && end <= arm.end),
    );
  for (const edit of edits.filter(isInside)) {
    const tried = await tester.try(edit);
    const found =
      tried && (await tester.wholeFix(tried)) === "all" ? await tester.confirm(tried, "all") : null;
    if (found?.fixes === "all") return { ...found, edit: { ...edit, cost: repair.edit.cost } };
  }
  if (blamed && answersFromMemo(blamed, failure)) return null;
  return blamed ? { ...repair, edit: blamingBranch(repair.edit, blamed, failure) } : repair;
}
