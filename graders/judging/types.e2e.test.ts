import { describe, expect, test } from "vitest";
import type { LanguageId } from "../../harness/languages/registry.ts";
import { Sandbox } from "../../harness/languages/sandbox.ts";
import { testAssets } from "../../harness/testing/assets.ts";
import { catalogOf } from "../authoring/catalog.ts";
import { exportExercise } from "../authoring/export.ts";
import { assignmentOf } from "../authoring/loading/read-assignment.ts";
import { renderStatement } from "../authoring/statement.ts";
import { scratchFolder, towers } from "../cli/testing/cli.ts";
import { loadExercise } from "../library/load.ts";
import type { Exercise } from "../model/exercise.ts";
import { languagesOf, starterOf } from "../source/student-code.ts";
import { ownExercise } from "../testing/own-exercise.ts";
import { toSolve } from "../vitest/matchers.ts";
import { judge } from "../worker/judge.ts";

const sandbox = new Sandbox(await testAssets());

function judged(exercise: Exercise, source: string, language: LanguageId = "javascript") {
  return judge({ exercise, language, source }, sandbox);
}

const insert = `function insertInto(root, value) {
  if (!root) return new TreeNode(value);
  if (value < root.val) root.left = insertInto(root.left, value);
  else root.right = insertInto(root.right, value);
  return root;
}`;
const pythonInsert = `class Solution:
    def insert_into(self, root, value):
        if root is None:
            return TreeNode(value)
        if value < root.val:
            root.left = self.insert_into(root.left, value)
        else:
            root.right = self.insert_into(root.right, value)
        return root`;
const tree = await ownExercise(
  `referee: value
function: insertInto
functionNames: { python: insert_into }
parameters: [{ name: root, type: TreeNode }, value]
returns: TreeNode
cases:
  - { args: [[], 1] }
  - { args: [[4], 7] }
  - { args: [[4, 2, 7], 6] }
  - { args: [[4, 2, 7, 1, 3], 0] }`,
  "right.js",
  insert,
);

const reverse = `function reverse(xs, i = 0, j = xs.length - 1) {
  if (i >= j) return;
  [xs[i], xs[j]] = [xs[j], xs[i]];
  reverse(xs, i + 1, j - 1);
}`;
const inPlace = await ownExercise(
  `referee: value
function: reverse
parameters: [{ name: xs, type: "int[]" }]
returns: void
changes: [xs]
cases: [{ args: [[]] }, { args: [[1, 2]] }, { args: [[1, 2, 3, 4, 5]] }]`,
  "right.js",
  reverse,
);

const factorial = `def f(n):
    if n < 0: raise ValueError("negative")
    return 1 if n == 0 else n * f(n - 1)`;
const large = await ownExercise(
  `referee: value
function: f
parameters: [n]
returns: long
cases: [{ args: [0] }, { args: [3] }, { args: [20] }, { args: [-1], throws: true }]`,
  "right.py",
  factorial,
);

const folderOf = (exercise: Exercise) => scratchFolder(Object.fromEntries(exportExercise(exercise)));

test("a function that prints lines can be asked to raise an error", async () => {
  const printing = "function f(n) { if (n > 0) f(n - 1); console.log(n); }";
  const raising = printing.replace("{", "{ if (n < 0) throw new Error();");
  const exercise = await ownExercise(
    "referee: lines\nfunction: f\nparameters: [n]\ncases: [{ args: [0] }, { args: [3] }, { args: [-1], throws: true }]",
    "right.js",
    raising,
  );
  expect(await judged(exercise, raising)).toMatchObject({ verdict: "accepted" });
  for (const source of [printing, printing.replace("{", "{ if (n < 0) return;")]) {
    const judgement = await judged(exercise, source);
    expect(judgement.cases.find(({ name }) => name === "f(-1)")).toMatchObject({
      verdict: "wrong-answer",
      message: expect.stringContaining("must raise one"),
    });
    expect(JSON.stringify(judgement.finding)).not.toMatch(/“an error”|nothing/);
  }
});

