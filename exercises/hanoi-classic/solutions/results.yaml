version: 1
solutions:
  textbook.c: { verdict: wrong-answer, finding: swapped-arguments, line: 24 }
  wrong-count.js: { verdict: wrong-answer, finding: wrong-count, line: 9 }
  wording.py: { verdict: wrong-format, finding: wording, line: 5 }
