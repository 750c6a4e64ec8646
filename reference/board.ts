import { type Puzzle, type Stacks, startingStacks } from "./puzzle.ts";

export type BrokenRule =
  "unknown-peg" | "same-peg" | "empty-peg" | "not-top-disk" | "larger-on-smaller" | "forbidden-route";

/** The pegs of one game, and the rules for changing them. */
export class Board {
  constructor(
    readonly puzzle: Puzzle,
    readonly stacks: Stacks = startingStacks(puzzle),
  ) {}

  get solved(): boolean {
    return this.stacks[this.puzzle.target]?.length === this.puzzle.disks;
  }

  top(peg: number): number | undefined {
    return this.stacks[peg]?.at(-1);
  }

  /** Makes the move, or leaves the board alone and names the rule. A null disk means whichever is on top. */
  play(disk: number | null, from: number, to: number): BrokenRule | null {
    const source = this.stacks[from];
    const destination = this.stacks[to];
    if (!source || !destination) return "unknown-peg";
    if (from === to) return "same-peg";
    // This runs for every move, and reading past an array's end, as `at(-1)` may, is slow.
    if (source.length === 0) return "empty-peg";
    const top = source[source.length - 1] as number;
    if (disk !== null && disk !== top) return "not-top-disk";
    if (destination.length > 0 && top > (destination[destination.length - 1] as number))
      return "larger-on-smaller";
    if (!this.allowsRoute(from, to)) return "forbidden-route";
    source.pop();
    destination.push(top);
    return null;
  }

  snapshot(): Stacks {
    return this.stacks.map((stack) => [...stack]);
  }

  private allowsRoute(from: number, to: number): boolean {
    const { rules, start, target, spares } = this.puzzle;
    if (rules === "classic") return true;
    if (rules === "adjacent") return from === spares[0] || to === spares[0];
    return to === (from === start ? spares[0] : from === target ? start : target);
  }
}
