import { InputError } from "../../../exercises/input-error.ts";
import { listed } from "../../referees/move-messages.ts";
import type { ClassInfo } from "../class-results.ts";
import type { GradeColumn } from "./formats.ts";

export interface ColumnChoice {
  /** A header, its title or its id. */
  column?: string;
  assignment: Pick<ClassInfo["assignment"], "id" | "title" | "exercises">;
}

export class ColumnNeeded extends InputError {
  constructor(
    trouble: string,
    readonly choices: string[],
  ) {
    super(
      `${trouble} Choose one with --column: ${listed(
        choices.map((header) => `"${header}"`),
        "or",
      )}.`,
    );
  }
}

function words(text: string): string {
  return ` ${text
    .normalize("NFKC")
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join(" ")} `;
}

/** The first test that any column meets decides, so a looser one never settles a tie. */
function firstMatches(columns: GradeColumn[], tests: ((column: GradeColumn) => boolean)[]): GradeColumn[] {
  return tests.map((test) => columns.filter(test)).find((found) => found.length > 0) ?? [];
}

/** The column that was asked for, else the only one, else the only one that is named after the assignment. */
export function chooseColumn(
  sheet: { name: string; header: string[]; columns: GradeColumn[]; isEmpty(column: GradeColumn): boolean },
  { column: asked, assignment }: ColumnChoice,
): GradeColumn {
  const { name, header, columns, isEmpty } = sheet;
  if (columns.length === 0) throw new InputError(`${name} has no column for a grade. Export it with one.`);
  const names = [assignment, ...assignment.exercises].flatMap(({ id, title }) => [words(id), words(title)]);
  const headerOf = ({ index }: GradeColumn): string => header[index] ?? "";
  const [found, rival] = firstMatches(
    columns,
    asked === undefined
      ? [
          () => columns.length === 1,
          ({ title }) => names.includes(words(title)),
          (column) => isEmpty(column) && names.some((each) => words(column.title).includes(each)),
        ]
      : [
          (column) => headerOf(column) === asked,
          (column) => [column.title, headerOf(column)].map(words).includes(words(asked)),
          (column) => /[(|](\d+)\)?$/.exec(headerOf(column))?.[1] === asked,
          ({ title }) => words(title).includes(words(asked)),
        ],
  );
  if (!found || rival) {
    const trouble = asked === undefined ? "several grade columns" : `no single grade column named "${asked}"`;
    throw new ColumnNeeded(`${name} has ${trouble}.`, columns.map(headerOf));
  }
  if (found.takes) {
    throw new InputError(
      `${name}: "${found.title}" takes ${found.takes.toLowerCase()} grades. Set it to points, and export it again.`,
    );
  }
  return found;
}
