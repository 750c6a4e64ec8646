function ruler(n: number): number[] {
  if (n === 0) return [];
  const half = ruler(n - 1);
  return [...half, n, ...half];
}
