version: 1
solutions:
  wrong-target.js: { verdict: wrong-answer }
  no-early-stop.js: { verdict: output-limit }
  swapped-arguments.py: { verdict: wrong-answer }
