import { groupBy } from "../../group-by.ts";
import { lineOf } from "../../judging/outcome.ts";
import { type Inquiry, linesOf, type Suspicion } from "../inquiry.ts";
import { type Call, callLabel, pathTo, recursiveFunctions } from "../trace/call-tree.ts";

/** A call that ends with no value, where the exercise needs one. */
function emptyHanded({ attempt, observation, outline, run }: Inquiry): Call | undefined {
  const { calls } = observation;
  const givers = new Set(
    calls.filter(({ value }) => value !== undefined && value !== null).map(({ identity }) => identity),
  );
  const mustGive = (call: Call): boolean =>
    givers.has(call.identity) || (call === calls[0] && attempt.exercise.returns !== "lines");
  const empty = calls.filter(
    (call) => call.end !== null && (call.value ?? null) === null && mustGive(call) && outline.scopeFor(call),
  );
  const matters = attempt.exercise.returns !== "lines" || run.report.outcome.kind === "crashed";
  return matters ? empty.sort((a, b) => (a.end ?? 0) - (b.end ?? 0))[0] : undefined;
}

export function missingValue(inquiry: Inquiry): Suspicion | null {
  const call = emptyHanded(inquiry);
  if (!call) return null;
  const leads = linesOf(call.children.at(-1)?.line, call.returnLine);
  const sure = inquiry.attempt.exercise.returns !== "lines" && inquiry.analysis.contracts.has(call);
  return { cause: { topic: "returnsNothing", name: call.name }, sure, leads, call };
}

/** For an exercise without pegs: the smallest call that is wrong although the calls that it made were not. */
export function wrongResult({ analysis, outline }: Inquiry): Suspicion | null {
  const { blamed: call, contracts, towers, lines } = analysis;
  const scope = call && outline.scopeFor(call);
  if (towers || !call || !scope) return null;
  const guards = outline.guards(scope).map(({ line }) => line);
  const written = lines.flatMap(({ origins }) =>
    origins.filter((origin) => origin.call === call).map(({ line }) => line),
  );
  const recursive = recursiveFunctions(analysis.episode.calls);
  const inner = call.children.filter((child) => recursive.has(child.identity) || contracts.has(child));
  const { words, breach } = contracts.get(call) ?? {};
  if (inner.length === 0 && outline.recursiveCalls(scope).length > 0) {
    const cause = {
      topic: "wrongBaseAnswer",
      example: `${callLabel(call)} must ${words}, but ${breach}.`,
    } as const;
    const taken = guards.findLast((line) => line <= (call.returnLine ?? 0));
    return {
      cause,
      sure: taken !== undefined,
      line: taken,
      leads: linesOf(call.returnLine, taken, ...written, ...guards),
      favours: ["literal", "unfix"],
      call,
    };
  }
  const innerRight = inner.length > 0 && inner.every((child) => contracts.get(child)?.status === "kept");
  const unknown = inner.filter((child) => !contracts.has(child));
  // A call that the solution never makes points at the line that made it, or at the test that let it.
  const strays =
    unknown.length > 0
      ? [...unknown.map(({ line }) => line), ...guards, ...unknown.map(({ returnLine }) => returnLine)]
      : [];
  const chosenBy = guards.findLast((line) => line <= (call.returnLine ?? 0));
  const leads = linesOf(
    ...strays,
    ...written,
    call.returnLine,
    chosenBy,
    ...call.children.map(({ line }) => line),
  );
  const cause = { topic: "wrongResult", call: innerRight ? callLabel(call) : null } as const;
  return { cause, leads, call, right: innerRight ? ["base case"] : [] };
}

/** The call that is worked out most often. One that makes no call is a look-up or a base case, and costs nothing. */
export function repeatedWork({ observation, run }: Inquiry): Suspicion | null {
  const { outcome } = run.report;
  const overBudget = run.evidence.fault === "over-budget";
  if (!overBudget && !(outcome.kind === "stopped" && outcome.limit === "steps")) return null;
  const recursive = recursiveFunctions(observation.calls);
  const worked = observation.calls.filter(
    (call) =>
      call.end !== null &&
      call.children.length > 0 &&
      recursive.has(call.identity) &&
      call.value !== undefined,
  );
  const [same = []] = [
    ...groupBy(worked, (call) => JSON.stringify([call.identity, call.args])).values(),
  ].sort((a, b) => b.length - a.length);
  const [first, second] = same;
  const found = { sure: true, leads: [], onlyThese: true } as const;
  if (!first || !second || (!overBudget && same.length < 16))
    return overBudget ? { ...found, leads: [], cause: { topic: "slowProgress" } } : null;
  const twin = first.parent === second.parent ? second.line : null;
  return {
    ...found,
    leads: [],
    cause: {
      topic: "repeatedWork",
      call: callLabel(first),
      times: same.length,
      atLeast: observation.trace.cut,
    },
    line: twin,
  };
}

/** With no cause in sight, the place of a crash or of the first bad move is still where to look for an edit. */
export function lastPlace({ run, observation, analysis }: Inquiry): Suspicion {
  const badMove = analysis.towers?.moves[run.replay?.bad?.index ?? -1];
  const open = badMove?.call ?? observation.calls.findLast(({ end }) => end === null);
  const sites = open
    ? pathTo(open)
        .slice(-4)
        .map(({ line }) => line)
        .reverse()
    : [];
  return { cause: null, leads: linesOf(lineOf(run.report.outcome), ...sites, badMove?.line) };
}
