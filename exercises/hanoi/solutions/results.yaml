version: 1
solutions:
  swapped-arguments.js: { verdict: wrong-answer }
  wording.js: { verdict: wrong-format, finding: wording }
  missing-base-case.js: { verdict: runtime-error }
