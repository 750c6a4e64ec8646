function towerOfHanoi(n, a, b, c) {
  if (n === 0) return [];
  const before = towerOfHanoi(n - 1, a, c, b);
  const after = towerOfHanoi(n - 1, c, b, a);
  return [...before, [a, b], ...after];
}
