import type { LayoutId } from "../student.ts";

export interface GradeColumn {
  index: number;
  /** The header without what the LMS adds to it. */
  title: string;
  /** As the sheet spells it. Empty if the sheet does not say. */
  maximum: string;
  /** Set for a column that does not take points. */
  takes?: string;
}

export interface Person {
  /** The id by which the LMS finds the row. */
  id: string;
  name: string;
  /** Usernames, addresses and the institution's own ids. */
  logins: string[];
  /** The cells that may name the person's group. */
  groups: string[];
}

export interface SheetFormat {
  lms: Exclude<LayoutId, "gradescope" | "folder">;
  columns: GradeColumn[];
  /** Null for a row that is about no student. */
  person(cells: string[]): Person | null;
}

/** Null if the rows, header first, are not this LMS's. */
type Recognise = (header: string[], rows: string[][]) => SheetFormat | null;

function headerKey(title: string): string {
  return title.toLowerCase().replace(/[\s_-]/g, "");
}

/** Reads a row's non-empty cells under these headers, in the order asked for. */
function cellsUnder(header: string[]): (cells: string[], ...titles: string[]) => string[] {
  const keys = header.map(headerKey);
  return (cells, ...titles) =>
    titles.map((title) => cells[keys.indexOf(headerKey(title))] ?? "").filter(Boolean);
}

function hasHeaders(header: string[], ...titles: string[]): boolean {
  return titles.every((title) => header.some((cell) => headerKey(cell) === headerKey(title)));
}

const canvas: Recognise = (header, rows) => {
  const named = hasHeaders(header, "Student") || hasHeaders(header, "LastName", "FirstName");
  if (!named || !hasHeaders(header, "ID", "Section")) return null;
  const under = cellsUnder(header);
  const nameOf = (cells: string[]): string => under(cells, "Student", "LastName", "FirstName").join(", ");
  const isPointsRow = (cells: string[]): boolean =>
    under(cells, "ID").length === 0 && /^points possible$/i.test(nameOf(cells));
  const maxima = rows.find(isPointsRow) ?? [];
  const all = header.map((cell, index) => ({
    index,
    title: cell.replace(/\s*\(\d+\)$/, ""),
    maximum: maxima[index] ?? "",
  }));
  const existing = all.filter(({ index, title }) => title !== header[index]);
  const section = header.map(headerKey).indexOf("section");
  const added = all.filter(
    ({ index, title, maximum }) =>
      index > section && title === header[index] && title && /^[\d.,]*$/.test(maximum),
  );
  return {
    lms: "canvas",
    columns: [...existing, ...added.filter(({ maximum }) => maximum || existing.length === 0)],
    person(cells) {
      const logins = under(cells, "SIS User ID", "SIS Login ID", "Integration ID");
      const [id] = [...under(cells, "ID"), ...logins];
      return id ? { id, name: nameOf(cells) || id, logins, groups: [] } : null;
    },
  };
};

const brightspace: Recognise = (header) => {
  if (!hasHeaders(header, "End-of-Line Indicator")) return null;
  const under = cellsUnder(header);
  return {
    lms: "brightspace",
    columns: header.flatMap((cell, index) => {
      const title = /^(.*?)\s+Points Grade\b/is.exec(cell)?.[1];
      return title ? [{ index, title, maximum: /Max\s*Points:\s*([\d.,]+)/i.exec(cell)?.[1] ?? "" }] : [];
    }),
    person(cells) {
      const logins = under(cells, "Username", "OrgDefinedId", "Email").map((login) =>
        login.replace(/^#/, ""),
      );
      const id = logins.find(Boolean);
      // A row that was added by hand, such as a total, has none of Brightspace's marks.
      return id && cells.some((cell) => cell.startsWith("#"))
        ? { id, name: under(cells, "Last Name", "First Name").join(", ") || id, logins, groups: [] }
        : null;
    },
  };
};

const blackboard: Recognise = (header) => {
  const columns = header.flatMap((cell, index): GradeColumn[] => {
    // A calculated column has `up to` before its number, and does not match.
    const [, title, maximum = "", display = ""] =
      /^(.*?)\s*\[[^[\]:]+:\s*(\d[\d.,]*)([^[\]]*)\]\s*(?:\|\d+)?$/s.exec(cell) ?? [];
    const takes = /percentage|letter|text|complete/i.exec(display)?.[0];
    return title ? [{ index, title, maximum, ...(takes && { takes }) }] : [];
  });
  if (columns.length === 0) return null;
  // A translated sheet starts with the same columns.
  const english = hasHeaders(header, "Username") ? header : ["Last Name", "First Name", "Username"];
  if (english !== header && columns.some(({ index }) => index < english.length)) return null;
  const under = cellsUnder(english);
  return {
    lms: "blackboard",
    columns,
    person(cells) {
      const [id] = under(cells, "Username");
      const logins = under(cells, "Username", "Student ID");
      return id
        ? { id, name: under(cells, "Last Name", "First Name").join(", ") || id, logins, groups: [] }
        : null;
    },
  };
};

/** Moodle translates its headers, so the grade is known by its neighbour: one maximum, the same in each row. */
function moodleGradeIndex(header: string[], rows: string[][]): number {
  if (hasHeaders(header, "Grade")) return header.map(headerKey).indexOf("grade");
  const isMaximum = (index: number): boolean =>
    /^\d[\d.,]*$/.test(rows[0]?.[index] ?? "") && rows.every((cells) => cells[index] === rows[0]?.[index]);
  return header.findLastIndex(
    (_, index) =>
      index > 0 && isMaximum(index + 1) && rows.every((cells) => /^[\d.,]*$/.test(cells[index] ?? "")),
  );
}

const moodle: Recognise = (header, allRows) => {
  const identifier = /^\p{L}[^\d@]*(\d+)$/u;
  const keys = header.map(headerKey);
  const first = keys.includes("identifier") ? keys.indexOf("identifier") : keys.findIndex(Boolean);
  const idOf = (cells: string[]): string | undefined => identifier.exec(cells[first] ?? "")?.[1];
  const rows = allRows.filter(idOf);
  const english = hasHeaders(header, "Identifier", "Grade");
  const index = moodleGradeIndex(header, rows);
  const looksTranslated =
    rows.length * 2 > allRows.length && !idOf(header) && keys.filter(Boolean).length >= 6;
  if (index < 0 || !(english || looksTranslated)) return null;
  const under = cellsUnder(header);
  const [maximum = ""] = english
    ? rows.flatMap((cells) => under(cells, "Maximum Grade"))
    : [rows[0]?.[index + 1]];
  return {
    lms: "moodle",
    columns: [
      { index, title: header[index] ?? "", maximum, ...(hasHeaders(header, "Scale") && { takes: "scale" }) },
    ],
    person(cells) {
      const id = idOf(cells);
      if (!id) return null;
      const between = cells.slice(first + 2, index);
      const [name = cells[first] ?? id] = english ? under(cells, "Full name") : [cells[first + 1]];
      return english
        ? {
            id,
            name,
            logins: under(cells, "Email address", "ID number", "Username"),
            groups: under(cells, "Group"),
          }
        : { id, name, logins: between.filter((cell) => cell.includes("@")), groups: between.slice(-2) };
    },
  };
};

export function recogniseSheet(header: string[], rows: string[][]): SheetFormat | null {
  return (
    canvas(header, rows) ?? brightspace(header, rows) ?? blackboard(header, rows) ?? moodle(header, rows)
  );
}
