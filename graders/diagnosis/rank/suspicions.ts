import { brokenStep } from "../detect/broken-step.ts";
import { cachedPrinting } from "../detect/cached-printing.ts";
import { endlessLoop } from "../detect/endless-loop.ts";
import { misplacedArgument } from "../detect/misplaced-argument.ts";
import { runaway } from "../detect/runaway.ts";
import { sharedState } from "../detect/shared-state.ts";
import { slipOfText } from "../detect/slip-of-text.ts";
import { unreadable } from "../detect/unreadable.ts";
import {
  detour,
  fixedOutput,
  misnamedDisk,
  silence,
  wrongCount,
  wrongStart,
} from "../detect/whole-answer.ts";
import { lastPlace, missingValue, repeatedWork, wrongResult } from "../detect/wrong-result.ts";
import type { Inquiry, Suspicion } from "../inquiry.ts";

/** In order of rank: a cause that would explain away the evidence of another comes before it. */
const detectors: ((inquiry: Inquiry) => Suspicion | null | Promise<Suspicion | null>)[] = [
  unreadable,
  cachedPrinting,
  sharedState,
  slipOfText,
  (inquiry) => (inquiry.run.evidence.fault === "over-budget" ? repeatedWork(inquiry) : null),
  misplacedArgument,
  runaway,
  endlessLoop,
  repeatedWork,
  fixedOutput,
  silence,
  missingValue,
  wrongCount,
  detour,
  misnamedDisk,
  wrongStart,
  brokenStep,
  wrongResult,
];

export async function suspect(inquiry: Inquiry): Promise<Suspicion> {
  for (const detect of detectors) {
    const suspicion = await detect(inquiry);
    if (suspicion) return suspicion;
  }
  return lastPlace(inquiry);
}
