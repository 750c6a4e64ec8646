version: 1
solutions:
  counts-every-move.js: { verdict: rule-violation, finding: repeated-work }
  swapped-arguments.py: { verdict: wrong-answer, finding: swapped-arguments, line: 8 }
  missing-return.js: { verdict: wrong-answer, finding: missing-return, line: 5 }
  wording.py: { verdict: wrong-format, finding: wording, line: 4 }
