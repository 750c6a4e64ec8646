version: 1
solutions:
  textbook.c: { verdict: wrong-answer }
  wrong-count.js: { verdict: wrong-answer }
  wording.py: { verdict: wrong-format, finding: wording }
