import { isRight } from "../../cases/run-case.ts";
import { argumentSize } from "../../model/argument-size.ts";
import {
  argumentsOf,
  conditionOf,
  isBinary,
  isBlock,
  isBranch,
  isInLoop,
  isName,
  isReturn,
  isSubscript,
  isYield,
  namesIn,
} from "../../syntax/constructs.ts";
import type { Outline, Scope } from "../../syntax/outline.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { type Call, callLabel, deepestOpen, largestGroup, pathTo } from "../../tracing/call-tree.ts";
import { openEnd } from "../edits/return-edits.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import { closesIn } from "./support/closing-in.ts";

/** Deeper than an honest solution of a small case goes. */
const runawayDepth = 300;
const shownCalls = 4;
const fewestRightCases = 3;
/** Enough calls to go round any cycle of functions. */
const sampledCalls = 50;

/** The calls that were open when the run ended. */
interface Descent {
  path: Call[];
  /** Those of the function that most of them belong to. */
  frames: Call[];
  scope: Scope;
  /** Beside `frames`: the size of each call's problem, and by how much it differs from its caller's. */
  sizes: number[];
  changes: number[];
  /** The first frame that has no problem left, or else the outermost. */
  bottom: number;
  /** That frame, if it has no problem left: the first call that should have stopped. */
  overdue: Call | undefined;
  /** The lines of the function's tests, and of the calls that it made of itself. */
  guards: number[];
  sites: number[];
  /** The labels of a few frames, from the one before `index` on. */
  around(index: number): string[];
}

/** How large each call's problem is: the sum of the arguments that the tests look at, or of those that are numbers. */
function measure({ outline, analysis }: FailingCase, scope: Scope, frames: Call[]): (call: Call) => number {
  const { sizes } = analysis.byRules ?? {};
  if (frames.every((call) => sizes?.has(call))) return (call) => sizes?.get(call) ?? Number.NaN;
  const tested = outline.stops(scope).flatMap((guard) => namesIn(conditionOf(guard)));
  const all = [...scope.parameters.keys()];
  const watched = all.filter((index) => tested.includes(scope.parameters[index]?.name ?? ""));
  const numbers = all.filter((index) => typeof frames[0]?.args[index] === "number");
  const places = [watched, numbers, all].find(({ length }) => length > 0) ?? [];
  return ({ args }) => places.reduce((sum, index) => sum + argumentSize(args[index]), 0);
}

function descentOf(failure: FailingCase): Descent | null {
  const { outline, observation, analysis, run } = failure;
  const deepest = deepestOpen(observation.calls);
  const path = deepest ? pathTo(deepest) : [];
  const frames = largestGroup(path, ({ identity }) => identity);
  const { outcome } = run.report;
  const tooDeep = (outcome.kind === "stopped" && outcome.limit === "depth") || path.length >= runawayDepth;
  const scope = frames[0] && outline.scopeFor(frames[0]);
  if (outcome.kind === "finished" || !tooDeep || !scope || frames.length < shownCalls) return null;

  const sizes = frames.map(measure(failure, scope, frames));
  const bottom = frames.findIndex(({ args }, index) => !((sizes[index] ?? 0) > 0) || args.includes(-1));
  return {
    path,
    frames,
    scope,
    sizes,
    changes: sizes.map((each, index) => each - (sizes[index - 1] ?? each + 1)),
    bottom: Math.max(0, bottom),
    overdue: frames[bottom],
    guards: outline.stops(scope).map(({ line }) => line),
    sites: linesOf(...frames.slice(1, sampledCalls).map(({ line }) => line)),
    around: (index) =>
      frames
        .slice(Math.max(0, index - 1))
        .slice(0, shownCalls)
        .map((call) => callLabel(call, analysis.byRules?.labels)),
  };
}

/** Whether a call of itself is one of the function's own steps, and nothing above that can end it or may be meant to. */
function alwaysRecurses(scope: Scope, outline: Outline): boolean {
  const call = outline.recursiveCalls(scope).find(({ parent }) => parent?.parent === scope.body);
  if (!call || !isBlock(scope.body)) return false;
  const above = scope.nodes.filter(({ end }) => end <= call.start);
  const mayBeMeantToStop = (node: SyntaxNode): boolean =>
    isReturn(node) ||
    /^(throw|raise)_/.test(node.type) ||
    /^(exit|quit|abort)$/.test(node.text) ||
    (isBranch(node) && !isInLoop(node) && !field(node, "alternative"));
  return !above.some(mayBeMeantToStop) && !scope.nodes.some(isYield);
}

