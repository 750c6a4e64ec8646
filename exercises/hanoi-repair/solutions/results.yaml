version: 1
solutions:
  other-swap.js: { verdict: wrong-answer } # swapped-arguments
  wrong-call-changed.py: { verdict: wrong-answer } # swapped-arguments
  call-removed.js: { verdict: wrong-answer } # missing-call
