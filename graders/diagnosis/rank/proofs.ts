import { faultyCrash } from "../detect/faulty-crash.ts";
import { faultyLine } from "../detect/faulty-line.ts";
import { largerRunaway } from "../detect/larger-runaway.ts";
import { lostChange } from "../detect/lost-change.ts";
import { lostResult } from "../detect/lost-result.ts";
import { misfitCrash } from "../detect/misfit-crash.ts";
import { certainMisprint } from "../detect/misprints/misprints.ts";
import { revisits } from "../detect/revisits.ts";
import { changingAnswer } from "../detect/shared-state.ts";
import type { Proof } from "../detect/support/proof.ts";
import { unsetVariable } from "../detect/unset-variable.ts";
import { wrongType } from "../detect/wrong-type.ts";
import type { FailingCase } from "../failing-case.ts";

/** In order of rank: a cause that would account for the evidence of another comes before it. */
const provers: ((failure: FailingCase) => Proof | null | Promise<Proof | null>)[] = [
  unsetVariable,
  certainMisprint,
  revisits,
  changingAnswer,
  lostResult,
  lostChange,
  faultyCrash,
  misfitCrash,
  largerRunaway,
  wrongType,
  faultyLine,
];

/** The cause that the evidence singles out. Some of these cost many runs, so they wait until no edit has passed. */
export async function prove(failure: FailingCase): Promise<Proof | null> {
  for (const prover of provers) {
    const proof = await prover(failure);
    if (proof) return proof;
  }
  return null;
}
