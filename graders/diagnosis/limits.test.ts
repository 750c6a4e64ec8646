import { afterEach, expect, test, vi } from "vitest";
import { type LanguageId, languages } from "../../harness/languages/registry.ts";
import { traceLimits } from "../../harness/sandbox/trace.ts";
import { debug, longestLine, mostLines } from "../debugging/timeline.ts";
import { type Outline, outlineOf } from "../syntax/outline.ts";
import { coreExercise } from "../testing/exercises.ts";
import { judge } from "../worker/judge.ts";
import { searchLimits } from "./confirm/budget.ts";
import { mostNodes } from "./diagnose.ts";
import { mostEditedNodes } from "./edits/all-edits.ts";
import { sandbox } from "./testing/programs.ts";

const exercise = coreExercise("hanoi", { cases: [1, 2, 3, 4, 5].map((n) => ({ n })) });
const script = (source: string) => ({ exercise, language: "javascript", source }) as const;
const timelineOf = (source: string) =>
  debug({ ...script(source), target: { kind: "program", stdin: "" } }, sandbox);

afterEach(() => void vi.restoreAllMocks());

test("a trace is whole up to so many events", async () => {
  const calls = `function f() {} for (let i = 0; i < ${traceLimits.events / 2}; i++) f();`;
  const [within, past] = [await timelineOf(calls), await timelineOf(`${calls} console.log(1);`)];
  expect([within.cut, within.trace.events.length]).toEqual([false, traceLimits.events]);
  expect(past).toMatchObject({ cut: true, outcome: { kind: "finished" } });
  expect(past.trace.events).toHaveLength(traceLimits.events);
});

test.each([0, 1])("the debugger shows so many lines, and so much of each (%i more)", async (more) => {
  const { cut, output } = await timelineOf(
    `console.log("x".repeat(${longestLine + more}) + "\\ny".repeat(${mostLines - 1 + more}));`,
  );
  expect([cut, output.length, output[0].text.length]).toEqual([more > 0, mostLines, longestLine]);
});

/** The finding for swapped arguments, once commas at the mark have brought a count of nodes to this. */
async function findingAt(nodes: number, mark: "/*in*/" | "/*after*/", count: (outline: Outline) => number) {
  const swapped = `function towers(n, from, to, aux) {
    if (n === 0) return;
    towers(n - 1, from, aux, to);
    console.log("Move disk " + n + " from " + from + " to " + to);
    towers(n - 1, to, aux, from);
    if (n < 0) return [/*in*/];
  }
  [/*after*/];`;
  const padded = (commas: number) => script(swapped.replace(mark, ",".repeat(commas)));
  const attempt = padded(nodes - count(await outlineOf(padded(0), sandbox)));
  expect(count(await outlineOf(attempt, sandbox))).toBe(nodes);
  return (await judge(attempt, sandbox)).finding;
}

test("a file is diagnosed up to so many nodes", async () => {
  const at = (nodes: number) => findingAt(nodes, "/*after*/", (outline) => outline.nodes.length);
  expect(await at(mostNodes)).toMatchObject({ kind: "swapped-arguments", line: 5, confirmed: true });
  expect(await at(mostNodes + 1)).toMatchObject({ kind: "unexplained", line: null });
});

test("a function is edited up to so many nodes", async () => {
  const at = (nodes: number) => findingAt(nodes, "/*in*/", ({ functions }) => functions[0].nodes.length);
  expect(await at(mostEditedNodes)).toMatchObject({ kind: "swapped-arguments", confirmed: true });
  expect(await at(mostEditedNodes + 1)).toMatchObject({ confirmed: false });
});

/** The sources that are compiled after the verdict. */
async function triedFor(language: LanguageId, source: string): Promise<string[]> {
  const prepare = vi.spyOn(sandbox, "prepare");
  const { finding } = await judge({ exercise, language, source }, sandbox, () => prepare.mockClear());
  expect(finding?.confirmed).toBe(false);
  return prepare.mock.calls.map(([, unit]) => unit.source);
}

test("many edits share a compile, and the compiles are few", async () => {
  const source = `function towers(n, from, to, aux) {
    if (n === 0) return;
    towers(n - 1, to, from, aux);
    console.log("Move disk " + (n + 1) + " from " + aux + " to " + from);
    towers(n - 2 + 1, to, aux, from);
  }`;
  const tried = await triedFor("javascript", source);
  const versions = tried.map((each) => each.match(/towers_switches/g)?.length ?? 0);
  expect(Math.max(...versions)).toBeGreaterThan(100);
  expect(tried.length).toBeLessThanOrEqual(searchLimits.compiles);
});

test("in C they are fewer still", async () => {
  const source = `void towers(int n, char from, char to, char aux) {
    if (n == 0) return;
    towers(n - 1, to, from, aux);
    printf("Move disk %d from %c to %c\\n", 7 * n % 5 + n / 3, aux, from);
    towers(n - 1, to, aux, from);
  }`;
  const tried = await triedFor("c", source);
  expect(tried.length).toBeLessThanOrEqual(languages.c.syntax.searchCompiles);
  expect(tried[0].match(/towers_switches/g).length).toBeGreaterThan(50);
});
