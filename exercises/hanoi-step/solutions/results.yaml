version: 1
solutions:
  helper-does-it-all.js: { verdict: rule-violation, finding: helper-unused }
  no-helper.py: { verdict: rule-violation, finding: helper-unused }
  swapped-arguments.js: { verdict: wrong-answer, finding: swapped-arguments, line: 4 }
  never-brought-back.py: { verdict: wrong-answer, finding: missing-call }
