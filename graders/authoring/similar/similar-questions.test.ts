import fc from "fast-check";
import { expect, test } from "vitest";
import { similarAnswers } from "./similar-answers.ts";
import { similarQuestions } from "./similar-questions.ts";
import { variations } from "./variations.ts";

function exerciseWith(parameters, cases) {
  return {
    function: parameters && "f",
    parameters: Object.entries(parameters ?? {}).map(([name, type]) => ({ name, type })),
    returns: "int",
    types: {},
    impliedTypes: {},
    preludes: {},
    cases,
  };
}

function similarTo(parameters, lists) {
  const cases = lists.map((args) => ({ args }));
  return similarQuestions(exerciseWith(parameters, cases), cases, 40).map(({ args }) => args);
}

function inputsLike(...inputs) {
  const cases = inputs.map((input) => ({ input }));
  return similarQuestions(exerciseWith(null, cases), cases, 40).map(({ input }) => input);
}

test("a sorted list stays sorted, an index stays inside it, and no case comes again", () => {
  const listAndIndex = fc
    .uniqueArray(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 8 })
    .chain((xs) => fc.tuple(fc.constant(xs.toSorted((a, b) => a - b)), fc.nat(xs.length - 1)));
  fc.assert(
    fc.property(fc.array(listAndIndex, { minLength: 1, maxLength: 6 }), (cases) => {
      const similar = similarTo({ xs: "int[]", i: "int" }, cases);
      expect(similar.length).toBeLessThanOrEqual(40);
      for (const [xs, i] of similar) {
        expect(xs).toEqual(xs.toSorted((a, b) => a - b));
        expect(xs[i]).toBeDefined();
        expect(cases).not.toContainEqual([xs, i]);
      }
    }),
    { seed: 16, numRuns: 30 },
  );
});

test("two lists that always have one length still do", () => {
  const similar = similarTo(
    { xs: "int[]", ys: "int[]" },
    JSON.parse("[[[1, 2, 3, 4], [5, 6, 7, 8]], [[9], [0]]]"),
  );
  expect(similar.some(([xs]) => xs.length === 3)).toBe(true);
  expect(similar.filter(([xs, ys]) => xs.length !== ys.length)).toEqual([]);
});

test("numbers stay between those of the cases, and avoid 0 if the cases do", () => {
  const similar = similarTo({ n: "int" }, [[-2], [3]]).flat();
  expect(similar.toSorted((a, b) => a - b)).toEqual([-1, 1, 2]);
});

test("hidden cases and calls that must fail play no part", () => {
  const visible = [{ args: ["abc"] }, { args: [""] }];
  const others = [
    { args: ["secret"], hidden: true },
    { args: ["?!"], throws: true },
  ];
  const similar = (cases) => similarQuestions(exerciseWith({ s: "string" }, cases), [], 40);
  expect(similar([...visible, ...others])).toEqual(similar(visible));
  expect(similar(visible)).toContainEqual({ args: ["ac"] });
});

test("an input that differs from a hidden one only in its spaces is left out", () => {
  const cases = [{ input: "abc" }, { input: "xy" }, { input: "ab", hidden: true }];
  const inputs = similarQuestions(exerciseWith(null, cases), cases, 40).map(({ input }) => input);
  expect(inputs.toSorted()).toEqual(["ac\n", "bc\n"]);
});

test("a map may have any keys", () => {
  const similar = similarTo({ counts: "map<string,int>", key: "string" }, [
    [{ toString: 1 }, "ab"],
    [{ b: 2 }, "c"],
  ]);
  expect(similar).toContainEqual([{ b: 2 }, "ab"]);
});

test("a tree gives its subtrees, and itself without one of them", () => {
  const trees = variations([8, 4, 12, null, 6, 10], { kind: "TreeNode", item: "int" });
  const distinct = [...new Set(trees.map((tree) => JSON.stringify(tree)))].sort();
  expect(distinct.join(" ")).toBe(
    "[10] [12,10] [4,null,6] [6] [8,4,12,null,6,10] [8,4,12,null,6] [8,4,12,null,null,10] [8,4,null,null,6] [8,null,12,10] []",
  );
});

test("input is varied only where its form is plain", () => {
  expect(inputsLike("2 10\n", "5 30\n")).toContain("5 10\n");
  expect(inputsLike("level\n", "ab\n")).toContain("evel\n");
  expect(inputsLike("a b\n", "c d e\n")).toEqual([]);
});

