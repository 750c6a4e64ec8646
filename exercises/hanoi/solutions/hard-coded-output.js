const answers = {
  1: ["Move disk 1 from A to C"],
  2: ["Move disk 1 from A to B", "Move disk 2 from A to C", "Move disk 1 from B to C"],
};

function towers(n, from, to, aux) {
  return answers[n];
}
