import type { Dialect } from "./flags.ts";
import { compileSteps } from "./limits.ts";

/** A source with switches holds hundreds of alternatives, and its maker needs to know of all that do not compile. */
export function allowanceFor(dialect: Dialect, hasSwitches: boolean): { steps: number; flags: string[] } {
  const steps = compileSteps[dialect];
  return hasSwitches
    ? { steps: 5 * steps, flags: ["-ferror-limit", "1000"] }
    : { steps, flags: ["-ferror-limit", "40"] };
}
