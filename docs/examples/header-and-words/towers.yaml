# yaml-language-server: $schema=../../towers.schema.json
# A header line, words for pegs, the textbook's parameter order, and lenient text.
version: 1
id: header-and-words
title: Hanoi in words
exercises:
  - exercise: hanoi
    parameters: [n, from, aux, to]
    pegs: [left, middle, right]
    header: "Plan for a tower of {n}:"
    template: Take the top disk from {from} to {to}
    text: lenient
