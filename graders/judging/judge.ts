import type { Sandbox } from "../../harness/languages/sandbox.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Attempt, JudgeOptions } from "../jobs.ts";
import type { Judgement } from "../result.ts";
import { sourceUnit, starterOf } from "../source/student-code.ts";
import { forgive } from "./forgive.ts";
import { planCases } from "./plan.ts";
import { type Emit, reachVerdict } from "./verdict.ts";
import { withBestWidths } from "./widen.ts";

/** A starter may be right by chance, as `return 0` is for some case, but that is not the student's work. */
function withoutStarterCredit({ exercise, language, source }: Attempt, judgement: Judgement): Judgement {
  const { verdict, cases, ruleKept, notes } = judgement;
  const isUntouched = source.replace(/\s/g, "") === starterOf(exercise, language)?.replace(/\s/g, "");
  const earns = ruleKept || cases.some(({ credit }) => credit.length > 0);
  if (!isUntouched || !earns || verdict === "accepted") return judgement;
  return {
    ...judgement,
    cases: cases.map((each) => ({ ...each, credit: [] })),
    ruleKept: ruleKept === null ? null : false,
    notes: [...notes, "This is the starter, unchanged, so it earns no points."],
  };
}

/** Judges one source under one exercise. Throws only for a fault of ours. */
export async function judge(
  attempt: Attempt & JudgeOptions,
  sandbox: Sandbox,
  emit: Emit = () => {},
): Promise<Judgement> {
  const program = await sandbox.prepare(attempt.language, sourceUnit(attempt));
  const first = await reachVerdict(attempt, program, sandbox, planCases(attempt.exercise), emit);
  const asWritten = await withBestWidths(first, emit);
  const patient = (await forgive(asWritten, emit)) ?? asWritten;
  const judgement = withoutStarterCredit(attempt, patient.judgement);
  emit({ kind: "verdict", judgement });
  if (judgement.verdict === "accepted" || attempt.diagnose === false) return judgement;
  return { ...judgement, finding: await diagnose(patient) };
}
