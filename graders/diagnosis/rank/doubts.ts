import { changedLines } from "../../syntax/changes.ts";
import { conditionOf, isBranch, isReturn, isTarget, namesIn } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { closest, type SyntaxNode } from "../../syntax/tree.ts";
import { usesOf } from "../../syntax/variables.ts";
import { answerTableOf } from "../detect/support/memo.ts";
import type { Edit } from "../edits/edit.ts";
import type { Topic } from "../wording/catalogue.ts";
import { tokensOf } from "./learned/words.ts";

/* Some edits can make up for a mistake on another line. That counts against them if another edit passes too. */

export const doubts = {
  offset: 0.5,
  addedCode: 0.7,
  question: 2,
  idleVariable: 2.5,
  order: 2,
  lookUp: 2,
  original: 1.5,
  lostBaseCase: 1.5,
};
/** These causes say only that something is missing. Any other cause has evidence of its own. */
const vagueTopics: (Topic | undefined)[] = [
  undefined,
  "addsNothing",
  "lacksBranch",
  "missingException",
  "unguardedStep",
  "uncheckedNeighbour",
];
/** A sign and a number, as in `- 1`. */
const tokensOfOffset = 2;

function bareTokens(code: string): string[] {
  return tokensOf(code).filter((token) => !/^[()\n]$/.test(token));
}

/** How many tokens the edit adds. 0 if it changes any of those that are there. */
function tokensAdded({ changes }: Edit, source: string): number {
  const { before, after } = changedLines(source, changes);
  const [old, now] = [bareTokens(before), bareTokens(after)];
  const kept = now.reduce((count, token) => count + Number(token === old[count]), 0);
  return kept < old.length ? 0 : now.length - old.length;
}

/** A question in place of a plain yes or no can stand in for a condition above it. */
function asksQuestion({ node, changes }: Edit): boolean {
  return (
    isReturn(node.parent) &&
    /^(true|false)$/i.test(node.text) &&
    changes.some(({ text }) => bareTokens(text).length > 1)
  );
}

/** If nothing reads a variable any more, the line that sets it was the wrong one. */
function leavesIdle({ node, changes }: Edit, outline: Outline): boolean {
  const { variables, parameters, body } = outline.scopeOf(node);
  const written = changes.flatMap(({ text }) => tokensOf(text));
  const isGone = (use: SyntaxNode): boolean =>
    changes.some(({ start, end }) => start <= use.start && use.end <= end);
  return variables.slice(parameters.length).some(({ name, node: first }) => {
    const uses = usesOf(name, body).filter((use) => use !== first && !isTarget(use));
    return uses.length > 0 && uses.every(isGone) && !isGone(first) && !written.includes(name);
  });
}

/** A change to the line that reads a memo can make up for a wrong value that another line stores there. */
function changesLookUp({ node, cause }: Edit, outline: Outline): boolean {
  const scope = outline.scopeOf(node);
  const [call] = outline.recursiveCalls(scope);
  if (cause || node.end > (call?.start ?? 0)) return false;
  const memo = answerTableOf(scope);
  return memo !== undefined && namesIn(conditionOf(closest(node, isBranch) ?? node)).includes(memo);
}

/** Of two calls that are the same, the second is as a rule a copy that was not finished. */
function changesOriginal({ node, changes }: Edit, outline: Outline): boolean {
  const calls = outline.recursiveCalls(outline.scopeOf(node));
  const own = calls.find((call) => changes.every(({ start, end }) => call.start <= start && end <= call.end));
  const isCopy = (call: SyntaxNode): boolean => call.start > (own?.end ?? 0) && call.text === own?.text;
  return own !== undefined && !own.text.includes("right") && calls.some(isCopy);
}

/** In the units of an edit's cost. */
export function doubtAbout(edit: Edit, outline: Outline): number {
  const { likely, cause } = edit;
  if (likely) return 0;
  if (leavesIdle(edit, outline)) return doubts.idleVariable;
  if (changesLookUp(edit, outline)) return doubts.lookUp;
  if (changesOriginal(edit, outline)) return doubts.original;
  if (cause?.topic === "needlessStop") return doubts.lostBaseCase;
  if (asksQuestion(edit)) return doubts.question;
  if (cause?.topic === "wrongOrder") return doubts.order;
  const added = vagueTopics.includes(cause?.topic) ? tokensAdded(edit, outline.source) : 0;
  return added === 0 ? 0 : added > tokensOfOffset ? doubts.addedCode : doubts.offset;
}
