export const steps = { base: 120e6, perWork: 4000 };

/** Calls that may be open at once. */
export const depthLimit = 1000;

export const compileSteps = 500e6;

/** How many times dearer than an untraced run a traced one may be. */
export const tracingCost = 2;

export const driverLimits = {
  /** For one top-level statement: enough to print fifteen disks. */
  statementSteps: 10e6,
  /** For an import, which may have to read a large module. */
  importSteps: 100e6,
  /** For all top-level statements together. */
  totalSteps: 300e6,
  /** The tracer's `print` is slower, and must not make a statement fail that passed without it. */
  tracedAllowance: 20,
  /** After this many statements have been skipped, only imports and definitions are run. */
  reloads: 20,
  /** Prompts that are answered before the input ends. */
  answers: 100,
};
