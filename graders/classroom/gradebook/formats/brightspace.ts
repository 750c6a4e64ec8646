import { cellsUnder, hasHeaders, type Recognise } from "./format.ts";

/** `OrgDefinedId,…,Hanoi Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator` */
export const brightspaceSheet: Recognise = (header) => {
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
