version: 1
solutions:
  wrong-target.js: { verdict: wrong-answer, finding: swapped-arguments, line: 32 }
  no-early-stop.js: { verdict: time-limit, finding: no-early-stop }
  swapped-arguments.py: { verdict: wrong-answer, finding: swapped-arguments, line: 16 }
  two-spaces.js: { verdict: wrong-format, finding: wording }
