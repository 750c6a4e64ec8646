import type { Stacks } from "../../reference/puzzle.ts";

/** All in the units of the drawing, which is `width` by `height`, with y growing downwards. */
export interface PegLayout {
  width: number;
  height: number;
  floor: number;
  pegTop: number;
  /** The height at which a moving disk clears the pegs. */
  liftedY: number;
  diskHeight: number;
  pegX(peg: number): number;
  diskWidth(disk: number): number;
  /** Of the top edge of the disk that has `level` disks below it. */
  diskY(level: number): number;
}

export function pegLayout(stacks: Stacks, width = 480): PegLayout {
  const disks = stacks.flat();
  const largest = Math.max(3, ...disks);
  const levels = Math.max(3, disks.length);
  const diskHeight = Math.min(20, (levels > 12 ? 180 : 140) / levels);
  const pegTop = 30;
  const floor = pegTop + 8 + levels * diskHeight;
  const column = width / stacks.length;
  const [narrowest, widest] = [levels > 12 ? 14 : column * 0.3, column * 0.9];
  return {
    width,
    height: floor + 6,
    floor,
    pegTop,
    liftedY: pegTop - diskHeight - 4,
    diskHeight,
    pegX: (peg) => (peg + 0.5) * column,
    diskWidth: (disk) => narrowest + ((widest - narrowest) * (disk - 1)) / (largest - 1),
    diskY: (level) => floor - (level + 1) * diskHeight,
  };
}

/** Runs of neighbouring sizes are named by their ends, so that 250 disks take a breath to read out. */
export function describeStack(stack: number[]): string {
  const runs: number[][] = [];
  for (const disk of stack) {
    const run = runs.at(-1);
    if (run?.at(-1) === disk + 1) run.push(disk);
    else runs.push([disk]);
  }
  const words = runs.map((run) => (run.length > 3 ? `${run[0]} down to ${run.at(-1)}` : run.join(", ")));
  return stack.length === 0 ? "is empty" : `has ${stack.length > 1 ? "disks" : "disk"} ${words.join(", ")}`;
}

export function describePegs(stacks: Stacks, labels: string[]): string {
  return stacks.map((stack, peg) => `Peg ${labels[peg]} ${describeStack(stack)}.`).join(" ");
}
