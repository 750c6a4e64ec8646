version: 1
solutions:
  empty-base.js: { verdict: wrong-answer } # wrong-base-case
  keeps-the-letter.js: { verdict: runtime-error } # no-progress
  never-swaps-back.py: { verdict: wrong-answer }
  library.py: { verdict: rule-violation, finding: not-recursive }
