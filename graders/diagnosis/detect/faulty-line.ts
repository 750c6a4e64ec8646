import { probe, variantOf } from "../../cases/probe.ts";
import { isRight } from "../../cases/run-case.ts";
import { clipped } from "../../model/text.ts";
import {
  conditionOf,
  isAssignment,
  isBranch,
  isExpressionStatement,
  isLoop,
  isReturn,
  namesIn,
  prints,
  targetOf,
} from "../../syntax/constructs.ts";
import type { Outline, Scope } from "../../syntax/outline.ts";
import { contains, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { type Call, callLabel, shownIn } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { type Sample, sampledCalls } from "../trace/sampled-calls.ts";
import { exitOf } from "./support/exits.ts";
import { withForcedBranch } from "./support/forced-branch.ts";
import type { Proof } from "./support/proof.ts";

/** Each costs a compile. With more on its way, a `return` is not singled out. */
const mostBranches = 5;
const mostWitnesses = 5;
const longestCondition = 60;
const testsForNoNode = /^\w+ ?(is|===?) ?(None|null|NULL|nullptr)$/;

/** A call whose answer no other call can have spoilt: it makes none, or only recursive calls that are right. */
interface Witness {
  sample: Sample;
  /** The sample's own call, or the helper's whose answer it only hands on. */
  call: Call;
  exit: SyntaxNode;
}

function workerOf({ call, outline }: Sample): Call {
  const [only, ...others] = call.children;
  const scope = outline.scopeFor(call);
  const handsOn =
    only &&
    scope &&
    others.length === 0 &&
    outline.recursiveCalls(scope).length === 0 &&
    JSON.stringify(only.value) === JSON.stringify(call.value);
  return handsOn ? only : call;
}

function witnessOf(sample: Sample): Witness | null {
  const call = workerOf(sample);
  const exit = call.end === null ? undefined : exitOf(call, sample.outline);
  const isKept = (inner: Call): boolean =>
    inner.identity === call.identity && sample.analysis.contracts.get(inner)?.status === "kept";
  return exit && (sample.isRight || call.children.every(isKept)) ? { sample, call, exit } : null;
}

/** Whether other lines have a share in the value of this code. */
function usesVariables(code: SyntaxNode | undefined, scope: Scope, outline: Outline): boolean {
  const around = outline.functions.filter((other) => other !== scope && contains(other.body, scope.node));
  const variables = [scope, ...around, outline.top].flatMap((each) =>
    each.variables.slice(each.parameters.length),
  );
  return variables.some(({ name }) => namesIn(code).includes(name));
}

/** Whether a loop, or a statement that changes more than a local variable, may run before the `return`. */
function followsWork(exit: SyntaxNode, scope: Scope): boolean {
  const locals = scope.variables.slice(scope.parameters.length);
  const setsLocal = (statement: SyntaxNode): boolean =>
    parts(statement).some(
      (node) => isAssignment(node) && locals.some(({ name }) => name === targetOf(node)?.text),
    );
  const isOnTheWay = ({ parent }: SyntaxNode): boolean =>
    contains(parent ?? undefined, exit) || !parts(parent).some(isReturn);
  const works = (node: SyntaxNode): boolean =>
    isLoop(node) ||
    (isExpressionStatement(node) && !setsLocal(node) && !prints(node) && !/^["']/.test(node.text));
  return scope.nodes.some((node) => node.start < exit.start && works(node) && isOnTheWay(node));
}

/** How many of the calls come out right if they take the other way at this branch. Null if that cannot be run. */
async function mendedBy(
  failure: FailingCase,
  scope: Scope,
  branch: SyntaxNode,
  wrong: Witness[],
): Promise<number | null> {
  const source = withForcedBranch(failure.outline, scope, branch);
  if (source === null) return null;
  const program = await variantOf(failure, source);
  let mended = 0;
  for (const { sample } of wrong) {
    const run = await probe(program, sample.run.planned, failure.runs);
    if (run.report.outcome.kind === "rejected") return null;
    if (isRight(run)) mended++;
  }
  return mended;
}

function exampleOf({ sample: { call, analysis } }: Witness): string | null {
  const { words, breach } = analysis.contracts.get(call) ?? {};
  return breach ? `${callLabel(call)} must ${words}, but ${breach}.` : null;
}

function faultyReturn({ call, exit }: Witness, example: string): Proof {
  if (call.children.length === 0) return { cause: { topic: "faultyBaseAnswer", example }, line: exit.line };
  const [only, ...others] = call.children;
  const inner =
    only && others.length === 0
      ? `Its call ${callLabel(only)} returns ${shownIn(only, only.value)}, which is right.`
      : "The calls that it makes return the right answers.";
  return { cause: { topic: "faultyStep", example, inner }, line: exit.line };
}

/**
 * The smallest call that is wrong through no fault of another has taken a wrong branch, or its `return` is wrong.
 * Forcing each branch on its way tells the two apart.
 */
export async function faultyLine(failure: FailingCase): Promise<Proof | null> {
  const { attempt, outline, run } = failure;
  // Each edited source would cost as many compiles again.
  const isCostly = failure.ownLine !== undefined && outline.syntax.compiles;
  if (attempt.exercise.returns === "lines" || run.result.verdict !== "wrong-answer" || isCostly) return null;
  const witnesses = (await sampledCalls(failure)).flatMap((sample) => witnessOf(sample) ?? []);
  const first = witnesses.find(({ sample }) => !sample.isRight);
  const [scope, example] = [first && outline.scopeFor(first.call), first && exampleOf(first)];
  if (!first || !scope || !example) return null;
  const { call, exit, sample } = first;
  const branches = scope.nodes.filter((node) => isBranch(node) && node.start < exit.end);
  // What a parameter beyond the exercise's own holds was chosen by its default, or by a wrapper.
  const extras = outline.syntax.typed ? [] : scope.parameters.slice(attempt.exercise.parameters.length);
  const returnsExtra = extras.some(({ name }) => parts(exit)[0]?.text === name);
  if (
    returnsExtra ||
    usesVariables(exit, scope, outline) ||
    followsWork(exit, scope) ||
    branches.length > mostBranches
  )
    return null;

  const sharers = witnesses.filter((each) => each.exit === exit);
  const wrong = sharers.filter((each) => !each.sample.isRight).slice(0, mostWitnesses);
  const isEverRight = sharers.some((each) => each.sample.isRight);
  const mending: { branch: SyntaxNode; share: number }[] = [];
  for (const branch of branches) {
    const mended = await mendedBy(failure, scope, branch, wrong);
    if (mended === null) return null;
    if (mended > 0) mending.push({ branch, share: mended / wrong.length });
  }
  const [isLeaf, isOwn] = [call.children.length === 0, call === sample.call];
  // A wrapper may have given its helper the wrong start.
  if (isOwn && (mending.every(({ branch }) => branch.line === exit.line) || (isLeaf && !isEverRight)))
    return faultyReturn(first, example);

  const [only, ...others] = mending;
  const condition = only && others.length === 0 ? conditionOf(only.branch) : undefined;
  // A test for no node is right as it stands. Its answer is a plain one, which suits other calls by luck.
  if (!only || !condition || testsForNoNode.test(condition.text)) return null;
  // Where every answer is a yes or a no, any other step is right half of the time.
  const mayBeLuck = wrong.length < 2 || only.share < 2 / 3 || (typeof call.value === "boolean" && !isLeaf);
  if (isEverRight && !mayBeLuck && !usesVariables(condition, scope, outline)) {
    const code = clipped(condition.text.replace(/\s+/g, " "), longestCondition);
    return {
      cause: { topic: isLeaf ? "faultyStop" : "faultyCondition", example, code },
      line: condition.line,
    };
  }
  return isLeaf && isOwn && !usesVariables(condition, scope, outline)
    ? { cause: { topic: "wrongStop", example, exit: exit.line, condition: condition.line }, line: null }
    : null;
}
