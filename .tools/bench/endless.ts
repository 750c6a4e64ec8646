import { createGrader } from "../../graders/cli/kit.ts";
import { loadExercise } from "../../graders/cli/loading/load.ts";
import { type LanguageId, languages } from "../../harness/languages/registry.ts";
import { type Benchmark, costOf, median, type Row, timeRow } from "./measure.ts";

const inC = (body: string): string =>
  `void towers(int n, char from, char to, char aux) { int i = 0; ${body} }`;

/** A function that does nothing, and then the same with a loop that never ends. */
const programs = {
  javascript: ["", "while (n > 0) i++;"].map((body) => `function towers(n) { let i = 0; ${body} }`),
  python: ["pass", "while n > 0: i += 1"].map((body) => `def towers(n, a, b, c):\n  i = 0\n  ${body}`),
  c: ["", "while (n > 0) i ^= n;"].map(inC),
  cpp: ["", "while (n > 0) i ^= n;"].map(inC),
} satisfies Partial<Record<LanguageId, string[]>>;

/** A new worker is the worst case, as V8 has not yet optimised the engine and cannot do so in mid-loop. */
async function timeInNewWorker(language: keyof typeof programs): Promise<number> {
  const exercise = { ...(await loadExercise("hanoi")), cases: [{ n: 1 }] };
  const [idle = "", endless = ""] = programs[language];
  const grader = createGrader();
  await grader.run("judge", { exercise, language, source: idle, diagnose: false });
  const { wallMs } = await costOf(async () => {
    const { verdict } = await grader.run("judge", { exercise, language, source: endless, diagnose: false });
    if (verdict !== "time-limit") throw new Error(`An endless loop in ${language} is ${verdict}.`);
  });
  grader.close();
  return wallMs;
}

export const endlessBenchmark: Benchmark = async () => {
  const rows: Row[] = [];
  for (const language of Object.keys(programs) as (keyof typeof programs)[]) {
    const times: number[] = [];
    for (let round = 0; round < 3; round++) times.push(await timeInNewWorker(language));
    rows.push(timeRow(`${languages[language].title}, an endless loop at n = 1`, median(times), 1000));
  }
  return rows;
};
