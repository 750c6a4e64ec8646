function moveTower(count, start, goal, spare) {
  // A loop, so that reading this does not give the step away.
  const pegs = count % 2 === 0 ? [start, goal, spare] : [start, spare, goal];
  for (let move = 1; move < 2 ** count; move++) {
    const disk = 32 - Math.clz32(move & -move);
    const from = pegs[(move & (move - 1)) % 3];
    const to = pegs[((move | (move - 1)) + 1) % 3];
    console.log(`Move disk ${disk} from ${from} to ${to}`);
  }
}
