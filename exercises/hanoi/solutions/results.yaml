version: 1
solutions:
  swapped-arguments.js: { verdict: wrong-answer, finding: swapped-arguments, line: 5 }
  wording.js: { verdict: wrong-format, finding: wording, line: 4 }
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case }
