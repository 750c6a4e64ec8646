import { plainFinding } from "../judging/plain-finding.ts";
import { leadOf } from "../judging/verdict.ts";
import type { Finding } from "../model/finding.ts";
import { groupBy } from "../model/group-by.ts";
import { applyChanges } from "../syntax/changes.ts";
import type { Outline } from "../syntax/outline.ts";
import { afterEdit, carriedOver } from "./confirm/after-edit.ts";
import { Budget } from "./confirm/budget.ts";
import { conclude } from "./confirm/conclude.ts";
import type { Repair } from "./confirm/repair.ts";
import { shutByFirst } from "./confirm/shut-branch.ts";
import { isTrustworthy } from "./confirm/trust.ts";
import { brokenRule } from "./detect/broken-rule.ts";
import type { DiagnosedAttempt, FailingCase, Suspicion } from "./failing-case.ts";
import { traceFailure } from "./failing-case.ts";
import { exampleBehindSecond } from "./later-example.ts";
import { suspect } from "./rank/suspicions.ts";
import { searchFor, type ToTry } from "./search-for.ts";
import { withoutCause } from "./without-cause.ts";
import { asLater, withDoubts } from "./wording/search.ts";
import { findingOf, writeFinding } from "./wording/write-finding.ts";

export interface Explanation {
  /** The most telling first. Each later one is what remains once those before it are fixed. */
  findings: Finding[];
  /** The last edit of those that together make the answers right, if they were found. */
  repair?: Repair | null;
  /** The source with all of those edits. */
  fixedSource?: string;
  /** Set if `repair` is the only one. */
  isOneEdit?: true;
}

/** How many promising edits the search goes on from: for the first mistake, and for the second. */
const mostContinued = [3, 1];
/** Every case is right, so what remains is the recursion rule. */
async function explainRule(judged: DiagnosedAttempt, outline: Outline): Promise<Finding | null> {
  const conclusion = await brokenRule(judged, outline);
  const symptom = "Every answer is right. What counts here is how they are worked out.";
  return conclusion ? findingOf(conclusion, outline, symptom) : judged.judgement.finding;
}

/** Where a puzzle's rules prove that a line is wrong, edits elsewhere that only come nearer would work round it. */
function fits(
  { edit, fixedCases, brokenCases }: Repair,
  { sure, line }: Suspicion,
  { analysis }: FailingCase,
): boolean {
  return (
    !(sure && line && analysis.byRules) ||
    edit.node.line === line ||
    (fixedCases > 0 && brokenCases === 0) ||
    edit.likely === true
  );
}

/** Edits of one line often do the same, so each line has three turns at most, and an edit's equals have none. */
function varied(steps: Repair[]): Repair[] {
  const firstOf = (key: (step: Repair) => string, among: Repair[], most: number): Repair[] => {
    const kept = [...groupBy(among, key).values()].flatMap((group) => group.slice(0, most));
    return among.filter((step) => kept.includes(step));
  };
  const distinct = firstOf(({ edit, gain }) => `${edit.node.line} ${gain}`, steps, 1);
  return firstOf(({ edit }) => String(edit.node.line), distinct, 3);
}

function isRefused({ runs }: DiagnosedAttempt): boolean {
  return runs.some(({ result }) => result.verdict === "compile-error");
}

/**
 * Tries each promising edit, and searches on from it. The first that leads to a right program is taken, or else the
 * first that shows a mistake by itself.
 */
async function explainSeveral(
  failure: FailingCase,
  suspicion: Suspicion,
  found: Repair[],
  budget: Budget,
  depth: number,
): Promise<{ step: Repair; rest?: Explanation } | null> {
  const [paired, steps] = [found.filter(({ partner }) => partner), found.filter(({ partner }) => !partner)];
  const trusted = steps.find(
    (step, index) => (index < 3 || step.edit.certain) && isTrustworthy(step, suspicion, failure),
  );
  // A third mistake is looked for only behind a second that is plain.
  const promising =
    depth === 0
      ? varied(steps.filter((step) => fits(step, suspicion, failure)))
      : steps.filter((step) => step === trusted);
  let best: { step: Repair; rest?: Explanation } | null = trusted ? { step: trusted } : null;
  for (const step of suspicion.oneEditOnly
    ? []
    : [...paired, ...promising.slice(0, mostContinued[depth] ?? 0)]) {
    if (budget.isSpent) break;
    if (step.fixes === "cases") continue;
    budget.chargeCompile();
    const [edited, outline] = await afterEdit(failure, step.edit);
    // In a pack, a statement that can never be reached is no error. By itself it is, and the student did not write it.
    if (isRefused(edited) && !isRefused(failure)) {
      if (step === trusted) best = null;
      continue;
    }
    const next = step.partner
      ? carriedOver(step.partner, step.edit, outline)
      : step === trusted
        ? "all"
        : step.fixedCases > 0 && step.brokenCases === 0
          ? "many"
          : "likely";
    const outcome = {
      step: { ...step, program: edited.program },
      rest: await explainCase(edited, outline, budget, depth + 1, next),
    };
    // An edit that did no good, and whose line had to be edited again, was no part of the fix.
    const isUndone =
      step.gain <= 0 &&
      !step.partner &&
      !step.edit.likely &&
      outcome.rest.findings.some(({ line }) => line === step.edit.node.line);
    if (outcome.rest.repair?.fixes === "all" && !isUndone) return outcome;
    const isNearlyWhole =
      step.partner && outcome.rest.repair?.fixes === "cases" && trusted?.fixes !== "cases";
    if (step === trusted || isNearlyWhole) best = outcome;
  }
  return best;
}

