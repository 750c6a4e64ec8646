version: 1
solutions:
  missing-base-case.js: { verdict: runtime-error } # missing-base-case
  no-progress.py: { verdict: runtime-error } # no-progress
  prints-zero.js: { verdict: wrong-answer } # wrong-base-case
  loops.py: { verdict: rule-violation, finding: not-recursive }
  one-line.py: { verdict: wrong-format, finding: wording }
