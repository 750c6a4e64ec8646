import { expect, test } from "vitest";
import { type TraceEvent, traceLimits } from "../sandbox/trace.ts";
import { type ContractPrograms, markedLine } from "./contract-programs.ts";
import { linesSignature, type Observed, type Runner, smallLimits } from "./runner.ts";

/** A language may write a line in several pieces, so pieces from one place are joined. */
function eventsOf({ trace }: Observed): TraceEvent[] {
  const events: TraceEvent[] = [];
  for (const event of trace?.events ?? []) {
    const last = events.at(-1);
    if (event.kind === "output" && last?.kind === "output" && last.call === event.call)
      last.text += event.text;
    else events.push({ ...event });
  }
  return events;
}

export function describeTraces(runner: Runner, programs: ContractPrograms): void {
  const signature = { ...linesSignature, returns: "int" } as const;

  test("records calls, output and returns with their lines, and leaves out the driver", async () => {
    const [definedAt, base, print, step] = ["DEFINED", "BASE", "PRINT", "STEP"].map((marker) =>
      markedLine(programs.traced, marker),
    );
    const run = await runner.call(programs.traced, [[2]], { signature, trace: "record" });
    expect(run).toMatchObject({ outcome: { kind: "finished" }, stdout: "2\n1\n", returned: "3" });
    expect(run.trace).toMatchObject({ cut: false, callCount: 3, maxDepth: 3, stoppedAt: null });
    expect(eventsOf(run)).toEqual([
      { kind: "call", call: 0, parent: null, name: "f", definedAt, args: [2], line: null },
      { kind: "output", call: 0, text: "2\n", line: print },
      { kind: "call", call: 1, parent: 0, name: "f", definedAt, args: [1], line: step },
      { kind: "output", call: 1, text: "1\n", line: print },
      { kind: "call", call: 2, parent: 1, name: "f", definedAt, args: [0], line: step },
      { kind: "return", call: 2, value: 0, line: base },
      { kind: "return", call: 1, value: 1, line: step },
      { kind: "return", call: 0, value: 3, line: step },
    ]);
  });

  test("stub-recursion returns at once from a function that is already running", async () => {
    const stubbed = { trace: "stub-recursion" } as const;
    expect((await runner.call(programs.traced, [[3]], { signature, ...stubbed })).stdout).toBe("3\n");
    expect((await runner.call(programs.prints, [[2]], stubbed)).stdout).toBe("line 1\nline 2\n");
  });

  test("follows mutual recursion in a program", async () => {
    const run = await runner.program(programs.mutualRecursion, "", { trace: "record" });
    const calls = eventsOf(run).filter((event) => event.kind === "call" && event.name !== "main");
    expect(calls).toMatchObject([
      { name: "even", args: [3] },
      { name: "odd", args: [2], parent: calls[0]?.call },
      { name: "even", args: [1], parent: calls[1]?.call },
      { name: "odd", args: [0], parent: calls[2]?.call },
    ]);
  });

  const { yieldsLines } = programs;
  if (yieldsLines !== undefined) {
    test("records what a generator yields", async () => {
      const run = await runner.call(yieldsLines, [[2]], { trace: "record" });
      expect(eventsOf(run).filter(({ kind }) => kind === "yield")).toMatchObject([
        { call: 0, value: "line 1" },
        { call: 0, value: "line 2" },
      ]);
    });
  }

  test("gives the prelude's output to the line that called it", async () => {
    const { prelude, source } = programs.prelude;
    expect(eventsOf(await runner.call(source, [[2]], { prelude, trace: "record" }))).toMatchObject([
      { kind: "call", name: "f" },
      { kind: "output", call: 0, text: "helped 2\n", line: markedLine(source) },
      { kind: "return", call: 0 },
    ]);
  });

  test.each(["crashes", "endlessLoop", "endlessRecursion"] as const)(
    "says where it stopped: %s",
    async (name) => {
      const run = await runner.call(programs[name], [[1]], { trace: "record" });
      expect(run.outcome.kind).toBe(name === "crashes" ? "crashed" : "stopped");
      expect(run.trace?.stoppedAt).toBe(markedLine(programs[name]));
      expect(eventsOf(run).filter(({ kind }) => kind === "return")).toEqual([]);
    },
  );

  test("cuts a long trace, and finishes the run", async () => {
    const lines = traceLimits.events + 1;
    const limits = { ...smallLimits, work: lines, outputBytes: 2 ** 20 };
    const run = await runner.call(programs.prints, [[lines]], { limits, trace: "record" });
    expect(run.outcome).toEqual({ kind: "finished" });
    expect(run.stdout.endsWith(`line ${lines}\n`)).toBe(true);
    expect(run.trace?.cut).toBe(true);
    expect(run.trace?.events).toHaveLength(traceLimits.events);
  });
}