function noBaseCase(
  { path, scope, bottom, overdue, guards, sites, around }: Descent,
  { outline, analysis }: FailingCase,
): Suspicion | null {
  const isUnguarded = (each: Scope | undefined): boolean =>
    each !== undefined &&
    (alwaysRecurses(each, outline) ||
      (outline.stops(each).length === 0 && outline.recursiveCalls(each).length > 0));
  const noneIsGuarded = path.slice(-20).every((call) => isUnguarded(outline.scopeFor(call)));
  // Of functions that call each other, one may rely on the other's test, so long as it is never given the smallest problem.
  const smallest = path
    .slice(0, sampledCalls)
    .find((call) => (analysis.byRules?.sizes.get(call) ?? argumentSize(call.args[0])) <= 0);
  const unguarded = noneIsGuarded ? scope : [smallest && outline.scopeFor(smallest)].find(isUnguarded);
  if (!unguarded) return null;
  const hasOtherStop =
    !alwaysRecurses(unguarded, outline) &&
    unguarded.nodes.some(({ type }) => /^(for|while|switch|try|match)_|^(&&|\|\||and|or|if|\?)$/.test(type));
  const cause = { topic: "noBaseCase", name: unguarded.name, lastCalls: around(bottom) } as const;
  return {
    cause,
    sure: !hasOtherStop,
    ...(!hasOtherStop && analysis.byRules && { topics: ["lacksBaseCase"] }),
    leads: [...guards, ...sites],
    call: noneIsGuarded ? overdue : smallest,
  };
}

/** A base case that does its work, as the output shows, and then lets the function go on. */
function fallsThrough(
  { scope, sizes, changes, overdue, guards, sites }: Descent,
  { outline, observation }: FailingCase,
): Suspicion | null {
  const recursiveCalls = outline.recursiveCalls(scope);
  const mustHaveRun = guards.length === 1 && sizes.some((size) => size <= 0);
  const ran = (guard: SyntaxNode): boolean => {
    const { line: first = 0, endLine: last = 0 } = field(guard, "consequence") ?? {};
    return observation.trace.events.some(({ line }) => line !== null && first <= line && line <= last);
  };
  // A condition on one of the items picks out no base case.
  const isOnSize = (guard: SyntaxNode): boolean =>
    !within(conditionOf(guard)).some((node) => isSubscript(node) || /^(charAt|val|%)$/.test(node.text));
  const open = outline
    .stops(scope)
    .find((guard) => openEnd(guard, recursiveCalls) && isOnSize(guard) && (mustHaveRun || ran(guard)));
  if (!open || !changes.every((change) => change <= 0)) return null;
  return {
    cause: { topic: "fallsThrough", line: open.line },
    sure: true,
    line: openEnd(open, recursiveCalls)?.line,
    leads: [open.line, ...sites],
    call: overdue,
  };
}

/** A call that is given the very arguments of one that is still open. That can only go round for ever. */
function sameAgain(
  { frames, scope, sizes, guards, sites, around }: Descent,
  { analysis, outline }: FailingCase,
): Suspicion | null {
  const keys = frames.slice(0, sampledCalls).map(({ args }) => JSON.stringify(args));
  const again = keys.findIndex((key, index) => key === keys[index - 1]);
  const culprit = frames[again];
  const showsAll = scope.parameters.length > 0 && !keys[again]?.includes("shown");
  if (!culprit || !showsAll || analysis.byRules) return null;
  const { line } = culprit;
  // Where the same call has made the problem smaller before, the base case may be what is wrong.
  // So may it where the problem is already as small as it can be.
  // A step such as `n / divisor` stands still only for some values, which may come from elsewhere.
  const dependsOnValues = outline
    .recursiveCalls(scope)
    .filter((call) => call.line === line)
    .flatMap(argumentsOf)
    .some((argument) => isBinary(argument) && parts(argument).every(isName));
  const sure =
    !dependsOnValues &&
    outline.stops(scope).length > 0 &&
    !((sizes[again] ?? 0) <= 1) &&
    frames.slice(1, again).every((frame) => frame.line !== line);
  const cause = {
    topic: "repeats",
    line,
    lastCalls: around(Math.max(0, again - 1)).slice(0, again > 1 ? 3 : 2),
  } as const;
  return { cause, sure, line, leads: linesOf(line, ...guards, ...sites), call: culprit.parent ?? culprit };
}

/** The base case is reached, and goes on by calling a callback, so no call ever returns. */
function callbacksStayOpen({ path, scope }: Descent, { outline, run, runs }: FailingCase): Suspicion | null {
  const earlier = runs.slice(0, runs.indexOf(run));
  const isCallback = (call: Call): boolean => {
    const callback = outline.scopeFor(call);
    return (
      callback !== undefined &&
      contains(scope.body, callback.node) &&
      callback.node.parent?.field === "arguments" &&
      outline.callee(callback.node.parent.parent ?? callback.node) === scope
    );
  };
  if (earlier.length < fewestRightCases || !earlier.every(isRight) || !path.some(isCallback)) return null;
  return { cause: { topic: "openCallbacks" }, sure: true, leads: [], onlyThese: true };
}

