import type { GuestError, Limit } from "../sandbox/run.ts";

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

const messages: Record<Limit, (most: number) => string> = {
  steps: (most) =>
    `Compiling this file takes more than the limit of ${most / 1e6} million steps. Write it in a simpler way.`,
  memory: (most) =>
    `Compiling this file takes more than the limit of ${megabytes(most)} of memory. Look for a very large array or table.`,
  output: (most) =>
    `This file compiles to more than the limit of ${megabytes(most)}. Global and static arrays count in full, so make them smaller.`,
  depth: () => "This file is nested too deeply to compile. Split its longest expression into several.",
};

/** Why a file whose compiler was stopped is rejected. No amount is known for depth: it is the host's stack. */
export function pastCompileLimit(limit: Limit, amounts: Partial<Record<Limit, number>>): GuestError {
  return { kind: "unsupported", message: messages[limit](amounts[limit] ?? 0), line: null };
}
