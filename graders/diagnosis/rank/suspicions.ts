import type { CaseRun } from "../../cases/run-case.ts";
import type { Exercise } from "../../model/exercise.ts";
import type { Episode } from "../../tracing/observe.ts";
import { cachedPrinting } from "../detect/cached-printing.ts";
import { enclosedStandIn } from "../detect/enclosed-stand-in.ts";
import { endlessLoop } from "../detect/endless-loop.ts";
import { hiddenOuter } from "../detect/hidden-outer.ts";
import { largeCase } from "../detect/large-case.ts";
import { lastPlace } from "../detect/last-place.ts";
import { misnamedFunction } from "../detect/misnamed-function.ts";
import { misplacedArgument } from "../detect/misplaced-argument.ts";
import { missingArgument } from "../detect/missing-argument.ts";
import { missingValue } from "../detect/missing-value.ts";
import { overflow } from "../detect/overflow.ts";
import { overBudget, repeatedWork } from "../detect/repeated-work.ts";
import { replacedFunction } from "../detect/replaced-function.ts";
import { runaway } from "../detect/runaway.ts";
import { setupInMain } from "../detect/setup-in-main.ts";
import { sharedState } from "../detect/shared-state.ts";
import { silence } from "../detect/silence.ts";
import { slipOfText } from "../detect/slip-of-text.ts";
import { unreachable } from "../detect/unreachable.ts";
import { unreadInput } from "../detect/unread-input.ts";
import { unreadable } from "../detect/unreadable.ts";
import { unusedRecursion } from "../detect/unused-recursion.ts";
import { wrongResult } from "../detect/wrong-result.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import type { Analysis } from "../trace/analysis.ts";

type Detector = (failure: FailingCase) => Suspicion | null | Promise<Suspicion | null>;

/** What the diagnosis needs of a kind of exercise. */
export interface KindDiagnosis {
  /** Null leaves the run to be compared with the solution's own calls. */
  analyse?(exercise: Exercise, episode: Episode, run: CaseRun): Analysis | null;
  /** In order of rank: a cause that would account for the evidence of another comes before it. */
  detectors: Detector[];
}

export const inTheCode: Detector[] = [
  hiddenOuter,
  misnamedFunction,
  unreadable,
  unreadInput,
  enclosedStandIn,
  replacedFunction,
  setupInMain,
  cachedPrinting,
  sharedState,
  slipOfText,
  overBudget,
  missingArgument,
  overflow,
];
export const inRunaways: Detector[] = [
  misplacedArgument,
  runaway,
  endlessLoop,
  repeatedWork,
  largeCase,
  unreachable,
];
export const inMissingAnswers: Detector[] = [silence, missingValue];

export const generalDiagnosis: KindDiagnosis = {
  detectors: [...inTheCode, ...inRunaways, ...inMissingAnswers, unusedRecursion, wrongResult],
};

export async function suspect(failure: FailingCase): Promise<Suspicion> {
  for (const detect of failure.parts.detectors) {
    const suspicion = await detect(failure);
    if (suspicion) return suspicion;
  }
  return lastPlace(failure);
}
