import { expect, test } from "vitest";
import type { GuestError } from "../sandbox/run.ts";
import { type ContractPrograms, markedLine } from "./contract-programs.ts";
import { type Observed, type Runner, smallLimits } from "./runner.ts";

/** A compiler rejects some of what an interpreter only meets as it runs. */
function errorOf({ outcome }: Observed): GuestError | undefined {
  return "error" in outcome ? outcome.error : undefined;
}

export function describeErrors(runner: Runner, programs: ContractPrograms): void {
  test("rejects a syntax error, with its line and column", async () => {
    const { outcome } = await runner.call(programs.syntaxError, [[1]]);
    const error = { kind: "syntax", line: markedLine(programs.syntaxError), column: expect.any(Number) };
    expect(outcome).toMatchObject({ kind: "rejected", error });
  });

  test("names an undefined name, with its line", async () => {
    expect(errorOf(await runner.call(programs.undefinedName, [[1]]))).toMatchObject({
      kind: "undefined-name",
      message: expect.stringContaining("missing"),
      line: markedLine(programs.undefinedName),
    });
  });

  test("rejects a file without the function", async () => {
    const { outcome } = await runner.call(programs.missingFunction, [[1]]);
    expect(outcome).toMatchObject({ kind: "rejected", error: { kind: "missing-function", line: null } });
  });

  const { unsupported } = programs;
  if (unsupported !== undefined) {
    test("says what it does not support, with the line", async () => {
      const error = errorOf(await runner.call(unsupported, [[1]]));
      expect(error).toMatchObject({ kind: "unsupported", line: markedLine(unsupported) });
    });
  }

  test("reports a crash with its line, and keeps what was printed", async () => {
    const run = await runner.call(programs.crashes, [[1]]);
    const error = { kind: "exception", line: markedLine(programs.crashes) };
    expect(run).toMatchObject({ outcome: { kind: "crashed", error }, stdout: "before\n" });
  });
}

export function describeLimits(runner: Runner, programs: ContractPrograms): void {
  test.each([
    { limit: "steps", source: programs.endlessLoop, stdout: /^before\n$/ },
    { limit: "depth", source: programs.endlessRecursion, stdout: /^$/ },
    { limit: "output", source: programs.endlessPrinting, stdout: /./ },
    { limit: "memory", source: programs.endlessAllocation, stdout: /^$/ },
  ])("stops at the $limit limit by count, and carries on", async ({ limit, source, stdout }) => {
    const run = await runner.call(source, [[1]]);
    expect(run.outcome).toMatchObject({ kind: "stopped", limit });
    expect(run.stdout).toMatch(stdout);
    expect(run.stdout.length).toBeLessThanOrEqual(smallLimits.outputBytes);
    expect(await runner.call(source, [[1]])).toEqual(run);
    expect((await runner.call(programs.prints, [[1]])).stdout).toBe("line 1\n");
  });

  test("allows output up to the last byte of the limit", async () => {
    const outcomeWith = async (outputBytes: number): Promise<unknown> =>
      (await runner.call(programs.prints, [[2]], { limits: { ...smallLimits, outputBytes } })).outcome;
    expect(await outcomeWith(14)).toEqual({ kind: "finished" });
    expect(await outcomeWith(13)).toMatchObject({ kind: "stopped", limit: "output" });
  });

  test.each([undefined, "record"] as const)("allows 500 nested calls (trace: %s)", async (trace) => {
    const run = await runner.call(programs.recursesDeep, [[500]], { trace });
    expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout: "bottom\n" });
  });
}
