/** Whether the host's own stack ran out. Firefox throws an InternalError, the others a RangeError. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion|stack space/i.test(error.message);
}
