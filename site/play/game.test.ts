import fc from "fast-check";
import { expect, test } from "vitest";
import { coreExercise } from "../../graders/testing/exercises.ts";
import { solve } from "../../reference/solver.ts";
import { choose, type Game, isSolved, newGame, puzzleOf, undo } from "./game.ts";
import { type VariantId, variantOf } from "./variants.ts";

const variants: VariantId[] = ["classic", "adjacent", "cyclic", "four"];

function played(variant: VariantId, disks: number, pegs: string): Game {
  return [...pegs.replaceAll(" ", "")]
    .map((peg) => "ABCD".indexOf(peg))
    .reduce(choose, newGame(puzzleOf(variant, disks)));
}

test.each([
  ["classic", 7],
  ["adjacent", 26],
  ["cyclic", 21],
  ["four", 5],
] as const)("three disks of %s are solved in %i moves", (variant, count) => {
  const puzzle = puzzleOf(variant, 3);
  const game = [...solve(puzzle)].flatMap(({ from, to }) => [from, to]).reduce(choose, newGame(puzzle));
  expect(isSolved(game)).toBe(true);
  expect(game.news).toBe(`Solved in ${count} moves, the fewest possible.`);
});

test.each([
  ["classic", "B", "Peg B has no disk to pick up."],
  ["classic", "AA", "Disk 1 is back on A."],
  ["classic", "AB AB", "Disk 2 cannot go on disk 1: a disk never goes on a smaller one."],
  ["adjacent", "AC", "Disk 1 cannot go from A to C: every move must start or end on B."],
  [
    "cyclic",
    "AB BA",
    "Disk 1 cannot go from B to A: disks go only from A to B, from B to C and from C to A.",
  ],
  ["classic", "AC CB AC BC", "Solved in 4 moves, but it can be done in 3."],
] as const)("%s, %s: %s", (variant, pegs, news) => {
  expect(played(variant, 2, pegs)).toMatchObject({ news, held: null });
});

test("any clicks keep the disks in order, and undoing them all gives the start", () => {
  fc.assert(
    fc.property(fc.constantFrom(...variants), fc.array(fc.nat(3), { size: "medium" }), (variant, pegs) => {
      const start = newGame(puzzleOf(variant, 4));
      const game = pegs.map((peg) => peg % start.stacks.length).reduce(choose, start);
      expect(game.stacks.flat().toSorted()).toEqual([1, 2, 3, 4]);
      expect(game.stacks).toEqual(game.stacks.map((stack) => stack.toSorted().reverse()));
      expect(game.history.reduce(undo, game).stacks).toEqual(newGame(start.puzzle).stacks);
    }),
    { seed: 1 },
  );
});

test("an exercise leads to its own puzzle", () => {
  const hanoi = coreExercise();
  expect(variantOf(hanoi)).toBe("classic");
  expect(variantOf({ ...hanoi, rules: "cyclic" })).toBe("cyclic");
  expect(variantOf({ ...hanoi, pegs: [1, 2, 3, 4] })).toBe("four");
  expect(variantOf({ ...hanoi, id: "hanoi-count", referee: "value" })).toBe("classic");
  expect(variantOf({ ...hanoi, id: "ruler", referee: "lines" })).toBeNull();
});
