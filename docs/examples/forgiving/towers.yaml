# yaml-language-server: $schema=../../towers.schema.json
# Any wording, free prompts, deductions in place of failure, hidden cases and a pass mark.
version: 1
id: forgiving
title: A first go at Hanoi
passMark: 70
exercises:
  - exercise: hanoi
    points: 10
    text: any
    deductions: { wrong-name: 10, parameter-order: 10 }
    cases: [{ n: 1 }, { n: 2 }, { n: 3 }, { n: 5, relabel: true }]
    hiddenCases: [{ n: 6, start: 3, target: 2 }, { n: 11 }]
  - exercise: hanoi-classic
    points: 10
    prompts: ungraded
    header: "{count} moves"
    recursion: optional
    cases: [{ n: 1 }, { n: 2 }, { n: 3 }, { n: 8 }]
