import { readdirSync, readFileSync } from "node:fs";
import { explain } from "../../graders/diagnosis/diagnose.ts";
import { type Mutant, sampleMutants } from "../../graders/diagnosis/testing/mutants.ts";
import { examine } from "../../graders/diagnosis/testing/mutation-run.ts";
import { kindOf, needsSolution } from "../../graders/kinds/table.ts";
import { loadCourse } from "../../graders/library/load.ts";
import type { Attempt } from "../../graders/model/attempt.ts";
import type { Exercise } from "../../graders/model/exercise.ts";
import { requireLanguage } from "../../graders/source/read-attempt.ts";
import { folderAssets } from "../../harness/hosts/node/assets.ts";
import type { LanguageId } from "../../harness/languages/registry.ts";
import { Sandbox } from "../../harness/languages/sandbox.ts";
import { accuracyRows, type Diagnosed, timeRows } from "./diagnosis-rows.ts";
import { type Benchmark, costOf } from "./measure.ts";

const seed = 2027;
const styles = "graders/diagnosis/fixtures/styles";
/** Compiled languages are dear, so each exercise is tried in one of them, in turn. */
const [interpreted, compiled]: [LanguageId[], LanguageId[]] = [
  ["javascript", "python"],
  ["c", "java", "cpp"],
];
/** These make a program that cannot be read, whose line any compiler gives, or suit only Hanoi. */
const otherOperators = /misspelling|punctuation|peg|wording/;

function rightPrograms({ id }: Exercise, index: number): Pick<Attempt, "language" | "source">[] {
  const wanted = [...interpreted, compiled[index % compiled.length]];
  const own = readdirSync(`exercises/${id}/solutions`).filter(
    (file) => file.startsWith("right.") && wanted.includes(requireLanguage(file)),
  );
  const others = readdirSync(styles).filter((file) => file.startsWith(`${id}.`));
  return [
    ...own.map((file) => `exercises/${id}/solutions/${file}`),
    ...others.map((file) => `${styles}/${file}`),
  ].map((path) => ({ language: requireLanguage(path), source: readFileSync(path, "utf8") }));
}

/** Both change one line each, so the second can be laid over the first. */
function together(first: Mutant, second: Mutant): string {
  const [line = 1] = second.lines;
  return first.source
    .split("\n")
    .with(line - 1, second.source.split("\n")[line - 1] ?? "")
    .join("\n");
}

async function* tryMutants(
  right: Attempt,
  sandbox: Sandbox,
  ownSeed: number,
  heldOut: boolean,
): AsyncGenerator<Diagnosed> {
  const { exercise, language } = right;
  // Where loops are forbidden, that rule names the line of a `while`, and nothing is diagnosed.
  const isFit = ({ operator, structural }: Mutant): boolean =>
    !structural &&
    !otherOperators.test(operator) &&
    !(operator === "if for while" && exercise.forbid?.includes("loops"));
  const wanted = interpreted.includes(language) ? 3 : 2;
  const failing: Mutant[] = [];
  const diagnose = async (source: string, mistakes: Mutant[]): Promise<Diagnosed | null> => {
    const judged = await examine({ ...right, source }, sandbox);
    if (["accepted", "compile-error"].includes(judged.judgement.verdict)) return null;
    let lines: (number | null)[] = [];
    const { cpuMs } = await costOf(async () => {
      lines = (await explain(judged, kindOf(exercise).diagnosis)).findings.map(({ line }) => line);
    });
    const changed = mistakes.flatMap((each) => each.lines);
    const [found, innocent] = [
      changed.filter((line) => lines.includes(line)).length,
      lines.some((line) => line !== null && !changed.includes(line)),
    ];
    // The misses of the exercises that are held out stay unseen.
    if (!heldOut && (found < changed.length || innocent))
      console.error(
        `${exercise.id}, ${language}: blamed ${lines.join() || "nothing"} for`,
        changed.map((line) => `${line}: ${source.split("\n")[line - 1]?.trim()}`),
      );
    return { language, mistakes: mistakes.length, found, innocent, cpuMs };
  };
  for (const mutant of sampleMutants(right.source, '"', 4 * wanted, ownSeed, isFit)) {
    const tried = failing.length < wanted && (await diagnose(mutant.source, [mutant]));
    if (!tried) continue;
    failing.push(mutant);
    yield tried;
  }
  for (const [index, first] of interpreted.includes(language) ? failing.entries() : [])
    for (const second of failing.slice(index + 1).filter(({ lines }) => lines[0] !== first.lines[0])) {
      const pair = await diagnose(together(first, second), [first, second]);
      if (pair) yield pair;
    }
}

/** The mutation test on every exercise that is judged against its solution. Every third is held out of development. */
export const unitDiagnosisBenchmark: Benchmark = async () => {
  const sandbox = new Sandbox(folderAssets("dist/engines"));
  const exercises = (await loadCourse()).exercises.filter(needsSolution);
  const tried: (Diagnosed & { heldOut: boolean })[] = [];
  for (const [index, whole] of exercises.entries()) {
    // An endless mutant spends its whole budget on each case before the diagnosis starts.
    const exercise = { ...whole, searchRoom: false };
    for (const [place, program] of rightPrograms(exercise, index).entries()) {
      const heldOut = Math.floor(index / compiled.length + index) % 3 === 2;
      for await (const each of tryMutants(
        { ...program, exercise },
        sandbox,
        seed + 10 * index + place,
        heldOut,
      ))
        tried.push({ ...each, heldOut });
    }
  }
  return [
    ...accuracyRows(
      "Held out",
      tried.filter(({ heldOut }) => heldOut),
    ),
    ...accuracyRows(
      "The others",
      tried.filter(({ heldOut }) => !heldOut),
    ),
    ...timeRows(tried),
  ];
};
