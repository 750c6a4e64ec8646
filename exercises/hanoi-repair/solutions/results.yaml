version: 1
solutions:
  other-swap.js: { verdict: wrong-answer, finding: swapped-arguments, line: 5 }
  wrong-call-changed.py: { verdict: wrong-answer, finding: swapped-arguments, line: 4 }
  call-removed.js: { verdict: wrong-answer, finding: missing-call }
