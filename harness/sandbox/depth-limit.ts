import type { Limits } from "./run.ts";

/** How many calls may be open at once in a run, where the language allows `most`. */
export function depthWithin(most: number, { depth = most }: Limits): number {
  return Math.min(most, depth);
}
