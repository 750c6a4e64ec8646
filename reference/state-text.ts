import { classicMoveCount, classicMoves } from "./classic.ts";
import { classicPuzzle, maxDisks, startingStacks } from "./puzzle.ts";

/** One input line of UVa 10017: show the start and the first `moves` moves of a tower of `disks`. */
export interface StatesProblem {
  disks: number;
  moves: number;
}

export const stateLabels = ["A", "B", "C"];
export const maxMoves = 65_535;

/** Reads pairs `n m` up to `0 0` or the end. An `m` past the last move means all of them. */
export function parseStatesInput(input: string): StatesProblem[] {
  const words = input.split(/\s+/).filter(Boolean);
  const problems: StatesProblem[] = [];
  for (let index = 0; index < words.length; index += 2) {
    const pair = words.slice(index, index + 2);
    const [disks = Number.NaN, moves = Number.NaN] = pair.map((word) =>
      /^\d+$/.test(word) ? Number(word) : Number.NaN,
    );
    if (disks === 0 && moves === 0) break;
    if (!(disks >= 1 && disks <= maxDisks && moves <= maxMoves)) {
      throw new RangeError(
        `Problem ${index / 2 + 1} of the input must be "n m", with n from 1 to ${maxDisks} and m from 0 to ` +
          `${maxMoves}, but it is ${JSON.stringify(pair.join(" ").slice(0, 40))}.`,
      );
    }
    problems.push({ disks, moves: Math.min(moves, Number(classicMoveCount(disks))) });
  }
  return problems;
}

/** Each state of one problem, as each peg's disks from the bottom up, one space apart. */
export function* problemStates({ disks, moves }: StatesProblem): Generator<string[], void> {
  const puzzle = classicPuzzle(disks);
  const pegs = startingStacks(puzzle).map((stack) => stack.join(" "));
  yield [...pegs];
  let left = moves;
  for (const { disk, from, to } of classicMoves(puzzle)) {
    if (left-- === 0) return;
    const source = pegs[from] ?? "";
    pegs[from] = source.slice(0, Math.max(0, source.lastIndexOf(" ")));
    pegs[to] = pegs[to] ? `${pegs[to]} ${disk}` : `${disk}`;
    yield [...pegs];
  }
}

export function problemHeading(number: number): string {
  return `Problem #${number}`;
}

export function pegLine(peg: number, disks: string): string {
  return disks ? `${stateLabels[peg]}=>   ${disks}` : `${stateLabels[peg]}=>`;
}

export function* statesLines(problems: StatesProblem[]): Generator<string, void> {
  for (const [index, problem] of problems.entries()) {
    yield* [problemHeading(index + 1), ""];
    for (const pegs of problemStates(problem)) yield* [...pegs.map((disks, peg) => pegLine(peg, disks)), ""];
  }
}
