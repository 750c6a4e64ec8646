import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { override } from "../authoring/loading/settings.ts";
import { scoreJudgement, submissionOf } from "../judging/score.ts";
import { leadOf } from "../judging/verdict.ts";
import { loadExercise } from "../library/load.ts";
import { concealHidden } from "../reports/hidden.ts";
import { resultText } from "../reports/text.ts";
import { requireLanguage } from "../source/read-attempt.ts";
import { outlineOf } from "../syntax/outline.ts";
import { ownExercise } from "../testing/own-exercise.ts";
import { judge } from "../worker/judge.ts";
import { traceFailure } from "./failing-case.ts";
import { generalDiagnosis } from "./rank/suspicions.ts";
import { examine } from "./testing/mutation-run.ts";
import { sandbox } from "./testing/programs.ts";
import { withoutCause } from "./without-cause.ts";

async function grade(exercise, language, source) {
  const judgement = await judge({ exercise, language, source }, sandbox);
  return scoreJudgement(exercise, { file: "answer", language }, judgement);
}
const placesIn = ({ findings }) => findings.map(({ kind, line }) => [kind, line]);

test.each([
  ["argument-not-shrunk", "wrong-step", 5, 'it should call weave("ab", "b")'],
  ["c-dropped-result", "missing-return", 9, "nothing keeps it"],
  ["c-program-base-early", "wrong-base-case", 8, "stops too early"],
  ["crash-below-mistake", "missing-base-case", 4, "No base case catches can_pay([], 2)"],
  ["dropped-in-array", "missing-return", 8, "nothing keeps it"],
  ["empty-list-returned", "wrong-base-case", 3, "returns []"],
  ["missing-separator", "wording", 6, "a space is missing"],
  ["narrow-base-case", "wrong-base-case", 2, "`len(items) == 0` is false when items is ["],
  ["stray-print", "extra-output", 15, "no part of the answer"],
  ["stuck-call", "no-progress", 8, "the same problem again"],
])("in an author's own exercise, %s is %s on line %i", async (name, kind, line, words) => {
  const folder = `graders/diagnosis/fixtures/own-exercises/${name}`;
  const file = readdirSync(folder).find((each) => each.startsWith("answer"));
  const source = readFileSync(`${folder}/${file}`, "utf8");
  const result = await grade(await loadExercise(`${folder}/exercise`), requireLanguage(file), source);
  expect(placesIn(result)).toEqual([[kind, line]]);
  expect(result.finding.message).toContain(words);
});

describe("a list's total", async () => {
  const exercise = await ownExercise(
    'referee: value\nfunction: total\nparameters: [{ name: xs, type: "int[]" }]\nreturns: int\ncases: [{ args: [[]] }, { args: [[4]] }, { args: [[2, 7]] }, { args: [[5, -1, 9, 3]] }]',
    "right.py",
    "def total(xs):\n    return xs[0] + total(xs[1:]) if xs else 0\n",
  );
  const twoMistakes =
    "def total(xs):\n    if len(xs) == 0:\n        return 1\n    return xs[0] * total(xs[1:])\n";

  test("with two mistakes has a finding for each, and the report says that there is more", async () => {
    const result = await grade(exercise, "python", twoMistakes);
    expect(result.findings.map(({ line, confirmed }) => [line, confirmed])).toEqual([
      [3, true],
      [4, true],
    ]);
    expect(result.finding).toEqual(result.findings[0]);
    expect(resultText(result)).toContain("Once that is fixed, there is one more problem:\n  answer:4");
  });

  test("keeps the student's line numbers when the first fix adds lines", async () => {
    const result = await grade(
      exercise,
      "python",
      "def total(xs):\n    rest = total(xs[1:])\n    return xs[0] - rest\n",
    );
    expect(placesIn(result)).toEqual([
      ["missing-base-case", null],
      ["wrong-result", 3],
    ]);
  });

  test("conceals a later finding that draws on a hidden case", async () => {
    const cases = exercise.cases.map((each, index) => ({ ...each, hidden: index > 0 }));
    const result = await grade({ ...exercise, cases }, "python", twoMistakes);
    const [shown] = concealHidden(submissionOf([result], { passMark: null })).results;
    expect([result.findings.length, shown.findings.length]).toEqual([2, 1]);
  });

  test.each([
    [
      "a bare return",
      "javascript",
      "function total(xs) {\n  if (xs.length === 0) return;\n  return xs[0] + total(xs.slice(1));\n}",
      "missing-return",
      2,
    ],
    [
      "no base case",
      "cpp",
      "#include <vector>\nusing namespace std;\nint total(vector<int> xs) {\n  return xs.at(0) + total(vector<int>(xs.begin() + 1, xs.end()));\n}",
      "missing-base-case",
      null,
    ],
    [
      "a wrong bound in a helper",
      "python",
      "def total(xs):\n    def go(i):\n        if i == len(xs) - 1:\n            return 0\n        return xs[i] + go(i + 1)\n    return go(0)\n",
      "wrong-base-case",
      3,
    ],
  ])("with %s, in %s", async (_, language, source, kind, line) => {
    expect(placesIn(await grade(exercise, language, source))).toEqual([[kind, line]]);
  });

  test("with no cause in reach gives a smaller failing call, and no line or hint", async () => {
    const source =
      "def total(xs):\n    if not xs:\n        return 0\n    first = abs(xs[0])\n    return first + total(xs[1:])\n";
    // The search would mend any sum of a list, so it is left out.
    const attempt = { exercise, language: "python", source };
    const judged = { ...(await examine(attempt, sandbox)), parts: generalDiagnosis };
    const failure = await traceFailure(judged, await outlineOf(attempt, sandbox), leadOf(judged.runs));
    const finding = await withoutCause(failure, judged.judgement.finding, []);
    expect(finding).toMatchObject({ kind: "unexplained", line: null });
    expect(finding.message).toMatch(
      /^A smaller call goes wrong too. total\(\[-1, 9, 3\]\).*returns 12, which is right/,
    );
    expect(finding.hints).toBeUndefined();
  });
});

