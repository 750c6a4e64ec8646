version: 1
solutions:
  no-memo.js: { verdict: rule-violation, finding: repeated-work }
  memo-never-filled.py: { verdict: rule-violation, finding: repeated-work }
  corner-only.js: { verdict: runtime-error, finding: wrong-base-case, line: 2 }
  memo-of-one-grid.py: { verdict: wrong-answer, finding: shared-state, line: 1 }
  table.py: { verdict: rule-violation, finding: not-recursive }
