function permutations(letters, placed = "") {
  if (letters === "") console.log(placed);
  for (const letter of letters) permutations(letters, placed + letter);
}
