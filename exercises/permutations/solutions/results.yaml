version: 1
solutions:
  empty-base.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  keeps-the-letter.js: { verdict: runtime-error, finding: no-progress, line: 3 }
  never-swaps-back.py: { verdict: wrong-answer, finding: missing-undo }
  library.py: { verdict: rule-violation, finding: not-recursive }
