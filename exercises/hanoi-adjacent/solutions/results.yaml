version: 1
solutions:
  swapped-arguments.js: { verdict: wrong-answer } # swapped-arguments
  two-trips.py: { verdict: wrong-answer } # missing-call
  jumps-the-middle.js: { verdict: wrong-answer } # wrong-move
  missing-base-case.js: { verdict: runtime-error } # missing-base-case
