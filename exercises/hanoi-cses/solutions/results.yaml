version: 1
solutions:
  ends-on-two.js: { verdict: wrong-answer } # swapped-arguments
  no-count.js: { verdict: wrong-format, finding: wording }
  prompts.py: { verdict: wrong-format } # extra-output
  wrong-count.py: { verdict: wrong-answer }
