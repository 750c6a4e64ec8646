import { languages } from "../../harness/languages/registry.ts";
import { probe, probingLimits, variantOf } from "../cases/probe.ts";
import type { CaseRun } from "../cases/run-case.ts";
import type { JudgedAttempt } from "../judging/verdict.ts";
import type { Outline } from "../syntax/outline.ts";
import type { Call } from "../tracing/call-tree.ts";
import type { Observation } from "../tracing/observe.ts";
import { observe, unobserved } from "../tracing/observe.ts";
import type { Edit, Operator } from "./edits/edit.ts";
import type { KindDiagnosis } from "./rank/suspicions.ts";
import type { Analysis } from "./trace/analysis.ts";
import { analyse } from "./trace/analysis.ts";
import type { Cause, Topic } from "./wording/catalogue.ts";

export interface DiagnosedAttempt extends JudgedAttempt {
  parts: KindDiagnosis;
  /** For a source that an edit has changed: the student's own number for one of its lines. */
  ownLine?(line: number): number;
}

/** What is known of the one failing case that the diagnosis explains. */
export interface FailingCase extends DiagnosedAttempt {
  run: CaseRun;
  outline: Outline;
  observation: Observation;
  analysis: Analysis;
}

/** A part of the solution that can be right by itself, such as "base case". */
export type Part = string;

/** What the behaviour suggests, before any edit is tried. */
export interface Suspicion {
  cause: Cause | null;
  /** Whether the evidence proves the cause, so that it may be given even if no edit confirms it. */
  sure?: boolean;
  line?: number | null;
  /** Where to look for an edit, the likeliest line first. */
  leads: number[];
  /** The operators that are likelier than usual to mend it. */
  favours?: Operator[];
  /** To be tried before all others. */
  edits?: Edit[];
  /** Set where no edit but those could help. */
  onlyThese?: true;
  /** Set where the source proves the cause. Only edits with these causes are tried. */
  topics?: Topic[];
  /** Set where the program may be another method altogether, which several edits would only disguise. */
  oneEditOnly?: true;
  call?: Call;
  right?: Part[];
  /** Those of them that stay right if the fault is on another line. By default, the base case. */
  rightAnyway?: Part[];
}

export function linesOf(...lines: (number | null | undefined)[]): number[] {
  return [...new Set(lines.filter((line) => typeof line === "number"))];
}

/** Whether the failing case, with this source, runs to its end and no longer goes wrong in the same way. */
export async function goesOtherwise(failure: FailingCase, source: string): Promise<boolean> {
  const { run, runs } = failure;
  // A probe does not apply the rules, so it would differ in any case.
  if (run.result.verdict === "rule-violation" || run.result.verdict === "compile-error") return false;
  const { report, evidence } = await probe(await variantOf(failure, source), run.planned, runs);
  return report.outcome.kind === "finished" && evidence.message !== run.evidence.message;
}

/** The trace of a large case is cut long before the case ends, so it gets no more steps than a small one. */
const mostTracedWork = 2000;

export async function traceFailure(
  judged: DiagnosedAttempt,
  outline: Outline,
  run: CaseRun,
): Promise<FailingCase> {
  const { planned, result } = run;
  const work = Math.min(planned.limits.work, mostTracedWork);
  const limits = probingLimits({ ...planned, limits: { ...planned.limits, work } }, judged.runs);
  const observation =
    result.verdict === "compile-error"
      ? unobserved(run.report.outcome)
      : await observe(judged.program, { target: planned.target, limits }, languages[judged.attempt.language]);
  const analysis = analyse(judged.attempt, observation, run, judged.parts);
  return { ...judged, outline, run, observation, analysis };
}
