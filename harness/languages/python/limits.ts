export const steps = { base: 120e6, perWork: 9000 };

/** What a traced run may take, as multiples of `steps`. */
export const tracedStepsFactor = { base: 1.25, perWork: 8 };

/** Calls that may be open at once. */
export const depthLimit = 1000;

export const compileSteps = 500e6;

/** For the top-level code of a file whose function is to be called. */
export const driverLimits = {
  /** Enough to print the moves of fifteen disks. */
  statementSteps: 10e6,
  /** An import may have to read a large module. */
  importSteps: 100e6,
  /** For all statements of one load together. */
  totalSteps: 100e6,
  /** The tracer's `print` is slower, and must not make a statement fail that passed without it. */
  tracedAllowance: 20,
  /** After this many skipped statements, only imports and definitions are run. */
  singleSkips: 10,
  reloads: 20,
  /** Prompts that are answered before the input ends. */
  answers: 100,
};
