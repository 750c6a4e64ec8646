export interface Frame {
  open: string;
  close: string;
  indent: number;
  /** The values, if the entries are a list's. */
  list: unknown[] | undefined;
  levelsInside: number;
  oneLine: boolean;
}

const lineWidth = 80;
const separator = ", ";

/** Node sets more than six short items in columns, as a block that looks roughly square. */
function inColumns(entries: string[], { indent, list = [] }: Frame): string[] {
  const cell = entries.reduce((widest, entry) => Math.max(widest, entry.length), 0) + separator.length;
  const total = entries.reduce((sum, entry) => sum + entry.length + separator.length, 0);
  if (3 * cell + indent >= lineWidth || (total / cell <= 5 && cell > 8)) return entries;
  const weight = Math.max(cell - 3 - Math.sqrt(cell - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * weight * entries.length) / weight);
  const columns = Math.min(square, Math.floor((lineWidth - indent) / cell), 12);
  if (columns <= 1) return entries;

  const widths: number[] = [];
  for (const [index, entry] of entries.entries()) {
    widths[index % columns] = Math.max(widths[index % columns] ?? 0, entry.length);
  }
  const alignsRight = list.every((item) => typeof item === "number" || typeof item === "bigint");
  return Array.from({ length: Math.ceil(entries.length / columns) }, (_, row) =>
    entries
      .slice(row * columns, (row + 1) * columns)
      .map((entry, column, cells) => {
        const padding = " ".repeat((widths[column] ?? 0) - entry.length);
        const isLast = column === cells.length - 1;
        if (alignsRight) return padding + entry + (isLast ? "" : separator);
        return isLast ? entry : entry + separator + padding;
      })
      .join(""),
  );
}

/** Puts a list's or an object's entries on one line where Node would, else on one line each. */
export function layOut(entries: string[], frame: Frame): string {
  const { open, close, indent } = frame;
  if (entries.length === 0) return open + close;
  const rows = frame.list && entries.length > 6 && !frame.oneLine ? inColumns(entries, frame) : entries;
  const width = entries.reduce((sum, entry) => sum + entry.length + 2, indent + open.length + 10);
  const fits = rows === entries && frame.levelsInside < 3 && width <= lineWidth;
  if (frame.oneLine || (fits && !entries.some((entry) => entry.includes("\n")))) {
    return `${open} ${entries.join(separator)} ${close}`;
  }
  const margin = `\n${" ".repeat(indent)}`;
  return `${open}${margin}  ${rows.join(`,${margin}  `)}${margin}${close}`;
}
