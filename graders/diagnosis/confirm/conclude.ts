import {
  conditionOf,
  isAssignment,
  isCall,
  isLoop,
  isNumber,
  isReturn,
  isText,
  namesIn,
  testAround,
  unquoted,
} from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { memoOf } from "../detect/support/memo.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase, Part, Suspicion } from "../failing-case.ts";
import type { Traits } from "../rank/traits.ts";
import { traitsOf } from "../rank/traits.ts";
import { type Cause, findingKindOf, type Topic } from "../wording/catalogue.ts";
import type { Repair } from "./repair.ts";

export interface Conclusion {
  cause: Cause;
  line: number | null;
  right: Part[];
}

/** An edit with one of these causes is more exact than a detector's cause of the same kind. */
const sharper: Topic[] = [
  "emptyLoop",
  "loopWithoutBody",
  "loopForTest",
  "needlessLoop",
  "emptyBranch",
  "droppedResult",
  "printedNotReturned",
  "printedNothing",
  "bareReturn",
  "nestedList",
  "returnInLoop",
  "trap",
  "givesUp",
  "narrowKey",
  "sharedDefault",
  "missingAdvance",
  "droppedAccumulator",
];
/** These say only that the answer is wrong, which a run that crashed has not shown. */
const aboutAnswer: Topic[] = ["wrongResult", "needlessStatement"];

/** A condition is a base case's if it decides whether the function recurses at all, other than by a look in a memo. */
function isBaseCase(outline: Outline, branch: SyntaxNode): boolean {
  const scope = outline.scopeOf(branch);
  if (namesIn(conditionOf(branch)).includes(memoOf(scope) ?? "")) return false;
  const calls = outline.recursiveCalls(scope);
  const recurses = (arm: SyntaxNode | undefined): boolean => calls.some((call) => contains(arm, call));
  const [taken, otherwise] = [
    field(branch, "consequence") ?? parts(branch)[0],
    field(branch, "alternative") ?? field(branch.parent, "alternative"),
  ];
  const laterCalls = calls.some((call) => call.start >= branch.end && !contains(otherwise, call));
  // A choice between two values, with no call on either side, stops nothing.
  const mayStop = branch.type.endsWith("_expression") ? recurses(branch) : branch.type === "elif_clause";
  const returnsCall = recurses(taken) && /^\W*return\b/.test(taken?.text ?? "");
  return recurses(taken)
    ? !recurses(otherwise) && branch.type !== "elif_clause" && !(returnsCall && laterCalls)
    : calls.some(({ end }) => end > branch.start) && (!laterCalls || within(taken).some(isReturn) || mayStop);
}

/** The cause that an edit's place suggests, and the suspicions that it would confirm. */
function causeAt(
  { node, operator }: Edit,
  { outline, analysis }: FailingCase,
): { cause: Cause; confirms: Traits["about"][] } {
  const { byRules } = analysis;
  const scope = outline.scopeOf(node);
  if (!contains(scope.body, node) && operator !== "value")
    return { cause: { topic: "declaredOutOfOrder" }, confirms: [] };
  const handsOn = (call: SyntaxNode): boolean => {
    const callee =
      isCall(call) && contains(field(call, "arguments"), node) ? outline.callee(call) : undefined;
    return callee !== undefined && outline.recursiveCalls(callee).length > 0;
  };
  const test = testAround(node);
  if (test && !closest(node, handsOn))
    return {
      cause: isBaseCase(outline, test) ? { topic: "wrongBaseTest" } : { topic: "wrongChoice" },
      confirms: [],
    };
  if (operator === "unfix" && isText(node) && byRules)
    return { cause: byRules.fixedLabel(unquoted(node)), confirms: [] };
  if (closest(node, handsOn)) {
    const isStart = !outline.recursiveCalls(scope).some((call) => contains(call, node));
    if (isStart && !byRules && !["swap", "rotate"].includes(operator))
      return { cause: { topic: "wrongStart" }, confirms: [] };
    const reorders = ["swap", "rotate", ...(byRules ? ["variable", "stranger"] : [])].includes(operator);
    return { cause: { topic: reorders ? "wrongArguments" : "wrongSubproblem" }, confirms: ["call"] };
  }
  if (byRules) return { cause: byRules.wrongStep, confirms: ["call", "value"] };
  const loop = closest(node, isLoop);
  if (loop && !contains(field(loop, "body"), node)) return { cause: { topic: "wrongBound" }, confirms: [] };
  const isSetUp = isAssignment(node.parent) || !contains(scope.body, node);
  if (isSetUp && !outline.recursesBefore(node) && (operator === "value" || isNumber(node)))
    return { cause: { topic: "wrongStart" }, confirms: [] };
  const inBaseCase = outline.guards(scope).some((guard) => {
    const arm = field(guard, "consequence") ?? parts(guard)[0];
    return (
      contains(arm, node) &&
      isBaseCase(outline, guard) &&
      !outline.recursiveCalls(scope).some((call) => contains(arm, call))
    );
  });
  if (inBaseCase) return { cause: { topic: "wrongBaseAnswer" }, confirms: [] };
  return { cause: { topic: "wrongResult" }, confirms: ["call", "value"] };
}

