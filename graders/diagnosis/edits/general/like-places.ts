import { groupBy } from "../../../model/group-by.ts";
import { changedLines, changedText } from "../../../syntax/changes.ts";
import { calleeOf, isCall, isNumber, isSubscript, statementOf } from "../../../syntax/constructs.ts";
import { isLogical } from "../../../syntax/operators.ts";
import type { Outline } from "../../../syntax/outline.ts";
import { contains, perNode, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import { ownCost } from "../operator-costs.ts";
import { hole } from "./code.ts";

const mostCost = 5;
const costOfRepeating = 1;
const mostPlaces = 4;
const mostEdits = 400;
/** For code that looks wrong in each of its places. */
const costOfLikely = 2;

/** The same for two nodes that play the same part: in two calls, two halves of a test, two indexes or two statements. */
function partPlayedBy(node: SyntaxNode, outline: Outline): string {
  const statement = statementOf(node);
  let path = `${outline.scopeOf(node).node.start}`;
  for (let each = node; each.parent && each !== statement; each = each.parent) {
    if (isLogical(each.parent) && each.named) return `${path} test`;
    if (isSubscript(each) && each !== node) return `index in ${statement.start}`;
    if (isCall(each) && outline.callee(each)) return `${path} ${calleeOf(each)}`;
    path += ` ${each.parent.children.indexOf(each)} ${each.parent.type}`;
  }
  return `${path} ${statement.type}`;
}

/** What an edit does to its node, with the node's own words left out. Null if it changes something else too. */
function patternOf({ node, changes }: Edit): string | null {
  if (!changes.every(({ start, end }) => node.start <= start && end <= node.end)) return null;
  const after = changedText(node, changes);
  if (isNumber(node)) return `${node.text} ${after}`;
  // `<` and `>` are made stricter, or less strict, in the same way.
  if (/^[<>]=?$/.test(node.text) && after[0] === node.text[0]) return `bound ${after.length}`;
  const words: string[] = node.text.match(/\w+/g) ?? [];
  const inGeneral = (text: string): string =>
    text.replace(/\w+/g, (word) => (words.includes(word) ? `${hole}${words.indexOf(word)}` : word));
  if (changes.every(({ start, end }) => start === end))
    return changes
      .map(({ start, text }) => `${start === node.start} ${start === node.end} ${inGeneral(text)}`)
      .join();
  const kept = node.text.replace(/;$/, "");
  return words.length > 1 && after.includes(kept)
    ? inGeneral(after.replace(kept, hole))
    : `${inGeneral(node.text)} ${inGeneral(after)}`;
}

/** A student who makes a mistake in one of two like places as a rule makes it in both. Each of these edits mends them all. */
export function atLikePlaces(edits: Edit[], outline: Outline): Edit[] {
  const partOf = perNode((node) => partPlayedBy(node, outline));
  const keyed = edits.flatMap((edit) => {
    const pattern =
      !edit.other &&
      !edit.standIn &&
      !edit.opening &&
      (edit.likely || ownCost(edit) <= mostCost) &&
      patternOf(edit);
    if (!pattern) return [];
    const { node, cause } = edit;
    // A wrong number is wrong wherever it stands.
    const isConstant = isNumber(node) && Number(node.text) > 1;
    const part = isConstant ? `${outline.scopeOf(node).node.start} ${node.text}` : partOf(node);
    const statement = `in ${statementOf(node).start}`;
    return [part, statement, ...(node.named ? [] : [`${statement} ${node.text}`])].map((place) => ({
      edit,
      key: `${place} ${cause?.topic} ${pattern}`,
    }));
  });
  const repeated = [...groupBy(keyed, ({ key }) => key).values()].flatMap((group): Edit[] => {
    const apart: Edit[] = [];
    for (const { edit } of group.sort((a, b) => a.edit.node.start - b.edit.node.start))
      if (!apart.some(({ node }) => contains(node, edit.node) || contains(edit.node, node))) apart.push(edit);
    const [first] = apart;
    if (!first || apart.length < 2 || apart.length > mostPlaces) return [];
    const { operator, node, cause, blamesNoLine, likely, extraCost = 0 } = first;
    const changes = apart.flatMap((each) => each.changes);
    return [
      {
        operator,
        node,
        cause,
        blamesNoLine,
        changes,
        alsoOn: [...new Set(apart.map((each) => each.node.line))].filter((line) => line !== node.line),
        extraCost: likely ? extraCost - ownCost(first) + costOfLikely : extraCost + costOfRepeating,
      },
    ];
  });
  const byResult = new Map(repeated.map((edit) => [changedLines(outline.source, edit.changes).key, edit]));
  return [...byResult.values()].sort((a, b) => ownCost(a) - ownCost(b)).slice(0, mostEdits);
}
