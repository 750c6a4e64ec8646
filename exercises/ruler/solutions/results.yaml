version: 1
solutions:
  left-half-only.js: { verdict: wrong-answer, finding: missing-call }
  prints-first.py: { verdict: wrong-answer, finding: move-order }
  stops-at-one.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  bits.py: { verdict: rule-violation, finding: not-recursive }