function noProgress(
  { frames, scope, sizes, changes, guards, sites, around }: Descent,
  { analysis, outline }: FailingCase,
): Suspicion | null {
  const stall = changes.findIndex((change) => !(change < 0));
  const culprit = frames[stall];
  if (!culprit || !((sizes[stall - 1] ?? 0) > 0)) return null;
  const { line } = culprit;
  const shrankHere = frames.slice(1, stall).some((frame) => frame.line === line);
  // The tests may watch one argument while the problem shrinks in another.
  const before = frames[stall - 1]?.args ?? [];
  const shrinksOtherwise =
    !analysis.byRules &&
    culprit.args.some((value, index) => argumentSize(value) < argumentSize(before[index]));
  if (shrankHere || shrinksOtherwise) return null;
  const topic = (changes[stall] ?? 0) > 0 ? "grows" : "repeats";
  if (topic === "grows" && !analysis.byRules && !changes.slice(stall).every((change) => change > 0))
    return null;
  // Steps of more than one may have gone the right way, and jumped over the one value that ends them.
  const mayJump = outline
    .stops(scope)
    .some((guard) => /[=!]==? ?(?![01]\b)[\w(]/.test(conditionOf(guard)?.text ?? ""));
  if (!analysis.byRules && mayJump && (changes[stall] ?? 0) > 1) return null;
  // An index may rightly count up, towards a base case that is wrong.
  const sure = analysis.byRules !== null || changes.slice(stall).every((change) => change === 0);
  return {
    cause: { topic, line, lastCalls: around(stall) },
    sure,
    line,
    leads: linesOf(line, ...guards, ...sites),
    call: culprit.parent ?? culprit,
  };
}

function stepsOver(
  { frames, sizes, changes, guards, around }: Descent,
  { analysis }: FailingCase,
): Suspicion | null {
  const leap = changes.findIndex(
    (change, index) => change < -1 && Number.isInteger(change) && (sizes[index] ?? 0) <= 0,
  );
  const leaper = frames[leap];
  if (!leaper || !analysis.byRules) return null;
  const { line } = leaper;
  return {
    cause: { topic: "stepsOver", line, lastCalls: around(leap) },
    sure: true,
    line,
    leads: linesOf(line, ...guards),
    call: leaper.parent ?? leaper,
  };
}

function baseNeverReached(
  { scope, sizes, changes, bottom, overdue, guards, sites, around }: Descent,
  { outline, analysis }: FailingCase,
): Suspicion {
  const onSize = outline.stops(scope).filter((guard) => !conditionOf(guard)?.text.includes("["));
  const passesZero = bottom > 0 || sizes[0] === 0;
  return {
    cause: passesZero ? { topic: "baseNeverReached", lastCalls: around(bottom) } : { topic: "wrongBaseTest" },
    sure:
      passesZero &&
      onSize.length === 1 &&
      (analysis.byRules !== null || changes.every((change) => change === -1)),
    line: onSize[0]?.line,
    leads: [...guards, ...sites],
    call: overdue,
  };
}

/** As a rule no edit is tried: the answers may all be right, and one that only cuts the calls short would mislead. */
function tooDeep({ frames, around }: Descent, { run }: FailingCase): Suspicion | null {
  const { outcome } = run.report;
  const last = frames.at(-1);
  if (!last || outcome.kind !== "stopped" || outcome.limit !== "depth") return null;
  const cause = { topic: "tooDeep", lastCalls: around(0) } as const;
  // A helper that is started from deep in another recursion may have been given a wrong value.
  const isPassedDown = Boolean(frames[0]?.parent?.parent);
  return { cause, sure: true, leads: [], ...(!isPassedDown && { onlyThese: true }) };
}

/** Why a recursion goes so deep: nothing stops it, its steps are small, or its arguments repeat, grow or step over the base case. */
export function runaway(failure: FailingCase): Suspicion | null {
  const descent = descentOf(failure);
  if (!descent) return null;
  const { frames, sizes, scope, guards } = descent;
  if (guards.length > 0 && closesIn(frames, sizes, scope, failure.outline)) return tooDeep(descent, failure);
  return (
    callbacksStayOpen(descent, failure) ??
    noBaseCase(descent, failure) ??
    fallsThrough(descent, failure) ??
    sameAgain(descent, failure) ??
    noProgress(descent, failure) ??
    stepsOver(descent, failure) ??
    baseNeverReached(descent, failure)
  );
}
