version: 1
solutions:
  left-half-only.js: { verdict: wrong-answer } # missing-call
  prints-first.py: { verdict: wrong-answer } # move-order
  stops-at-one.js: { verdict: wrong-answer } # wrong-base-case
  bits.py: { verdict: rule-violation, finding: not-recursive }
