version: 1
solutions:
  three-pegs-only.js: { verdict: wrong-answer, finding: not-optimal }
  all-but-two.py: { verdict: wrong-answer, finding: not-optimal }
  renumbered-disks.js: { verdict: wrong-answer, finding: wrong-disk, line: 4 }
