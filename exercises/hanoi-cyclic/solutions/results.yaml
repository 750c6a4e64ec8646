version: 1
solutions:
  never-one-peg-on.js: { verdict: wrong-answer, finding: not-optimal }
  swapped-arguments.py: { verdict: wrong-answer } # swapped-arguments
  missing-base-case.js: { verdict: runtime-error } # missing-base-case
