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

/** The usual puzzle: three pegs, from the first to the last. */
export function classicPuzzle(disks: number): Puzzle {
  return { disks, start: 0, target: 2, spares: [1], rules: "classic" };
}

export function pegCount(puzzle: Puzzle): number {
  return 2 + puzzle.spares.length;
}

export function startingStacks(puzzle: Puzzle): Stacks {
  const tower = Array.from({ length: puzzle.disks }, (_, index) => puzzle.disks - index);
  return Array.from({ length: pegCount(puzzle) }, (_, peg) => (peg === puzzle.start ? tower : []));
}
