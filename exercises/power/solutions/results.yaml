version: 1
solutions:
  linear.py: { verdict: rule-violation, finding: repeated-work }
  half-twice.js: { verdict: rule-violation, finding: repeated-work }
  zero-at-the-base.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
