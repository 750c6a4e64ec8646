import { type LanguageId, languages } from "../../harness/languages/registry.ts";
import { median, type Row, shareRow, timeRow } from "./measure.ts";

/** How the diagnosis did on one wrong program. */
export interface Diagnosed {
  language: LanguageId;
  mistakes: number;
  found: number;
  innocent: boolean;
  cpuMs: number;
}

const mostMedianMs: [LanguageId, number][] = [
  ["javascript", 500],
  ["python", 500],
  ["c", 5000],
  ["java", 5000],
  ["cpp", 5000],
];

export function accuracyRows(title: string, tried: Diagnosed[]): Row[] {
  const [ones, twos] = [1, 2].map((count) => tried.filter(({ mistakes }) => mistakes === count)) as [
    Diagnosed[],
    Diagnosed[],
  ];
  const innocent = tried.filter((each) => each.innocent).length;
  const percent = (100 * innocent) / tried.length;
  return [
    shareRow(`${title}, one mistake: its line`, ones, ({ found }) => found === 1, 90),
    shareRow(`${title}, two mistakes: one line`, twos, ({ found }) => found > 0, 90),
    shareRow(`${title}, two mistakes: both lines`, twos, ({ found }) => found === 2, 60),
    {
      name: `${title}: an innocent line`,
      measured: `${innocent} of ${tried.length} (${percent.toFixed(1)}%)`,
      target: "under 4%",
      met: percent < 4,
    },
  ];
}

export function timeRows(tried: Diagnosed[]): Row[] {
  return mostMedianMs.map(([id, most]) =>
    timeRow(
      `${languages[id].title}: warm diagnosis, median CPU time`,
      median(tried.filter(({ language }) => language === id).map(({ cpuMs }) => cpuMs)),
      most,
    ),
  );
}
