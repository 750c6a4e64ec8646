import { describe, expect, test } from "vitest";
import { type LanguageId, languages } from "../languages/registry.ts";
import type { Signature, Value } from "../sandbox/signature.ts";
import { traceLimits } from "../sandbox/trace.ts";
import { type ScalarType, type Type, typeText } from "../values/type.ts";
import { describeErrors, describeLimits } from "./contract-failures.ts";
import { type ContractPrograms, markedLine, sampleValues } from "./contract-programs.ts";
import { describeState } from "./contract-state.ts";
import { describeSwitches } from "./contract-switches.ts";
import { describeTraces } from "./contract-traces.ts";
import { describeStructures } from "./contract-values.ts";
import { linesSignature, Runner } from "./runner.ts";

export type { ContractPrograms };

const finished = { kind: "finished" };
const twoLines = "line 1\nline 2\n";

function signatureOf(type: Type): Signature {
  return { name: "f", parameters: [{ name: "x", type }], returns: type };
}

function describeFunctions(runner: Runner, programs: ContractPrograms): void {
  test("reports what a function prints", async () => {
    const run = await runner.call(programs.prints, [[2]]);
    expect(run).toMatchObject({ outcome: finished, stdout: twoLines, stderr: "", returned: "", notes: [] });
    expect(run.steps).toBeGreaterThan(0);
    expect(run.trace).toBeUndefined();
  });

  test("prints UTF-8, and keeps stderr apart", async () => {
    const run = await runner.call(programs.printsUnicodeAndStderr, [[1]]);
    expect(run).toMatchObject({ stdout: "é→😀\n", stderr: "warning\n" });
  });

  test("counts non-breaking spaces as spaces", async () => {
    const run = await runner.call(programs.prints.replaceAll(" ", "\u00a0"), [[2]]);
    expect(run).toMatchObject({ outcome: finished, stdout: twoLines });
  });

  for (const style of ["returnsText", "returnsList", "yieldsLines"] as const) {
    const source = programs[style];
    if (source === undefined) continue;
    test(`reports lines apart from printed text: ${style}`, async () => {
      const run = await runner.call(source, [[2]]);
      expect(run).toMatchObject({ outcome: finished, stdout: "" });
      expect(run.returned.trimEnd()).toBe(twoLines.trimEnd());
    });
  }

  test("ignores a returned count", async () => {
    expect(await runner.call(programs.returnsCount, [[2]])).toMatchObject({ stdout: twoLines, returned: "" });
  });

  for (const [scalar, values] of Object.entries(sampleValues) as [ScalarType, Value[]][]) {
    const samples: [Type, Value[]][] = [
      [scalar, values],
      [{ kind: "list", item: scalar }, [values, []]],
    ];
    for (const [type, typed] of samples) {
      const source = programs.identity(type);
      if (source === null) continue;
      test(`passes and returns ${typeText(type)}`, async () => {
        for (const value of typed) {
          const run = await runner.call(source, [[value]], { signature: signatureOf(type) });
          expect(run.outcome).toEqual(finished);
          expect(JSON.parse(run.returned)).toEqual(value);
        }
      });
    }
  }

  for (const [type, most, ofLength] of [
    [
      { kind: "list", item: "int" },
      traceLimits.listItems,
      (length: number) => Array.from({ length }, () => 7),
    ],
    ["string", traceLimits.stringLength, (length: number) => "a".repeat(length)],
  ] as const) {
    const source = programs.identity(type);
    if (source === null) continue;
    test(`a trace has all of a ${typeText(type)} of ${most}, and the beginning of a longer one`, async () => {
      const recorded = async (length: number) => {
        const options = { signature: signatureOf(type), trace: "record" } as const;
        const call = (await runner.call(source, [[ofLength(length)]], options)).trace?.events[0];
        return call?.kind === "call" && call.args[0];
      };
      expect(await recorded(most)).toEqual(ofLength(most));
      expect(await recorded(most + 1)).toEqual({ shown: expect.stringMatching(/7, ?7|aaa/) });
    });
  }

  test("makes two calls in one instance, and says where each starts", async () => {
    const run = await runner.call(programs.accumulates, [[2], [3]]);
    expect(run).toMatchObject({ stdout: "2\n5\n", callStarts: [0, 2] });
  });

  test("starts every run from a fresh state", async () => {
    const first = await runner.call(programs.accumulates, [[4]]);
    expect(first.stdout).toBe("4\n");
    expect(await runner.call(programs.accumulates, [[4]])).toEqual(first);
  });

  test("shows the prelude to the source", async () => {
    const { prelude, source } = programs.prelude;
    expect(await runner.call(source, [[2]], { prelude })).toMatchObject({ stdout: "helped 2\n" });
  });

  test("fixes the clock and randomness, and does not sleep", async () => {
    const first = await runner.call(programs.clockAndRandom, [[1]]);
    expect(first).toMatchObject({ outcome: finished, stdout: expect.stringMatching(/\d/) });
    expect(await runner.call(programs.clockAndRandom, [[1]])).toEqual(first);
  });
}

