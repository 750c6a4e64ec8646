import { cellsUnder, hasHeaders, headerKey, type Recognise } from "./format.ts";

/** `Student,ID,…,Section,Hanoi (77)`, with the maxima in a `Points Possible` row. */
export const canvasSheet: Recognise = (header, rows) => {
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
  // A column without an id was typed in by the instructor, and Canvas makes an assignment of it.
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
