import { brokenStep } from "./causes/broken-step.ts";
import { cachedPrinting } from "./causes/cached-printing.ts";
import { endlessLoop } from "./causes/endless-loop.ts";
import { misplacedArgument } from "./causes/misplaced-argument.ts";
import { runaway } from "./causes/runaway.ts";
import { sharedState } from "./causes/shared-state.ts";
import { unreadable } from "./causes/unreadable.ts";
import { detour, fixedOutput, misnamedDisk, silence, wrongCount, wrongStart } from "./causes/whole-answer.ts";
import { slipOfText } from "./causes/wording.ts";
import { lastPlace, missingValue, repeatedWork, wrongResult } from "./causes/wrong-result.ts";
import type { Inquiry, Suspicion } from "./inquiry.ts";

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
