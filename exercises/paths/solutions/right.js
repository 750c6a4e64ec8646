const known = new Map();

function paths(rows, columns) {
  if (rows === 1 || columns === 1) return 1;
  const key = `${rows},${columns}`;
  if (!known.has(key)) known.set(key, paths(rows - 1, columns) + paths(rows, columns - 1));
  return known.get(key);
}
