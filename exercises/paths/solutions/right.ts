function paths(rows: number, columns: number, known: Record<string, number> = {}): number {
  if (rows === 1 || columns === 1) return 1;
  const key = `${rows},${columns}`;
  known[key] ??= paths(rows - 1, columns, known) + paths(rows, columns - 1, known);
  return known[key];
}
