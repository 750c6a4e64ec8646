version: 1
solutions:
  swapped-arguments.js: { verdict: wrong-answer, finding: swapped-arguments, line: 5 }
  parameter-order.py: { verdict: wrong-answer, finding: parameter-order, line: null }
  missing-base-case.js: { verdict: runtime-error, finding: missing-base-case, line: null }
  wrong-base-case.js: { verdict: wrong-answer, finding: wrong-base-case, line: 2 }
  no-progress.py: { verdict: runtime-error, finding: no-progress, line: 6 }
  wrong-step.js: { verdict: wrong-answer, finding: wrong-step, line: 3 }
  missing-return.py: { verdict: wrong-answer, finding: missing-return, line: 4 }
  missing-call.js: { verdict: wrong-answer, finding: missing-call, line: null }
  missing-move.py: { verdict: wrong-answer, finding: missing-move, line: null }
  move-order.js: { verdict: wrong-answer, finding: move-order, line: null }
  wrong-move.ts: { verdict: wrong-answer, finding: wrong-move, line: 3 }
  wrong-disk.js: { verdict: wrong-answer, finding: wrong-disk, line: 4 }
  hard-coded-pegs.py: { verdict: wrong-answer, finding: hard-coded-pegs, line: 3 }
  hard-coded-output.js: { verdict: wrong-answer, finding: hard-coded-output, line: null }
  shared-state.js: { verdict: wrong-answer, finding: shared-state, line: 11 }
  not-optimal.js: { verdict: wrong-answer, finding: not-optimal, line: null }
  not-recursive.js: { verdict: rule-violation, finding: not-recursive, line: null }
  wording.js: { verdict: wrong-format, finding: wording, line: 4 }
  extra-output.js: { verdict: wrong-format, finding: extra-output, line: 3 }
  no-output.js: { verdict: wrong-answer, finding: no-output, line: 4 }
  wrong-name.py: { verdict: compile-error, finding: wrong-name, line: null }
  syntax.py: { verdict: compile-error, finding: syntax, line: 2 }
  undefined-name.js: { verdict: runtime-error, finding: undefined-name, line: 5 }
  endless-loop.js: { verdict: output-limit, finding: endless-loop, line: 2 }