describe("a tree", () => {
  test.each<[LanguageId, string]>([
    ["typescript", insert],
    ["python", pythonInsert],
    [
      "c",
      `TreeNode *insertInto(TreeNode *root, int value) {
        if (!root) return newTreeNode(value, 0, 0);
        if (value < root->val) root->left = insertInto(root->left, value);
        else root->right = insertInto(root->right, value);
        return root;
      }`,
    ],
  ])("is accepted in %s", async (language, source) => {
    expect(await judged(tree, source, language)).toMatchObject({ verdict: "accepted" });
  });

  test("that is wrong is drawn, and the place is named in the student's language", async () => {
    const source = pythonInsert.replace("root.left = self", "self");
    const { evidence } = await judged(tree, source, "python");
    expect(evidence).toMatchObject({
      name: "insert_into([4, 2, 7], 6)",
      message:
        "it returned [4, 2, 7], but the answer is [4, 2, 7, None, None, 6]: the left child of 7 is missing, and should be 6.",
      diagrams: { expected: { kind: "tree" }, actual: { kind: "tree" } },
    });
  });

  test("with a cycle is a wrong answer", async () => {
    const source = insert.replace("return root;", "root.left = root; return root;");
    expect(await judged(tree, source)).toMatchObject({
      verdict: "wrong-answer",
      evidence: { message: expect.stringContaining("cycle") },
    });
  });

  test("gives known calls, and None is shown as an answer", async () => {
    expect(tree.oracle).toContainEqual({ args: [[7], 6], answer: [7, 6] });
    const { evidence } = await judged(tree, "def insert_into(root, value): pass", "python");
    expect(evidence?.message).toBe("it returned None, but the answer is [1].");
  });

  test("has a statement with the starter's names", async () => {
    const statement = "Write {{signature}}. `insertInto(root, 5)` uses `root`.";
    expect(renderStatement({ ...tree, statement }, "python")).toBe(
      "Write `insert_into(root, value)`. `insert_into(root, 5)` uses `root`.",
    );
    expect(renderStatement({ ...inPlace, statement: "{{signature}} {{examples}}" }, "c")).toMatch(
      /^`reverse\(xs, xsSize\)`.*`reverse\(\[1, 2\]\)` leaves `xs` as `\[2, 1\]`/s,
    );
    expect(renderStatement(await loadExercise("hanoi"), "python")).not.toMatch(
      /`(from|to|aux)`|from, to, aux/,
    );
  });
});

describe("arguments after the call", () => {
  test("are judged where they must change", async () => {
    expect((await judged(inPlace, reverse)).verdict).toBe("accepted");
    expect((await judged(inPlace, "def reverse(xs): return xs[::-1]", "python")).evidence?.message).toBe(
      "it left xs as [1, 2], but it should be [2, 1]: at `[0]`, yours is 1, but should be 2.",
    );
  });

  test("break a rule where they must be kept", async () => {
    const exercise = await ownExercise(
      `referee: value
function: subsets
parameters: [{ name: xs, type: "int[]" }]
returns: int[][]
order: any-deep
keeps: [xs]
cases: [{ args: [[]] }, { args: [[1]] }, { args: [[1, 2, 3]] }]`,
      "right.js",
      "const subsets = ([x, ...rest]) => x === undefined ? [[]] : subsets(rest).flatMap((s) => [s, [x, ...s]]);",
    );
    const popping = `def subsets(xs):
    if not xs: return [[]]
    last = xs.pop()
    rest = subsets(xs)
    return [[last] + s for s in rest] + rest`;
    expect(
      (await judged(exercise, popping.replace("xs.pop()", "xs[-1]; xs = xs[:-1]"), "python")).verdict,
    ).toBe("accepted");
    const message =
      "subsets([1]): the answer is right, but it changed xs from [1] to [], and must leave it as it was.";
    expect(await judged(exercise, popping, "python")).toMatchObject({
      verdict: "rule-violation",
      ruleKept: true,
      finding: { message, line: 3 },
    });
  });
});

describe("large numbers and errors", () => {
  const source = "function f(n) { if (n < 0) throw new Error('no'); return n ? BigInt(n) * f(n - 1) : 1n; }";

  test("an error is demanded, and running too deep is none", async () => {
    expect(languagesOf(large)).not.toContain("c");
    expect((await judged(large, source)).verdict).toBe("accepted");
    expect((await judged(large, source.replace("n < 0", "false"))).verdict).toBe("runtime-error");
    const { evidence } = await judged(large, source.replace("throw new Error('no')", "return 0"));
    expect(evidence?.message).toBe("it returned 0, but it must raise an error.");
  });

  test("a hidden case decides for a site too that a long is a BigInt", async () => {
    const exercise = await ownExercise(
      `referee: value
function: digits
parameters: [{ name: n, type: long }]
returns: int[]
cases: [{ args: [5] }, { args: [9007199254740993], hidden: true }]`,
      "right.js",
      "const digits = (n) => (n ? [...digits(n / 10n), Number(n % 10n)] : []);",
    );
    expect(exercise.cases[1]?.expected?.answer).toEqual([..."9007199254740993"].map(Number));
    const [published = exercise] = catalogOf(assignmentOf([exercise]), true).assignment.exercises;
    expect(starterOf(published, "typescript")).toContain("n: bigint");
  });
});

