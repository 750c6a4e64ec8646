# yaml-language-server: $schema=../../towers.schema.json
# Numbered moves, then a closing line with their count.
version: 1
id: closing-count
title: Hanoi with a tally
exercises:
  - exercise: hanoi
    function: hanoi
    parameters: [n]
    template: "{step}. disk {disk}: {from} -> {to}"
    closing: "Moves needed: {count}"
