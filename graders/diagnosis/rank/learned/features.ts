import { cached } from "../../../model/cached.ts";
import { changedLines } from "../../../syntax/changes.ts";
import { statementOf, testAround } from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { perNode, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../../edits/edit.ts";
import type { FailingCase, Suspicion } from "../../failing-case.ts";
import type { Coverage } from "../../trace/coverage.ts";
import { lineBreak, tokensOf, Words } from "./words.ts";

/* A feature says one thing about an edit, in terms that hold for any program. Its name is its key in `weights.json`. */

/** The features come in groups. Many edits share a group, as one and the same list, so its weights are added up once. */
export type Features = string[][];

/** The lines that an edit changes, before or after it. */
interface Code {
  tokens: string[];
  words: string[];
}

/** The words that an edit takes away and adds, between the few that stay on either side. */
interface Rewording {
  before: string[];
  gone: string[];
  added: string[];
  after: string[];
}

const longestSpelt = 7;
const longestRun = 3;

function roughly(count: number): number {
  return count < 4 ? count : count < 7 ? 4 : count < 12 ? 7 : 12;
}

/** How many tokens are the same at the start, and how many at the end. */
function sharedEnds({ tokens: old }: Code, { tokens: now }: Code): [start: number, end: number] {
  const shorter = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start++;
  while (start + end < shorter && old[old.length - 1 - end] === now[now.length - 1 - end]) end++;
  return [start, end];
}

/** Each run of up to three words that the edit adds or takes away. */
function runsOfWords({ before, gone, added, after }: Rewording): string[] {
  const counts = new Map<string, number>();
  for (const [middle, step] of [
    [gone, -1],
    [added, 1],
  ] as const) {
    const words = [...before, ...middle, ...after];
    for (const last of words.keys())
      for (let first = last, run = ""; first >= 0 && first > last - longestRun; first--) {
        run = ` ${words[first]}${run}`;
        counts.set(run, (counts.get(run) ?? 0) + step);
      }
  }
  return [...counts]
    .filter(([, change]) => change !== 0)
    .map(([run, change]) => (change > 0 ? "adds" : "drops") + run);
}

function ofRewording(rewording: Rewording): string[] {
  const { before, gone, added } = rewording;
  const [from, to] = [gone, added].map((list) =>
    list.length > longestSpelt ? `${list[0]} …` : list.join(" "),
  );
  return [
    `size ${roughly(gone.length)} → ${roughly(added.length)}`,
    `${from} → ${to}`,
    `${before.at(-1) ?? lineBreak} | ${from} → ${to}`,
    `old ${from}`,
    `new ${to}`,
  ].concat(runsOfWords(rewording));
}

/** A fix tends to use a variable that was idle, and seldom leaves one idle. */
function usesOfNames(gone: string[], added: string[], { uses }: Words): string[] {
  const changes = new Map<string, number>();
  for (const name of gone) if (uses.has(name)) changes.set(name, (changes.get(name) ?? 0) - 1);
  for (const name of added) if (uses.has(name)) changes.set(name, (changes.get(name) ?? 0) + 1);
  const features: string[] = [];
  for (const [name, change] of changes) {
    const had = uses.get(name) ?? 0;
    if (change !== 0) features.push(`uses ${Math.min(had, 4)} → ${Math.min(had + change, 5)}`);
  }
  return features;
}

/** Where a node stands in its function, and what the failing run says of that place. */
function placeOf(
  node: SyntaxNode,
  { outline, run }: FailingCase,
  { leads }: Suspicion,
  coverage: Coverage,
): string[] {
  const scope = outline.scopeOf(node);
  const [calls, statement, { outcome }] = [outline.recursiveCalls(scope), statementOf(node), run.report];
  const part = calls.some((call) => statementOf(call) === statement)
    ? "call"
    : calls.some(({ end }) => end <= node.start)
      ? "after call"
      : calls.length > 0
        ? "before call"
        : outline.reach(scope).size > 0
          ? "wrapper"
          : "helper";
  const crash = outcome.kind === "crashed" ? outcome.error.line : null;
  return [
    `${testAround(node) ? "condition" : "statement"} in ${part}`,
    `lead ${Math.min(leads.indexOf(node.line), 2)}`,
    coverage.didNotRun(node) ? "not run" : coverage.runsOnlyWhenFailing(node) ? "only failing" : "run",
    ...(crash === null ? [] : [`crash ${["below", "here", "above"][Math.sign(node.line - crash) + 1]}`]),
  ];
}

function ofSort(
  sort: string,
  firstWord: string | undefined,
  [place, ...evidence]: string[],
  symptoms: string[],
): string[] {
  return [
    `edit ${sort}`,
    `edit ${sort} on ${firstWord}`,
    `edit ${sort} at ${place}`,
    ...symptoms.flatMap((symptom) => [`edit ${sort} for ${symptom}`, `${place} for ${symptom}`]),
    ...evidence.flatMap((fact) => [`${fact} at ${place}`, `${fact} for ${symptoms[1]}`]),
  ];
}

/** Gives the features of any edit of the failing program. */
export function featuresOf(
  failure: FailingCase,
  suspicion: Suspicion,
  coverage: Coverage,
): (edit: Edit) => Features {
  const { outline, run } = failure;
  const symptoms = [run.result.verdict, suspicion.cause?.topic ?? "none"];
  const [wordsByScope, unedited, groups] = [
    new Map<Scope, Words>(),
    new Map<string, Code>(),
    new Map<string, string[]>(),
  ];
  const places = perNode((node) => placeOf(node, failure, suspicion, coverage));
  return ({ node, operator, changes, cause }) => {
    const scope = outline.scopeOf(node);
    const words = cached(wordsByScope, scope, () => new Words(outline, scope));
    const codeOf = (text: string): Code => {
      const tokens = tokensOf(`\n${text}\n`);
      return { tokens, words: words.of(tokens) };
    };
    const lines = changedLines(outline.source, changes);
    const [old, now] = [
      cached(unedited, scope.name + lines.before, () => codeOf(lines.before)),
      codeOf(lines.after),
    ];
    const [start, end] = sharedEnds(old, now);
    const middle = (list: string[]): string[] => list.slice(start, list.length - end);
    const before = old.words.slice(Math.max(0, start - longestRun + 1), start);
    const after = old.words.slice(old.words.length - end, old.words.length - end + longestRun - 1);
    const [gone, added] = [middle(old.words), middle(now.words)];
    const sort = cause?.topic === "trap" ? cause.name : (cause?.topic ?? operator);
    return [
      cached(groups, `${node.start} ${node.end} ${sort}`, () =>
        ofSort(sort, old.words[1], places(node), symptoms),
      ),
      cached(groups, `${before}\n${gone}\n${added}\n${after}`, () =>
        ofRewording({ before, gone, added, after }),
      ),
      [
        `parts ${operator} ${Math.min(changes.length, 3)}`,
        ...usesOfNames(middle(old.tokens), middle(now.tokens), words),
      ],
    ];
  };
}