describe("hanoi", async () => {
  const whole = await loadExercise("hanoi");
  const small = { ...whole, cases: whole.cases.filter(({ n }) => n <= 4) };
  const say = 'console.log("Move disk " + n + " from " + from + " to " + to);';

  test.each([
    [
      "a table of answers",
      `const table = { 1: [[1, 0, 1]], 2: [[1, 0, 2], [2, 0, 1], [1, 2, 1]] };
      function towers(k, ...pegs) { for (const [n, a, b] of table[k] ?? table[2]) { const [from, to] = [pegs[a], pegs[b]]; ${say} } }`,
      "hard-coded-output",
      null,
    ],
    [
      "a spare peg that is written out twice",
      `function towers(n, from, to, aux) {\nif (n === 0) return;\ntowers(n - 1, from, "B", to);\n${say}\ntowers(n - 1, "B", to, from);\n}`,
      "hard-coded-pegs",
      3,
    ],
    [
      "pegs swapped inside a helper that formats",
      `function show(n, from, to) {\nconsole.log("Move disk " + n + " from " + to + " to " + from);\n}
      function towers(n, from, to, aux) { if (n) { towers(n - 1, from, aux, to); show(n, from, to); towers(n - 1, aux, to, from); } }`,
      "wrong-move",
      2,
    ],
  ])("%s", async (_, source, kind, line) => {
    expect(placesIn(await grade(small, "javascript", source))[0]).toEqual([kind, line]);
  });

  test("a wrong pair is traced to the line that adds it", async () => {
    const pairs = override(small, {
      parameters: ["n", "from", "to"].map((name) => ({ name })),
      pegs: [1, 2, 3],
      answer: "pairs",
    });
    const source =
      "def towers(n, a, b):\n    plan = []\n    if n:\n        c = 6 - a - b\n        plan += towers(n - 1, a, c)\n        plan.append((a, c))\n        plan += towers(n - 1, c, b)\n    return plan\n";
    expect(placesIn(await grade(pairs, "python", source))).toEqual([["wrong-move", 6]]);
  });

  test("a wrong name, order, call and wording are four findings, under a heading that fits", async () => {
    const source = `function hanoi(from, to, aux, n) {\nif (n === 0) return;\nhanoi(from, aux, to, n - 1);\n${say.replace("disk", "disc")}\nhanoi(to, aux, from, n - 1);\n}`;
    const result = await grade(small, "javascript", source);
    expect(result.findings.map(({ kind }) => kind)).toEqual([
      "wrong-name",
      "parameter-order",
      "swapped-arguments",
      "wording",
    ]);
    expect(result.verdict).toBe("compile-error");
    expect(resultText(result)).toContain("Function not found: 0 / 100");
  });

  describe("a right program that meets a limit is told so, and no line is blamed", () => {
    test("callbacks that keep their callers open", async () => {
      const source = `function go(n, from, to, aux, done) { if (n === 0) return done();
        go(n - 1, from, aux, to, () => { ${say} go(n - 1, aux, to, from, done); }); }
        function towers(n, from, to, aux) { go(n, from, to, aux, () => {}); }`;
      const result = await grade({ ...whole, cases: [1, 2, 3, 9].map((n) => ({ n })) }, "javascript", source);
      expect(placesIn(result)).toEqual([["too-deep", null]]);
    });

    test("a text that grows, where the only case is large", async () => {
      const source =
        'text = ""\ndef towers(n, a, b, c):\n    global text\n    if n:\n        towers(n - 1, a, c, b)\n        text += f"Move disk {n} from {a} to {b}\\n"\n        towers(n - 1, c, b, a)\n    return text\n';
      const result = await grade({ ...whole, cases: [{ n: 12 }], allowance: 0.01 }, "python", source);
      expect(placesIn(result)).toEqual([["too-slow", null]]);
      expect(result.finding.message).toContain("copies the whole of `text`");
    });
  });

  test("a list that is too long to spread is named as that", async () => {
    const source =
      'function towers(n, a, b, c) {\nif (!n) return [];\nconst moves = [];\nmoves.push(...towers(n - 1, a, c, b));\nreturn moves.concat("Move disk " + n + " from " + a + " to " + b, towers(n - 1, c, b, a));\n}';
    const result = await grade({ ...whole, cases: [{ n: 2 }, { n: 17 }] }, "javascript", source);
    expect(placesIn(result)).toEqual([["language-pitfall", 4]]);
  });
});
