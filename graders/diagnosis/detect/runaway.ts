import { argumentSize } from "../../argument-size.ts";
import { groupBy } from "../../group-by.ts";
import { openEnd } from "../edits/return-edits.ts";
import { type Inquiry, linesOf, type Suspicion } from "../inquiry.ts";
import { conditionOf, namesIn } from "../syntax/constructs.ts";
import type { Outline, Scope } from "../syntax/outline.ts";
import { field } from "../syntax/tree.ts";
import { type Call, callLabel, pathTo } from "../trace/call-tree.ts";

/** Deeper than an honest solution of a small case goes. */
const runawayDepth = 300;
const shownCalls = 4;

/** The open calls of the function that most of them belong to. */
function endlessChain({ observation }: Inquiry): { path: Call[]; frames: Call[] } {
  const deepest = observation.calls.findLast(({ end }) => end === null);
  const path = deepest ? pathTo(deepest) : [];
  const [frames = []] = [...groupBy(path, ({ identity }) => identity).values()].sort(
    (a, b) => b.length - a.length,
  );
  return { path, frames };
}

/** How large each call's problem is: the sum of the arguments that the tests look at, or of those that are numbers. */
function measure({ outline, analysis }: Inquiry, scope: Scope, frames: Call[]): (call: Call) => number {
  const { jobs } = analysis.towers ?? {};
  if (frames.every((call) => jobs?.has(call))) return (call) => jobs?.get(call)?.disks ?? Number.NaN;
  const tested = outline.stops(scope).flatMap((guard) => namesIn(conditionOf(guard)));
  const all = [...scope.parameters.keys()];
  const watched = all.filter((index) => tested.includes(scope.parameters[index]?.name ?? ""));
  const numbers = all.filter((index) => typeof frames[0]?.args[index] === "number");
  const places = [watched, numbers, all].find(({ length }) => length > 0) ?? [];
  return ({ args }) => places.reduce((sum, index) => sum + argumentSize(args[index]), 0);
}

/** A base case that does its work, as the output shows, and then lets the function go on. */
function openGuardLine(
  outline: Outline,
  scope: Scope,
  { observation }: Inquiry,
  passedBottom: boolean,
): number | undefined {
  const recursiveCalls = outline.recursiveCalls(scope);
  return outline.stops(scope).find((guard) => {
    const { line = 0, endLine = 0 } = field(guard, "consequence") ?? {};
    const ranInside = observation.trace.events.some(
      (event) => event.line !== null && event.line >= line && event.line <= endLine,
    );
    return (
      openEnd(guard, recursiveCalls) && (ranInside || (passedBottom && outline.stops(scope).length === 1))
    );
  })?.line;
}

/** Why a recursion never ends: nothing stops it, or its arguments repeat, grow or step over the base case. */
export function runaway(inquiry: Inquiry): Suspicion | null {
  const { outline, analysis, run } = inquiry;
  const { path, frames } = endlessChain(inquiry);
  const { outcome } = run.report;
  const tooDeep = (outcome.kind === "stopped" && outcome.limit === "depth") || path.length >= runawayDepth;
  const scope = frames[0] && outline.scopeFor(frames[0]);
  if (outcome.kind === "finished" || !tooDeep || !scope || frames.length < shownCalls) return null;

  const around = (index: number): string[] =>
    frames
      .slice(Math.max(0, index - 1))
      .slice(0, shownCalls)
      .map((call) => callLabel(call, analysis.towers?.game.labels));
  const size = measure(inquiry, scope, frames);
  const sizes = frames.map(size);
  const changes = sizes.map((each, index) => each - (sizes[index - 1] ?? each + 1));
  const guards = outline.stops(scope).map(({ line }) => line);
  const sites = linesOf(...frames.slice(1, 50).map(({ line }) => line));
  const isUnguarded = (each: Scope | undefined): boolean =>
    each !== undefined && outline.stops(each).length === 0 && outline.recursiveCalls(each).length > 0;
  // Of functions that call each other, one may rely on the other's test, so long as it is never given the smallest problem.
  const smallest = path
    .slice(0, 50)
    .filter((call) => (analysis.towers?.jobs.get(call)?.disks ?? argumentSize(call.args[0])) <= 0);
  const inCycle = path.slice(-20).map((call) => outline.scopeFor(call));
  const unguarded = inCycle.every(isUnguarded)
    ? scope
    : smallest
        .slice(0, 1)
        .map((call) => outline.scopeFor(call))
        .find(isUnguarded);
  const bottom = Math.max(
    0,
    frames.findIndex(({ args }, index) => !((sizes[index] ?? 0) > 0) || args.includes(-1)),
  );
  if (unguarded) {
    const hasOtherStop = unguarded.nodes.some(({ type }) =>
      /^(for|while|switch|try|match)_|^(&&|\|\||and|or|if|\?)$/.test(type),
    );
    const cause = { topic: "noBaseCase", name: unguarded.name, lastCalls: around(bottom) } as const;
    return { cause, sure: !hasOtherStop, leads: [...guards, ...sites] };
  }
  const open = openGuardLine(
    outline,
    scope,
    inquiry,
    sizes.some((each) => each <= 0),
  );
  if (open !== undefined && changes.every((change) => change <= 0))
    return { cause: { topic: "fallsThrough", line: open }, sure: true, leads: [open, ...sites] };

  const stall = changes.findIndex((change) => !(change < 0));
  const culprit = frames[stall];
  const shrankHere = frames.slice(1, stall).some(({ line }) => line === culprit?.line);
  if (culprit && !shrankHere && (sizes[stall - 1] ?? 0) > 0) {
    const { line } = culprit;
    const topic = (changes[stall] ?? 0) > 0 ? "grows" : "repeats";
    // An index may rightly count up, towards a base case that is wrong.
    const sure =
      analysis.towers !== null ||
      (topic === "repeats" && changes.slice(stall).every((change) => change === 0));
    return {
      cause: { topic, line, lastCalls: around(stall) },
      sure,
      line,
      leads: linesOf(line, ...guards, ...sites),
      call: culprit.parent ?? culprit,
    };
  }
  const leap = changes.findIndex(
    (change, index) => change < -1 && Number.isInteger(change) && (sizes[index] ?? 0) <= 0,
  );
  const leaper = analysis.towers ? frames[leap] : undefined;
  if (leaper) {
    const { line } = leaper;
    return {
      cause: { topic: "stepsOver", line, lastCalls: around(leap) },
      sure: true,
      line,
      leads: linesOf(line, ...guards),
      call: leaper.parent ?? leaper,
    };
  }
  const cause = { topic: "baseNeverReached", lastCalls: around(bottom) } as const;
  const onSize = outline.stops(scope).filter((guard) => !conditionOf(guard)?.text.includes("["));
  const passesZero = bottom > 0 || sizes[0] === 0;
  return {
    cause,
    sure: passesZero && onSize.length === 1,
    line: onSize[0]?.line,
    leads: [...guards, ...sites],
  };
}
