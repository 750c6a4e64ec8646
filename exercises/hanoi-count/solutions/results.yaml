version: 1
solutions:
  counts-twice.js: { verdict: rule-violation, finding: repeated-work }
  one-move-for-nothing.py: { verdict: wrong-answer } # wrong-base-case
  missing-return.js: { verdict: wrong-answer } # missing-return
  formula.py: { verdict: rule-violation, finding: not-recursive }
