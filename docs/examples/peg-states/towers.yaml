# yaml-language-server: $schema=../../towers.schema.json
# The function takes only n, and returns one string with the pegs after each move.
version: 1
id: peg-states
title: Hanoi, state by state
languages: [python]
exercises:
  - exercise: hanoi
    function: hanoi_solver
    parameters: [n]
    answer: states
    template: "[{peg1}] [{peg2}] [{peg3}]"
    separator: ", "
    statement: statement.md
    cases: [{ n: 1 }, { n: 2, example: true }, { n: 3, again: { n: 2 } }, { n: 5 }, { n: 8 }, { n: 12 }]