/** What the edit alone says. For a crash that is the error, unless the edit shows a mistake behind it. */
function byEditAlone({ run, analysis }: FailingCase, repair: Repair, cause: Cause): Conclusion {
  const { edit, partner, endsCrash } = repair;
  const line = edit.blamesNoLine ? null : edit.node.line;
  const { outcome } = run.report;
  // Of two edits, the other may be the one that ends the crash.
  if (outcome.kind !== "crashed" || (partner && !endsCrash && line !== outcome.error.line))
    return { cause, line, right: [] };
  const crash = { line: outcome.error.line, complaint: outcome.error.message };
  const isThere = line === crash.line;
  const saysLess =
    aboutAnswer.includes(cause.topic) || cause === analysis.byRules?.wrongStep || (isThere && !edit.cause);
  return {
    cause: saysLess ? { topic: isThere ? "crash" : "leadsToCrash", ...crash } : cause,
    line,
    right: [],
  };
}

/**
 * An edit that fixes the program counts for more than a detector's suspicion. The suspicion has the fuller
 * message, so it is used when the two agree. Null if neither can be trusted.
 */
export function conclude(
  failure: FailingCase,
  suspicion: Suspicion,
  repair: Repair | null,
): Conclusion | null {
  const { cause: suspected, line: suspectedLine = null, right = [] } = suspicion;
  if (!repair) return suspected && suspicion.sure ? { cause: suspected, line: suspectedLine, right } : null;
  const { edit } = repair;
  const line = edit.blamesNoLine ? null : edit.node.line;
  const { cause, confirms } = edit.cause ? { cause: edit.cause, confirms: [] } : causeAt(edit, failure);
  if (!suspected) return byEditAlone(failure, repair, cause);
  const kind = findingKindOf(suspected);
  const { about, holdsAnywhere } = traitsOf(suspected);
  const sameKind = kind === findingKindOf(cause);
  // The run of the fixed program says more than these can.
  if (["wrongStop", "wrongResult", "baseNeverReached", "emptyList"].includes(suspected.topic))
    return byEditAlone(failure, repair, cause);
  // A value can go wrong above the line that uses it, but an edit in another function points to a different mistake.
  const suspectedAt = failure.outline.statementAt(suspectedLine);
  const isNear = !suspectedAt || failure.outline.scopeOf(suspectedAt) === failure.outline.scopeOf(edit.node);
  const agrees =
    sameKind ||
    (isNear && about !== undefined && confirms.includes(about)) ||
    (holdsAnywhere && (suspicion.onlyThese || !edit.cause));
  if (sharper.includes(cause.topic) || !agrees) return byEditAlone(failure, repair, cause);
  return {
    cause: suspected,
    line,
    right:
      line === suspectedLine
        ? right
        : right.filter((part) => suspicion.rightAnyway?.includes(part) ?? part === "base case"),
  };
}
