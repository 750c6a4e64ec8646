version: 1
solutions:
  never-one-peg-on.js: { verdict: wrong-answer, finding: not-optimal }
  swapped-arguments.py: { verdict: wrong-answer, finding: swapped-arguments, line: 6 }
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case }
