/** `adjacent`: no move directly between start and target. `cyclic`: only start → spare → target → start. */
export type RuleSet = "classic" | "adjacent" | "cyclic";

/** Pegs are numbered from 0. Disk 1 is the smallest. */
export interface Puzzle {
  disks: number;
  start: number;
  target: number;
  /** One for three pegs, two for four. */
  spares: [number, ...number[]];
  rules: RuleSet;
}

export interface Move {
  disk: number;
  from: number;
  to: number;
}

/** Each peg's disks, from the bottom to the top. */
export type Stacks = number[][];

export const maxDisks = 250;

/** Every peg but the start and the target is a spare. */
export function puzzleOn(pegs: number, rules: RuleSet, disks: number, start = 0, target = pegs - 1): Puzzle {
  const [spare = 1, ...others] = [...Array(pegs).keys()].filter((peg) => peg !== start && peg !== target);
  return { disks, start, target, spares: [spare, ...others], rules };
}

/** The usual puzzle: three pegs, from the first to the last. */
export function classicPuzzle(disks: number): Puzzle {
  if (!Number.isInteger(disks) || disks < 0) throw new RangeError(`A tower cannot have ${disks} disks.`);
  return puzzleOn(3, "classic", disks);
}

function pegCount(puzzle: Puzzle): number {
  return 2 + puzzle.spares.length;
}

export function startingStacks(puzzle: Puzzle): Stacks {
  const tower = Array.from({ length: puzzle.disks }, (_, index) => puzzle.disks - index);
  return Array.from({ length: pegCount(puzzle) }, (_, peg) => (peg === puzzle.start ? tower : []));
}