function isLeak({ cause }: Suspicion): boolean {
  return cause?.topic === "leakedState" && cause.earlier === "call";
}

/** A variable that lasts from call to call often has no small fix. What else is wrong shows if each case makes one call. */
async function behindLeak(failure: FailingCase, budget: Budget): Promise<Finding[]> {
  const { kind } = failure.attempt;
  const tasks: typeof kind.tasks = (exercise, testCase) => [kind.tasks(exercise, testCase)[0]];
  const attempt = { ...failure.attempt, kind: { ...kind, tasks } };
  const { findings, repair } = await explainCase(
    ...(await afterEdit({ ...failure, attempt }, { changes: [] })),
    budget,
    1,
  );
  // The leak itself is not mended, so nothing has passed every case.
  return repair?.fixes === "all" ? findings.map((finding) => ({ ...finding, confirmed: false })) : [];
}

/** Explains one failing case, a visible one if any fails. The steps are: trace, detect, rank, confirm and word. */
export async function explainCase(
  judged: DiagnosedAttempt,
  outline: Outline,
  budget = new Budget(outline.syntax),
  depth = 0,
  toTry: ToTry = "all",
): Promise<Explanation> {
  const { attempt, judgement, runs } = judged;
  const run = leadOf(runs.filter(({ planned }) => !planned.hidden)) ?? leadOf(runs.filter(Boolean));
  if (!run)
    return {
      findings: depth > 0 ? [] : [await explainRule(judged, outline)].filter((each) => each !== null),
    };
  const caseIndex = runs.indexOf(run);
  const evidence = { ...run.evidence, caseIndex };
  const plain = plainFinding(attempt, { ...judgement, verdict: run.result.verdict, evidence });
  if (!plain) return { findings: [] };
  if (evidence.fault === "helper-unused") return { findings: [{ ...plain, caseIndex }] };

  const failure = await traceFailure(judged, outline, run);
  const suspicion = await suspect(failure);
  const found = await searchFor(failure, suspicion, toTry, budget, depth);
  const findingFor = async (
    repair: Repair | null,
    whole?: Repair | null,
    otherExample?: () => Promise<string | null>,
  ): Promise<Finding> => {
    const conclusion = conclude(failure, suspicion, repair);
    const finding = conclusion
      ? await writeFinding(failure, conclusion, suspicion.call, repair, whole?.program, otherExample)
      : await withoutCause(failure, plain, found.steps);
    const isProven = Boolean(whole) || conclusion?.cause === suspicion.cause;
    // With a changed argument the answer is right, so whatever a cause says of wrong answers does not hold.
    const message =
      evidence.fault === "changed-argument"
        ? plain.message
        : withDoubts(finding.message, repair, {
            isProven,
            byRules: Boolean(failure.analysis.byRules),
          });
    const confirmed = whole?.fixes === "all";
    return {
      ...finding,
      message: depth > 0 ? asLater(message, finding, confirmed) : message,
      confirmed,
      caseIndex,
    };
  };
  const { step, rest } =
    (!found.repair && (await explainSeveral(failure, suspicion, found.steps, budget, depth))) || {};
  const repair = found.repair ?? (rest?.repair?.fixes === "all" ? null : found.fallback);
  if (repair) {
    const fixedSource = applyChanges(attempt.source, repair.edit.changes);
    return { findings: [await findingFor(repair, repair)], repair, fixedSource, isOneEdit: true };
  }
  if (!step) {
    const later = depth === 0 && isLeak(suspicion) ? await behindLeak(failure, budget) : [];
    return { findings: [await findingFor(null), ...later] };
  }
  const byItself = step.fixes === "answers" || step.fixes === "cases" ? step : null;
  const whole = rest?.repair?.fixes === "all" ? rest.repair : byItself;
  const shut = whole && whole !== step ? await shutByFirst(step.edit, whole, failure) : null;
  // Two edits that mend one line are one finding, and its example comes from both.
  const isOneFinding = whole && (shut || whole.edit.node.line === step.edit.node.line);
  const shown = isOneFinding ? { ...step, edit: shut ?? step.edit, program: whole.program } : step;
  const isPair = depth === 0 && !isOneFinding && rest?.isOneEdit && whole === rest.repair;
  const first = await findingFor(
    shown,
    whole,
    isPair && whole ? () => exampleBehindSecond(failure, step.edit, whole) : undefined,
  );
  if (shut) return { findings: [first], repair: whole, fixedSource: rest?.fixedSource };
  const later = (rest?.findings ?? []).filter(
    ({ line, kind }) => line !== first.line || (line === null && kind !== first.kind),
  );
  return { findings: [first, ...later], repair: whole, fixedSource: rest?.fixedSource };
}
