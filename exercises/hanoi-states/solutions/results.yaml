version: 1
solutions:
  wrong-target.js: { verdict: wrong-answer }
  no-early-stop.js: { verdict: time-limit }
  swapped-arguments.py: { verdict: wrong-answer }
