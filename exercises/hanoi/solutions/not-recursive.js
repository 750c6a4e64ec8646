function towers(n, from, to, aux) {
  const pegs = n % 2 === 1 ? [from, aux, to] : [from, to, aux];
  for (let move = 1; move < 2 ** n; move++) {
    const disk = 32 - Math.clz32(move & -move);
    const source = pegs[(move & (move - 1)) % 3];
    const target = pegs[((move | (move - 1)) + 1) % 3];
    console.log(`Move disk ${disk} from ${source} to ${target}`);
  }
}
