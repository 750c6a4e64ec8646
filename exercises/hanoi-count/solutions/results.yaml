version: 1
solutions:
  counts-twice.js: { verdict: rule-violation, finding: repeated-work }
  one-move-for-nothing.py: { verdict: wrong-answer, finding: wrong-base-case, line: 3 }
  missing-return.js: { verdict: wrong-answer, finding: missing-return, line: 3 }
  formula.py: { verdict: rule-violation, finding: not-recursive }