function describeDrivers(runner: Runner, programs: ContractPrograms): void {
  test("drops the driver's output", async () => {
    const run = await runner.call(programs.withDriver, [[2]]);
    expect(run).toMatchObject({ outcome: finished, stdout: twoLines, notes: [] });
  });

  for (const kind of ["withEndlessDriver", "withThrowingDriver", "withExitingDriver"] as const) {
    const source = programs[kind];
    if (source === undefined) continue;
    test(`skips a statement with a note: ${kind}`, async () => {
      const run = await runner.call(source, [[2]]);
      expect(run).toMatchObject({ outcome: finished, stdout: twoLines });
      expect(run.notes).toEqual([expect.stringMatching(new RegExp(`line ${markedLine(source)}\\b`, "i"))]);
      expect(await runner.call(source, [[2]])).toEqual(run);
    });
  }

  test("runs a program on stdin, prints its prompt and ignores its exit status", async () => {
    const run = await runner.program(programs.doublesInput, "21\n");
    expect(run).toMatchObject({ outcome: finished, stdout: "Number: 42\n", callStarts: [] });
  });
}

function describeStarters(runner: Runner, languageId: LanguageId): void {
  const { starter } = languages[languageId];

  test.each([
    { signature: linesSignature, args: [1] },
    { signature: signatureOf("int"), args: [1] },
  ])("a function that returns $signature.returns runs and prints nothing", async ({ signature, args }) => {
    const run = await runner.call(starter(signature) ?? "", [args], { signature });
    expect(run).toMatchObject({ outcome: finished, stdout: "", stderr: "" });
  });

  test("a program runs and prints nothing", async () => {
    expect(starter(null)).not.toBeNull();
    const run = await runner.program(starter(null) ?? "", "3\n");
    expect(run).toMatchObject({ outcome: finished, stdout: "", stderr: "" });
  });
}

/** What every language must do. Call it from a `contract.shared.test.ts`, to run in Node and in a browser. */
export function describeContract(languageId: LanguageId, programs: ContractPrograms): void {
  const runner = new Runner(languageId);
  describe(`${languages[languageId].title} contract`, () => {
    describe("functions", () => describeFunctions(runner, programs));
    describe("structures", () => describeStructures(runner, languageId, programs.structures));
    describe("drivers and programs", () => describeDrivers(runner, programs));
    describe("errors", () => describeErrors(runner, programs));
    describe("limits", () => describeLimits(runner, programs));
    describe("traces", () => describeTraces(runner, programs));
    describe("state", () => describeState(runner, programs));
    describe("switches", () => describeSwitches(runner, languageId, programs));
    describe("starters", () => describeStarters(runner, languageId));
  });
}