test("a count stays the number of items after it", () => {
  const inputs = inputsLike("1\n7\n5\n", "4\n7 8 9 1\n6\n");
  expect(inputs).toContain("3\n7 8 9\n6\n");
  for (const input of inputs) {
    const [count, items] = input.split("\n");
    expect(items.split(" ")).toHaveLength(Number(count));
  }
});

test("a number between the count and the items is not taken for an item", () => {
  expect(inputsLike("2 3\n1 2\n", "3 9\n4 4 4\n")).toEqual([]);
});

test("items change places only as far as the cases allow", () => {
  const listsLike = (...lists) =>
    similarTo(
      { xs: "int[]" },
      lists.map((xs) => [xs]),
    ).map(([xs]) => xs);
  const falls = (xs) => xs.filter((x, index) => x < xs[index - 1]).length;
  expect(listsLike([3, 1, 2, 1], [5]).some((xs) => xs.length === 4)).toBe(true);
  expect(listsLike([4, 5, 1, 2, 3], [2, 1], [7]).filter((xs) => falls(xs) > 1)).toEqual([]);
});

test("a maze keeps its one start and its shape", () => {
  const mazes = JSON.parse("[[[2, 0, 1], [1, 0, 0]], [[0, 1, 0], [2, 1, 1]]]");
  const whole = similarTo(
    { maze: "int[][]" },
    mazes.map((maze) => [maze]),
  ).map(([maze]) => maze);
  expect(whole.length).toBeGreaterThan(5);
  for (const maze of whole) {
    expect(maze.map(({ length }) => length)).toEqual([3, 3]);
    expect(maze.flat().filter((cell) => cell === 2)).toHaveLength(1);
  }
});

test("the tree of an expression keeps two children under each sign, and its signs out of the leaves", () => {
  const trees = similarTo({ root: "TreeNode" }, [[[2, 0, 3, null, null, 0, 1]], [[1]]]).map(([tree]) => tree);
  expect(trees).toContainEqual([3, 0, 1]);
  for (const tree of trees) {
    const values = tree.filter((value) => value !== null);
    expect(values.filter((value) => value < 2)).toHaveLength((values.length + 1) / 2);
  }
});

test("where nearly every answer is no, half of those that are kept are yes", async () => {
  const cases = [{ args: ["abcabcabcabcab"] }, { args: ["cbbacbacbaccba"] }, { args: ["a"] }];
  const exercise = exerciseWith({ s: "string" }, cases);
  const isYes = ({ args: [s] }) => s.startsWith("bb");
  const answers = await similarAnswers(exercise, cases, async (question) => ({ answer: isYes(question) }));
  expect(similarQuestions(exercise, cases, 40).filter(isYes).length).toBeLessThan(10);
  expect(answers.filter(({ answer }) => answer)).toHaveLength(20);
  expect(answers).toHaveLength(40);
});

test.each([
  [
    "a grid stays square, although one case is empty",
    { grid: "int[][]" },
    "[[[]], [[[5]]], [[[4, 1], [2, 3]]], [[[5, 2, 9], [4, 1, 6], [8, 7, 3]]]]",
    (grid) => grid.every((row) => row.length === grid.length),
  ],
  [
    "a length stays a power of two",
    { xs: "int[]" },
    "[[[7]], [[1, 2]], [[5, 8, 6, 1]], [[9, 4, 4, 2, 7, 3, 1, 8]]]",
    (xs) => [1, 2, 4, 8].includes(xs.length),
  ],
  [
    "stars stay in pairs",
    { text: "string" },
    '[[""], ["*a*"], ["a *big* dog"], ["*no* way *out*"]]',
    (text) => text.split("*").length % 2 === 1,
  ],
  [
    "brackets stay matched",
    { text: "string" },
    '[["ab"], ["<b>hi"], ["x<i>y<u>z"]]',
    (text) => /^([^<>]|<[^<>]*>)*$/.test(text),
  ],
  ["bits stay bits", { n: "int" }, "[[0], [1], [101], [110], [1000]]", (n) => /^[01]+$/.test(String(n))],
])("%s", (_, parameters, cases, keeps) => {
  const similar = similarTo(parameters, JSON.parse(cases)).map(([value]) => value);
  expect(similar.length).toBeGreaterThan(0);
  expect(similar.filter((value) => !keeps(value))).toEqual([]);
});
