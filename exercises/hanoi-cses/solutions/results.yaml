version: 1
solutions:
  ends-on-two.js: { verdict: wrong-answer, finding: swapped-arguments, line: 10 }
  no-count.js: { verdict: wrong-format, finding: wording }
  prompts.py: { verdict: wrong-format, finding: extra-output, line: 9 }
  wrong-count.py: { verdict: wrong-answer, finding: wrong-count, line: 10 }
