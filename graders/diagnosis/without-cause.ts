import { probe } from "../cases/probe.ts";
import type { CaseRun } from "../cases/run-case.ts";
import { breaksRule, isRight } from "../cases/run-case.ts";
import type { Finding } from "../model/finding.ts";
import { type Call, callLabel, deepestOpen, shownIn, shownValue } from "../tracing/call-tree.ts";
import type { Repair } from "./confirm/repair.ts";
import type { FailingCase } from "./failing-case.ts";
import { traceFailure } from "./failing-case.ts";
import { prove } from "./rank/proofs.ts";
import type { Analysis } from "./trace/analysis.ts";
import { knownCalls, problemSize } from "./trace/known-calls.ts";
import { firstWrongPiece } from "./trace/wrong-piece.ts";
import { whereChangeHelps } from "./wording/search.ts";
import { aboutCall, codeOn, writeFinding } from "./wording/write-finding.ts";

const mostTried = 40;
const mostInnerResults = 4;

/** A call that fails too, has a known answer, and is smaller than the failing case. */
async function smallerFailure({ attempt, program, run, runs }: FailingCase): Promise<CaseRun | null> {
  const size = problemSize(run.planned.tasks[0].args);
  for (const planned of knownCalls(attempt, mostTried)) {
    const tried = problemSize(planned.tasks[0].args) < size && (await probe(program, planned, runs));
    if (tried && !isRight(tried)) return tried;
  }
  return null;
}

/** What a call had to build its answer from, each marked where the right answer is known. */
function innerResults(call: Call | undefined, { contracts }: Analysis): string | null {
  // A wrapper only passes the question on.
  const only =
    call?.children.length === 1 && call.children[0]?.identity !== call.identity
      ? call.children[0]
      : undefined;
  const inner = [...(only ? [only] : []), ...((only ?? call)?.children ?? [])].filter(
    ({ end }) => end !== null,
  );
  const results = inner.slice(0, mostInnerResults).flatMap((each) => {
    const mark = { kept: ", which is right", broken: ", which is wrong", unknown: "" }[
      contracts.get(each)?.status ?? "unknown"
    ];
    return each.value === undefined ? [] : `${callLabel(each)} returns ${shownIn(each, each.value)}${mark}.`;
  });
  return results.length > 0
    ? `${call?.name === "main" ? "In that run" : `Inside ${call && callLabel(call)}`}, ${results.join(" ")}`
    : null;
}

/** The calls that were open at a crash, with the line that passed the last its values. */
function crashOrigin({ observation, analysis }: FailingCase): { call?: Call; sentence?: string } {
  const call = observation.outcome.kind === "crashed" ? deepestOpen(observation.calls) : undefined;
  if (!call?.parent || (call.parent.name === "main" && call.args.length === 0)) return { call };
  const [label, caller] = [call, call.parent].map((each) => callLabel(each, analysis.byRules?.labels));
  return { call, sentence: `The crash happens in ${label}. ${caller} made that call on line ${call.line}.` };
}

/**
 * For a failure that no edit or detector explains. It gives the cause that the evidence singles out, or else the
 * smallest call that is known to go wrong, with no line.
 */
export async function withoutCause(failure: FailingCase, plain: Finding, steps: Repair[]): Promise<Finding> {
  const isOpen = ["unexplained", "no-output"].includes(plain.kind) && !breaksRule(failure.run);
  const proof = isOpen && failure.run.planned.small ? await prove(failure) : null;
  if (proof) return writeFinding(failure, { ...proof, right: [] }, proof.call, null, undefined);
  // A right answer that breaks a rule has no wrong call to show.
  if (plain.kind !== "unexplained" || breaksRule(failure.run))
    return { ...plain, ...codeOn(plain.line, failure.outline) };
  const smaller = failure.run.planned.small ? await smallerFailure(failure) : null;
  const shown = smaller ? await traceFailure(failure, failure.outline, smaller) : failure;
  const { analysis, run } = shown;
  // A crash may only follow from a wrong answer that a smaller call gives.
  const behind = run.result.verdict !== failure.run.result.verdict ? await prove(shown) : null;
  if (behind) return writeFinding(failure, { ...behind, right: [] }, undefined, null, undefined);
  const crash = crashOrigin(shown);
  const call = crash.call ?? analysis.blamed ?? analysis.episode.calls[0];
  const { callPath, breach } = aboutCall(shown, call);
  const piece = crash.call ? null : firstWrongPiece(shown);
  // Such an edit helps by luck too often for its line to be blamed.
  const lead = steps.find(
    ({ fixedCases, brokenCases, edit }) => fixedCases > 0 && brokenCases === 0 && !edit.blamesNoLine,
  );
  const sentences = [
    smaller ? `A smaller call goes wrong too. ${run.evidence.name}: ${run.evidence.message}` : plain.message,
    // A helper that the function hands its whole question to only repeats the case, and need not be what is wrong.
    crash.sentence ??
      (call?.parent &&
        (call.parent.parent || call.parent.identity === call.identity) &&
        breach &&
        `The smallest call that goes wrong: ${breach}`),
    piece && `The first difference is in ${shownValue(piece.text)}, which line ${piece.line} prints.`,
    crash.call ? null : innerResults(call, analysis),
  ].filter(Boolean);
  return {
    ...plain,
    line: null,
    ...(lead && { hints: [whereChangeHelps(lead.edit.node.line), ...(plain.hints ?? [])] }),
    message: sentences.join(smaller || /[.!?]$/.test(plain.message) ? " " : ". "),
    ...(callPath && !smaller && { callPath, callNumber: call?.id }),
  };
}
