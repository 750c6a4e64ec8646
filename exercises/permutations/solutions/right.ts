function permutations(letters: string, placed = ""): void {
  if (letters === "") console.log(placed);
  for (const letter of letters) permutations(letters.replace(letter, ""), placed + letter);
}
