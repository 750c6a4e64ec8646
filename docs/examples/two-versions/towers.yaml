# yaml-language-server: $schema=../../towers.schema.json
# The same puzzle twice in one file: once with recursion, and once without.
version: 1
id: two-versions
title: Hanoi, with and without recursion
exercises:
  - exercise: hanoi
    id: recursive
    title: With recursion
    function: hanoiRecursive
    points: 40
  - exercise: hanoi
    id: iterative
    title: Without recursion
    function: hanoiIterative
    recursion: forbidden
    points: 60
    cases: [{ n: 1 }, { n: 2 }, { n: 3 }, { n: 6, start: 2, target: 1, relabel: true }, { n: 12 }]
    hints:
      - A recursion keeps its unfinished work on the call stack. Keep it in a list of your own.
