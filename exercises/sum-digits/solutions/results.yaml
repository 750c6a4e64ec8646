version: 1
solutions:
  missing-return.py: { verdict: wrong-answer, finding: missing-return, line: 4 }
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case }
  ten-is-a-digit.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  running-total.js: { verdict: wrong-answer, finding: shared-state }
  loop.js: { verdict: rule-violation, finding: not-recursive }
