function ruler(n) {
  if (n === 1) return;
  ruler(n - 1);
  console.log(n);
  ruler(n - 1);
}
