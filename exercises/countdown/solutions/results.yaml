version: 1
solutions:
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case }
  no-progress.py: { verdict: runtime-error, finding: no-progress, line: 5 }
  prints-zero.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  loops.py: { verdict: rule-violation, finding: not-recursive }
  one-line.py: { verdict: wrong-format, finding: wording, line: 4 }
