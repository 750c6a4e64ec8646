import { switchList } from "../../../sandbox/switches.ts";
import type { Dialect } from "./flags.ts";
import { compileSteps } from "./limits.ts";

/** With fewer, the flag saves less time than it takes to load the compiler's rare part, which reads it. */
const manyBranches = 1000;

/** The ways into the middle of a loop. */
const jumps = /\b(?:goto\s+[\w*]+\s*;|switch\s*\(|co_await|co_yield)/;

/**
 * A source with switches holds thousands of alternatives, and its maker needs to know of all that do not compile.
 * LLVM's search for loops with two entries takes time by the square of a function's branches.
 */
export function allowanceFor(dialect: Dialect, source: string): { steps: number; flags: string[] } {
  const steps = compileSteps[dialect];
  if (!source.includes(switchList)) return { steps, flags: ["-ferror-limit", "40"] };
  const skipsSearch = (source.match(/\bif\b/g)?.length ?? 0) > manyBranches && !jumps.test(source);
  const search = skipsSearch ? ["-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"] : [];
  return { steps: 5 * steps, flags: ["-ferror-limit", "1000", ...search] };
}