test("records and functions are passed", async () => {
  const exercise = await loadExercise(
    scratchFolder({
      "exercise.yaml": `title: Own
referee: value
types: { Folder: { id: int, children: "Folder[]" } }
function: count
parameters: [{ name: folder, type: Folder }, { name: test, type: function }]
returns: map<int,bool>
cases: [{ args: [{ id: 1, children: [{ id: 2 }] }, isEven] }]`,
      "statement.md": "Write it.",
      "preludes/prelude.js": "const isEven = (n) => n % 2 === 0;",
      "solutions/right.js":
        "const count = (f, test) => Object.assign({ [f.id]: test(f.id) }, ...f.children.map((c) => count(c, test)));",
    }),
  );
  expect(exercise.cases[0]?.expected?.answer).toEqual({ 1: false, 2: true });
  const source =
    "const count = (f, test) => new Map([[f.id, test(f.id)], ...f.children.flatMap((c) => [...count(c, test)])]);";
  expect((await judged(exercise, source)).verdict).toBe("accepted");
});

test("lines may have to be returned, and an empty list is shown as what it is", async () => {
  const hanoi = await loadExercise("hanoi");
  const exercise = { ...hanoi, cases: hanoi.cases.slice(1, 4), mustReturn: true };
  const moves = `const moves = (n, a, b, c) => n ? [...moves(n - 1, a, c, b), \`Move disk \${n} from \${a} to \${b}\`, ...moves(n - 1, c, b, a)] : [];`;
  const as = (body: string) => judged(exercise, `${moves}\nfunction ${hanoi.function}(...all) { ${body} }`);
  expect((await as("return moves(...all);")).cases[0]?.credit).toContain("solved");
  expect((await as("for (const move of moves(...all)) console.log(move);")).evidence?.message).toBe(
    "it printed the answer, but this exercise asks for a list that is returned.",
  );
  expect((await as("return [];")).evidence?.message).toMatch(
    /^it returned \[\], but the answer has \d+ lines?\.$/,
  );
});

test.each([
  ["parameters: [{ name: m, type: map<string,int> }]", "has a comma, so it needs quotes"],
  ["parameters: [{ name: m, type: Tree }]", "Tree is not a type"],
  ["parameters: [{ name: m, type: set<float> }]", "A set's items must be"],
  ["parameters: [m]\nchanges: [m]", "a function cannot change"],
  ["parameters: [m]\nkeeps: [xs]", "xs, which is no parameter"],
  ["parameters: [m]\norder: any", "needs a function that returns a list"],
  ["parameters: [m]\ntypes: { folder: { a: int } }", "starts with a capital letter"],
  ["parameters: [{ name: m, type: ListNode }]", "1 is not of type ListNode"],
])("%j is refused", async (keys, problem) => {
  const settings = `referee: value\nfunction: f\nreturns: int\ncases: [{ args: [1] }]\n${keys}`;
  await expect(ownExercise(settings, "right.js", "")).rejects.toThrow(problem);
});

test("an exported exercise loads as the same one, with no solution", async () => {
  for (const exercise of [tree, inPlace, large]) {
    expect({ ...(await loadExercise(folderOf(exercise))), id: exercise.id }).toEqual(exercise);
  }
});

test("solve and run take and show structures", async () => {
  const cwd = scratchFolder({ "solution.js": `${insert}\n${reverse}` });
  const run = async (exercise: Exercise, ...words: string[]) =>
    (await towers(["run", "solution.js", ...words, "--exercise", folderOf(exercise)], { cwd })).stdout;
  expect(await run(tree, "[4, null, 7]", "9")).toBe("[4, null, 7, null, 9]\n");
  expect(await run(inPlace, "1,2,3")).toBe("xs = [3, 2, 1]\n");
  expect((await towers(["solve", folderOf(large), "20"])).stdout).toBe("2432902008176640000\n");
});

test("the matcher passes structures, reads arguments back and expects errors", () => {
  const solves = (exercise: Exercise, source: string) =>
    toSolve([exercise], new Function(`${source}; return ${exercise.function}`)(), exercise.id, []).pass;
  expect(solves(tree, insert.replace("new TreeNode(value)", "{ val: value, left: null, right: null }"))).toBe(
    true,
  );
  expect(solves(inPlace, reverse)).toBe(true);
  expect(solves(inPlace, "const reverse = (xs) => xs.toReversed()")).toBe(false);
  expect(
    solves(large, "const f = (n) => { if (n < 0) throw Error(); return n ? BigInt(n) * f(n - 1) : 1n }"),
  ).toBe(true);
});
