/**
 * A guest is stopped by an error that is thrown through it, and V8 takes longer to list the frames for that error than
 * a small run takes. Nobody reads the list, unless the fault is ours, so only a rough run goes without.
 */
export function withoutStacksIf<Result>(isRough: boolean | undefined, work: () => Result): Result {
  if (!isRough) return work();
  const usual = Error.stackTraceLimit;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = usual;
  }
}
