import { hundredths } from "../../score.ts";
import type { Notice } from "../notices.ts";
import { studentLabel } from "../student.ts";
import type { StudentSummary } from "../summary.ts";
import type { Gradebook, GradebookRow } from "./gradebook.ts";
import type { SheetRow } from "./sheet.ts";

export interface FilledGradebook extends Pick<Gradebook, "lms" | "column"> {
  fileName: string;
  content: Uint8Array[];
  rowCount: number;
  written: number;
  /** How many of the written cells held another grade. */
  replaced: number;
  notices: Notice[];
}

function numberIn(cell: string): number {
  return /^[\d.,]+$/.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;
}

/** Writes each score, scaled to the column's maximum. A row with no score, or an excused one, is left alone. */
export function fillGradebook(
  { name, lms, sheet, rows, column, decimalMark }: Gradebook,
  studentOf: (row: GradebookRow) => StudentSummary | undefined,
): FilledGradebook {
  const values: [SheetRow, string][] = [];
  const notices: Notice[] = [];
  let replaced = 0;
  for (const row of rows) {
    const student = studentOf(row);
    if (!student || student.score === null) continue;
    if (/^(?:ex|excused|exempt)$/i.test(row.grade)) {
      const message = "The gradebook has them as excused, and that was kept.";
      notices.push({ kind: "gradebook", subject: studentLabel(row), message, id: student.id });
      continue;
    }
    const maximum = column.maximum ?? student.maxScore;
    // Rounding must not lift a grade past a maximum with more decimals, which the LMS would refuse.
    const grade = Math.min(maximum, hundredths((student.score / student.maxScore) * maximum));
    if (Math.abs(numberIn(row.grade) - grade) > 0) replaced++;
    values.push([row.row, String(grade).replace(".", decimalMark)]);
  }
  if (column.maximum === null) {
    const message = "The sheet gives no maximum for this column, so the scores were not scaled.";
    notices.push({ kind: "gradebook", subject: column.header, message });
  }
  return {
    lms,
    column,
    fileName: `gradebook${/\.(?:tsv|txt|xls)$/i.exec(name)?.[0].toLowerCase() ?? ".csv"}`,
    content: sheet.withColumn(column.index, values),
    rowCount: rows.length,
    written: values.length,
    replaced,
    notices,
  };
}
