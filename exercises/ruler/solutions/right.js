function ruler(n) {
  if (n === 0) return;
  ruler(n - 1);
  console.log(n);
  ruler(n - 1);
}
