# The sample class's assignment: the built-in exercise, with fewer and smaller cases so that it grades quickly.
version: 1
title: Towers of Hanoi
exercises:
  - exercise: hanoi
    cases:
      - { n: 1 }
      - { n: 2, example: true }
      - { n: 3 }
      - { n: 4, start: 2, target: 1 }
      - { n: 5, relabel: true }
      - { n: 12 }
    hiddenCases:
      - { n: 7, start: 3, target: 2 }
