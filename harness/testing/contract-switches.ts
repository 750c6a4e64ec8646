import { expect, test } from "vitest";
import type { LanguageId } from "../languages/registry.ts";
import type { ContractPrograms } from "./contract-programs.ts";
import { type Observed, type Runner, type RunOptions, smallLimits } from "./runner.ts";

const endings = [
  { kind: "finished" },
  { kind: "crashed" },
  ...["depth", "steps", "memory", "output"].map((limit) => ({ kind: "stopped", limit })),
];

const limits = { ...smallLimits, depth: 40, memoryBytes: 2 ** 24, outputBytes: 100, steps: 30e6 };

function switchesOf(ending: number, added: number): number[] {
  return [ending, ...Array<number>(62).fill(0), added];
}

export function describeSwitches(runner: Runner, languageId: LanguageId, programs: ContractPrograms): void {
  const source = programs.switched();
  const targets = {
    calls: (n: number, options: RunOptions): Promise<Observed> => runner.call(source, [[n]], options),
    program: (n: number, options: RunOptions): Promise<Observed> => runner.program(source, `${n}\n`, options),
  };

  for (const [kind, run] of Object.entries(targets)) {
    test.each([undefined, "record"] as const)(`${kind}: sees its switches, with trace %s`, async (trace) => {
      expect((await run(2, { trace, switches: switchesOf(0, 300) })).stdout).toBe("302\n");
      expect(await run(2, { trace, switches: [1] })).toMatchObject({ stdout: "2\n", outcome: endings[1] });
      expect(await run(2, { trace, switches: [] })).toMatchObject({ stdout: "2\n", outcome: endings[0] });
    });

    test(`${kind}: a rough run agrees with an ordinary one, and starts fresh after any ending`, async () => {
      for (const [index, outcome] of endings.entries()) {
        const options = { limits, switches: switchesOf(index, 10) };
        const ordinary = await run(index, options);
        const rough = await run(index, { ...options, rough: true });
        expect(ordinary.outcome).toMatchObject(outcome);
        expect(rough).toMatchObject({ outcome, stdout: ordinary.stdout, returned: ordinary.returned });
        for (const n of [7, 8]) {
          const next = await run(n, { limits, switches: [], rough: true });
          expect(next).toMatchObject({ outcome: endings[0], stdout: `${n}\n` });
        }
        expect(await run(index, options)).toEqual(ordinary);
      }
    });
  }

  test.each([{}, { trace: "record" }, { rough: true }] as const)(
    "keeps to a lower depth, in %o",
    async (mode) => {
      const deep = async (n: number, depth?: number) =>
        (await runner.call(programs.recursesDeep, [[n]], { ...mode, limits: { ...smallLimits, depth } }))
          .outcome;
      expect(await deep(39, 40)).toEqual(endings[0]);
      expect(await deep(70, 40)).toMatchObject({ kind: "stopped", limit: "depth" });
      expect(await deep(70)).toEqual(endings[0]);
    },
  );

  if (!["c", "cpp", "java"].includes(languageId)) return;
  test("a compiler that lists its errors lists very many, for a source with switches", async () => {
    const { errorLines } = await runner.call(programs.switched(90), [[1]], { switches: [] });
    expect(new Set(errorLines).size).toBe(90);
  });
}
