version: 1
solutions:
  missing-return.py: { verdict: wrong-answer } # missing-return
  missing-base-case.js: { verdict: runtime-error } # missing-base-case
  ten-is-a-digit.js: { verdict: wrong-answer } # wrong-base-case
  loop.js: { verdict: rule-violation, finding: not-recursive }
