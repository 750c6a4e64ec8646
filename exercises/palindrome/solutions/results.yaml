version: 1
solutions:
  odd-lengths-only.js: { verdict: runtime-error } # wrong-base-case
  missing-return.py: { verdict: wrong-answer } # missing-return
  pairs-pass.py: { verdict: wrong-answer } # wrong-base-case
  reversed.js: { verdict: rule-violation, finding: not-recursive }
