import { beside, removed } from "../../syntax/changes.ts";
import {
  assignedBy,
  conditionOf,
  isAssignment,
  isBinary,
  isBlock,
  isBranch,
  isExpressionStatement,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  namesIn,
  neighbourOf,
  operatorOf,
  statementOf,
} from "../../syntax/constructs.ts";
import { closest, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { sequenceOf, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

/** A loop that takes from two lists stops when one runs out. What the other still holds is then lost. */
function* leftovers(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const { lists } = outline.syntax;
  for (const loop of lists ? scope.nodes.filter(({ type }) => type === "while_statement") : []) {
    const rests = parts(conditionOf(loop)).flatMap((side) => {
      const names = namesIn(side).filter((name) => scope.variables.some((each) => each.name === name));
      const list = names.at(-1) ?? "";
      const sequence = outline.syntax.sequence?.(list, "list");
      return names.length > 1
        ? (sequence?.from?.(names[0] ?? "") ?? [])
        : list && sequenceOf(list, context)
          ? list
          : [];
    });
    const exit = scope.nodes.find((node) => isReturn(node) && node.start > loop.end);
    const [value] = parts(exit);
    for (const added of value && rests.length === 2 ? [rests, ...rests.map((rest) => [rest])] : [])
      if (value && lists)
        yield {
          ...rewrite(value, "value", added.reduce(lists.joined, value.text)),
          cause: { topic: "leftovers", loop: loop.line },
          extraCost: added.length === 1 ? 0 : 0.5,
        };
  }
}

/** A result that can mean "no answer", and is used without a look at that. */
function* uncheckedResults({ outline, scope }: TracedContext): Generator<Edit> {
  const marks = scope.nodes
    .filter(isReturn)
    .flatMap((each) => within(each).filter(({ named, text }) => named && text === "-1"));
  const calls = outline.recursiveCalls(scope);
  for (const { name, node } of marks.length > 0 ? scope.variables : []) {
    const isResult =
      node.parent &&
      isAssignment(node.parent) &&
      calls.some((call) => call === assignedBy(node.parent ?? node));
    const use = neighbourOf(statementOf(node), 1);
    if (!isResult || !use || !namesIn(use).includes(name)) continue;
    const test = isBranch(use) ? conditionOf(use) : undefined;
    const { and = "&&" } = outline.syntax.logic ?? {};
    const cause = { topic: "uncheckedResult", name } as const;
    const guard = (condition: string, statement: string): string =>
      outline.syntax.ifThen(condition, statement.replace(/;$/, ""));
    if (test) yield { ...rewrite(test, "word", `${name} != -1 ${and} ${test.text}`), cause };
    else if (isReturn(use))
      yield {
        operator: "word",
        node: use,
        changes: beside(outline, use, "before", guard(`${name} == -1`, "return -1")),
        cause,
      };
    else if (isExpressionStatement(use))
      yield { ...rewrite(use, "word", guard(`${name} != -1`, use.text).replace("\n    ", " ")), cause };
  }
}

/** A branch that should not be there, such as an `else` that ends a search in its first round. */
function* needlessBranches({ outline, scope }: TracedContext): Generator<Edit> {
  for (const branch of scope.nodes.filter(({ type }) => type === "if_statement")) {
    const [taken, otherwise] = [field(branch, "consequence"), field(branch, "alternative")];
    const exit = within(otherwise).find(isReturn);
    const loop = closest(branch, isLoop);
    // With nothing after the loop, the `return` belongs there.
    const moved = loop && exit && !neighbourOf(loop, 1) && loop.parent === scope.body ? [exit.text] : [];
    if (taken && otherwise && exit && loop && !within(otherwise).some(isBranch))
      yield {
        operator: "statement",
        node: exit,
        changes: [
          { start: taken.end, end: branch.end, text: "" },
          ...moved.flatMap((text) => beside(outline, loop, "after", text)),
        ],
        cause: { topic: "returnInLoop" },
        ...(within(taken).some(isReturn) && { likely: true }),
      };
    if (!otherwise && isBlock(branch.parent) && within(taken).some(isReturn))
      yield {
        operator: "statement",
        node: branch,
        changes: removed(outline, branch),
        cause: { topic: "needlessStop" },
        extraCost: -1,
      };
  }
}

/** Work on both ends of a list at once must stop in the middle. */
function* halvedBounds({ outline, scope }: TracedContext): Generator<Edit> {
  const positions = scope.nodes.filter(isSubscript).flatMap((node) => parts(node).slice(1));
  for (const test of scope.nodes
    .filter((node) => isBranch(node) || isLoop(node))
    .flatMap((node) => conditionOf(node) ?? [])) {
    const [counter, bound] = isBinary(test) ? parts(test) : [];
    const isSubtracted = (node: SyntaxNode): boolean =>
      node.text === counter?.text &&
      node.parent?.children[node.parent.children.indexOf(node) - 1]?.text === "-";
    if (!counter || !bound || !isName(counter) || !positions.flatMap(within).some(isSubtracted)) continue;
    const sign = operatorOf(test)?.text.startsWith("<") ? "<" : ">=";
    const [whole, { wholeDivision }] = [bound.text.replace(/ ?- ?1$/, ""), outline.syntax];
    const half =
      wholeDivision && "sign" in wholeDivision ? `${whole} ${wholeDivision.sign} 2` : `${whole} / 2`;
    yield { ...rewrite(test, "word", `${counter.text} ${sign} ${half}`), cause: { topic: "pastTheMiddle" } };
  }
}

/** The edits for work that ends too early or too late, or that ends with no answer and is used all the same. */
export function* endingEdits(context: TracedContext): Generator<Edit> {
  // Where the rules fix each step, their own detectors say what is missing.
  if (context.labels.length > 0) return;
  for (const edits of [leftovers, uncheckedResults, needlessBranches, halvedBounds]) yield* edits(context);
}
