import { switchList } from "../../../sandbox/switches.ts";
import type { Dialect } from "./flags.ts";
import { compileSteps } from "./limits.ts";

/** A source with switches holds hundreds of alternatives, and its maker needs to know of all that do not compile. */
export function allowanceFor(dialect: Dialect, source: string): { steps: number; flags: string[] } {
  const steps = compileSteps[dialect];
  return source.includes(switchList)
    ? { steps: 5 * steps, flags: ["-ferror-limit", "1000"] }
    : { steps, flags: ["-ferror-limit", "40"] };
}
