version: 1
solutions:
  swapped-arguments.js: { verdict: wrong-answer, finding: swapped-arguments, line: 5 }
  two-trips.py: { verdict: wrong-answer, finding: missing-call }
  jumps-the-middle.js: { verdict: wrong-answer, finding: wrong-move, line: 4 }
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case }
