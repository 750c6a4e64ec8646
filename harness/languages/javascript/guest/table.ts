import { inspect } from "./inspect.ts";

/** What `console.table` prints. */
export function table(data: object): string {
  const rows = Object.entries(data).map(([index, row]: [string, unknown]) => {
    const cells = typeof row === "object" && row !== null ? Object.entries(row) : [["Values", row] as const];
    return new Map([
      ["(index)", index],
      ...cells.map(([key, cell]) => [key, inspect(cell, { oneLine: true })] as const),
    ]);
  });
  const columns = [...new Set(["(index)", ...rows.flatMap((row) => [...row.keys()])])];
  const widths = columns.map((key) =>
    rows.reduce((most, row) => Math.max(most, row.get(key)?.length ?? 0), key.length),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (cells: string[]): string =>
    `│ ${cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(" │ ")} │`;
  return [
    rule("┌", "┬", "┐"),
    line(columns),
    rule("├", "┼", "┤"),
    ...rows.map((row) => line(columns.map((key) => row.get(key) ?? ""))),
    rule("└", "┴", "┘"),
  ].join("\n");
}
