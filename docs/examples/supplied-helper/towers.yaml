# yaml-language-server: $schema=../../towers.schema.json
# Numbered pegs, no spare among the parameters, a helper that prints, and two questions in one file.
version: 1
id: supplied-helper
title: Recursion homework
languages: [python]
exercises:
  - exercise: sum-digits
    file: homework.py
    function: digit_total
    points: 4
  - exercise: hanoi
    file: homework.py
    points: 6
    function: move_stack
    parameters: [n, { name: start, role: from }, { name: end, role: to }]
    pegs: [1, 2, 3]
    template: "Top disk: rod {from} to rod {to}"
    statement: statement.md
    preludes: [helpers.py]
    starters: [starter.py]
