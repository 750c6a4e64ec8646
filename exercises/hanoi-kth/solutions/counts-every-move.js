function kthMove(n, k, from, to, aux) {
  let made = 0;
  function solve(n, from, to, aux) {
    if (n === 0 || made >= k) return;
    solve(n - 1, from, aux, to);
    if (++made === k) console.log(`Move disk ${n} from ${from} to ${to}`);
    solve(n - 1, aux, to, from);
  }
  solve(n, from, to, aux);
}
