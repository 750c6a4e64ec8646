# yaml-language-server: $schema=../../towers.schema.json
# The answer is a list of [from, to] pairs, and the tower ends on the second peg.
version: 1
id: move-pairs
title: Hanoi as a list of pairs
exercises:
  - exercise: hanoi
    function: towerOfHanoi
    parameters: [n, { name: a, role: from }, { name: b, role: to }, { name: c, role: aux }]
    answer: pairs
    statement: statement.md
    cases:
      - { n: 1, target: 2 }
      - { n: 2, target: 2, example: true }
      - { n: 3, target: 2, again: { n: 2 } }
      - { n: 5, start: 3, target: 1, relabel: true }
      - { n: 7, target: 2 }
      - { n: 12, target: 2 }
