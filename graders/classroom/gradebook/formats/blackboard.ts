import { cellsUnder, type GradeColumn, hasHeaders, type Recognise } from "./format.ts";

/** `Last Name,First Name,Username,…,Hanoi [Total Pts: 10 Score] |77` */
export const blackboardSheet: Recognise = (header) => {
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
