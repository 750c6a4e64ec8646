/** `hanoi` with small cases only, so that a run takes no time. */
export function quickAssignment({ title = "Week 5", languages = "javascript" } = {}): string {
  return `version: 1
id: week-5
title: ${title}
languages: [${languages}]
exercises:
  - exercise: hanoi
    file: answer
    cases: [{ n: 1 }, { n: 2 }, { n: 3 }, { n: 4, hidden: true }]
`;
}
