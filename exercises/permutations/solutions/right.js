function permutations(letters) {
  if (letters.length === 1) return [letters];
  const orderings = [];
  for (let index = 0; index < letters.length; index++) {
    const others = letters.slice(0, index) + letters.slice(index + 1);
    for (const rest of permutations(others)) orderings.push(letters[index] + rest);
  }
  return orderings;
}
