import { planCases } from "../judging/plan.ts";
import type { CaseRun } from "../judging/run-case.ts";
import { leadOf, reachVerdict } from "../judging/verdict.ts";
import { conclude } from "./confirm/conclude.ts";
import { findRepair, type Repair, searchLimits } from "./confirm/search.ts";
import { manner } from "./detect/broken-rule.ts";
import { findRecall, namedAsStated, orderText, type Recall } from "./detect/slips.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry, Patient } from "./inquiry.ts";
import { plainFinding } from "./plain-finding.ts";
import { probingLimits } from "./probe.ts";
import { rankedEdits } from "./rank/edits.ts";
import { suspect } from "./rank/suspicions.ts";
import { type Outline, outlineOf } from "./syntax/outline.ts";
import { analyse } from "./trace/analysis.ts";
import { observe, unobserved } from "./trace/observe.ts";
import { aboutCall, findingOf, tell } from "./wording/tell.ts";

/** Some thousands of lines. Reading more could take so long that it would cost the verdict. */
const mostNodes = 30_000;

export interface Explanation {
  finding: Finding | null;
  /** The edit that makes the answers right, if one was found. */
  repair?: Repair | null;
}

async function inquire(patient: Patient, outline: Outline, run: CaseRun): Promise<Inquiry> {
  const { planned, result } = run;
  // The trace of a large case is cut long before the case ends, so it gets no more steps than a small one.
  const limits = probingLimits(
    { ...planned, limits: { ...planned.limits, work: Math.min(planned.limits.work, 2000) } },
    patient.runs,
  );
  const observation =
    result.verdict === "compile-error"
      ? unobserved(run.report.outcome)
      : await observe(patient.program, { target: planned.target, limits });
  return {
    ...patient,
    outline,
    run,
    observation,
    analysis: analyse(patient.attempt.exercise, observation, run),
  };
}

async function explainCase(patient: Patient, outline: Outline): Promise<Explanation> {
  const { attempt, judgement, runs } = patient;
  const run = leadOf(runs.filter(({ planned }) => !planned.hidden)) ?? leadOf(runs.filter(Boolean));
  if (!run) {
    const conclusion = await manner(patient, outline);
    const finding =
      conclusion &&
      findingOf(conclusion, outline, "Every answer is right. What counts here is how they are worked out.");
    return { finding: finding ?? judgement.finding };
  }
  const caseIndex = runs.indexOf(run);
  const plain = plainFinding(attempt, {
    ...judgement,
    verdict: run.result.verdict,
    evidence: { ...run.evidence, caseIndex },
  });
  if (run.evidence.fault === "helper-unused") return { finding: plain && { ...plain, caseIndex } };

  const inquiry = await inquire(patient, outline, run);
  const suspicion = await suspect(inquiry);
  const searches = run.planned.small && !suspicion.onlyThese && run.result.verdict !== "compile-error";
  const most = outline.isCompiled ? searchLimits.packedEdits : searchLimits.edits;
  const edits = searches
    ? rankedEdits(inquiry, suspicion, most)
    : run.planned.small
      ? (suspicion.edits ?? []).slice(0, most)
      : [];
  const repair = await findRepair(inquiry, edits);
  const conclusion = conclude(inquiry, suspicion, repair?.edit);
  if (conclusion)
    return {
      finding: { ...tell(inquiry, conclusion, suspicion.call, repair), caseIndex },
      repair,
    };
  const { callPath, breach } = aboutCall(inquiry, suspicion.call);
  const code = plain?.line ? outline.lineText(plain.line).trim().slice(0, 200) : "";
  const extras = {
    ...(code && { code }),
    ...(breach && { callPath, hints: [`The smallest call that goes wrong: ${breach}`] }),
  };
  return { finding: plain && { ...plain, ...extras, caseIndex } };
}

/** Names the slip, and says what else would fail once it is mended. Null if the other order is only a guess. */
async function explainRecall(
  patient: Patient,
  outline: Outline,
  { attempt, program, slips, scope }: Recall,
): Promise<Finding | null> {
  const { sandbox } = patient;
  const plan = planCases(attempt.exercise).filter(({ small }) => small);
  const mended = await reachVerdict(attempt, program, sandbox, plan);
  const passes = mended.judgement.verdict === "accepted";
  const { finding: next, repair } = passes ? { finding: null } : await explainCase(mended, outline);
  const answersRight = ["accepted", "wrong-format", "rule-violation"].includes(mended.judgement.verdict);
  if (!slips.includes("wrong-name") && !answersRight && !repair && next?.kind !== "shared-state") return null;

  const isHidden = next?.caseIndex !== undefined && plan[next.caseIndex]?.hidden;
  const afterwards =
    next &&
    (isHidden ? "A hidden case fails." : `${next.line === null ? "" : `Line ${next.line}: `}${next.message}`);
  const stated = patient.attempt.exercise;
  const order = { actual: orderText(attempt.exercise), wanted: orderText(stated) };
  const renamed = {
    actual: scope.name,
    wanted: stated.function ?? "",
    order: slips.length > 1 ? order : null,
  };
  const cause = slips.includes("wrong-name")
    ? ({ topic: "wrongName", ...renamed, afterwards } as const)
    : ({ topic: "parameterOrder", ...order, afterwards } as const);
  const symptom = `The exercise calls ${stated.function}(${order.wanted}).`;
  // A function that does not call itself needs only its declaration changed.
  const line =
    slips.includes("wrong-name") || outline.recursiveCalls(scope).length > 0 ? null : scope.node.line;
  const finding = findingOf(
    { cause, line },
    outline,
    symptom,
    `Compare that with line ${scope.node.line}, and with each call of ${scope.name}.`,
  );
  return { ...finding, confirmed: passes };
}

/** Throws for a fault of ours. */
export async function explain(patient: Patient): Promise<Explanation> {
  const outline = await outlineOf(patient.attempt, patient.sandbox);
  if (outline.nodes.length > mostNodes) return { finding: patient.judgement.finding };
  const recall = await findRecall(patient, outline);
  // Parameters that are named for the right roles are in the right order, and something else mixes them up.
  const certain =
    recall &&
    (recall.slips.includes("wrong-name") ||
      (recall.fits && !namedAsStated(recall.scope, patient.attempt.exercise)));
  const recalled = certain ? await explainRecall(patient, outline, recall) : null;
  if (recalled) return { finding: recalled };
  const explanation = await explainCase(patient, outline);
  const plausible = recall && (recall.fits || !namedAsStated(recall.scope, patient.attempt.exercise));
  const lastResort =
    plausible && !certain && !explanation.repair ? await explainRecall(patient, outline, recall) : null;
  return lastResort ? { finding: lastResort } : explanation;
}

/** The best explanation of a verdict. A fault in here must not cost a student the verdict, so it leaves the plain finding. */
export function diagnose(patient: Patient): Promise<Finding | null> {
  return explain(patient).then(
    ({ finding }) => finding,
    () => patient.judgement.finding,
  );
}
