import { planCases } from "../cases/plan.ts";
import type { OtherCall } from "../judging/slips.ts";
import { orderText } from "../judging/slips.ts";
import { reachVerdict } from "../judging/verdict.ts";
import type { Finding } from "../model/finding.ts";
import type { Outline } from "../syntax/outline.ts";
import type { Explanation } from "./explain-case.ts";
import { explainCase } from "./explain-case.ts";
import type { DiagnosedAttempt } from "./failing-case.ts";
import { findingOf } from "./wording/write-finding.ts";

/** Names each slip in how the function is declared, and then what else fails. Null if another order is only a guess. */
export async function explainSlips(
  judged: DiagnosedAttempt,
  outline: Outline,
  { attempt, program, slips, scope }: OtherCall,
): Promise<Finding[] | null> {
  const plan = planCases(attempt).filter(({ small }) => small);
  const fixed = await reachVerdict(attempt, program, judged.sandbox, plan);
  const { verdict } = fixed.judgement;
  const passes = verdict === "accepted";
  const rest: Explanation = passes ? { findings: [] } : await explainCase({ ...judged, ...fixed }, outline);
  const answersRight = ["accepted", "wrong-format", "rule-violation"].includes(verdict);
  const isExplained =
    answersRight || rest.repair?.fixes === "all" || rest.findings[0]?.kind === "shared-state";
  if (!slips.includes("wrong-name") && !isExplained) return null;

  const stated = judged.attempt.exercise;
  const order = { actual: orderText(attempt.exercise), wanted: orderText(stated) };
  const symptom = `The exercise calls ${stated.function}(${order.wanted}).`;
  const place = `Compare that with line ${scope.node.line}, and with each call of ${scope.name}.`;
  const ofSlips = slips.map((slip, index): Finding => {
    const isAll = passes && index === slips.length - 1;
    const cause =
      slip === "wrong-name"
        ? ({ topic: "wrongName", actual: scope.name, wanted: stated.function ?? "", isAll } as const)
        : ({ topic: "parameterOrder", ...order, isAll } as const);
    // A function that does not call itself needs only its declaration changed.
    const line = slip === "wrong-name" || outline.recursiveCalls(scope).length > 0 ? null : scope.node.line;
    return {
      ...findingOf({ cause, line }, outline, symptom, place),
      confirmed: passes || rest.repair?.fixes === "all",
    };
  });
  return [...ofSlips, ...rest.findings];
}
