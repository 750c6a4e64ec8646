version: 1
solutions:
  counts-every-move.js: { verdict: rule-violation, finding: repeated-work }
  swapped-arguments.py: { verdict: wrong-answer } # swapped-arguments
  missing-return.js: { verdict: wrong-answer } # missing-return
