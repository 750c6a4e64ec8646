version: 1
solutions:
  odd-lengths-only.js: { verdict: runtime-error, finding: wrong-base-case, line: 2 }
  missing-return.py: { verdict: wrong-answer, finding: missing-return, line: 6 }
  pairs-pass.py: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  reversed.js: { verdict: rule-violation, finding: not-recursive }
