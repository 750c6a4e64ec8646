import { inserted } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  conditionOf,
  isBranch,
  isCall,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  namesIn,
  receiverOf,
} from "../../syntax/constructs.ts";
import { isComparison, isLogical, isMember, signOf, unbracketed } from "../../syntax/operators.ts";
import { closest, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { sequenceOf, type TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";

/** What must hold for this look at a neighbouring item or node to find one. */
function guardFor(node: SyntaxNode, context: TracedContext): string | undefined {
  const [owner, position] = isCall(node) ? [receiverOf(node), argumentsOf(node).at(-1)] : parts(node);
  if (!owner || !position) return undefined;
  if (isMember(node) && isMember(owner) && /\b(next|left|right)$/.test(owner.text))
    return `${owner.text} ${context.outline.syntax.logic?.isNotNull ?? "!= null"}`;
  const isRange =
    isCall(node) && /^(substring|slice)$/.test(calleeOf(node)) && argumentsOf(node).length === 2;
  const isItem = isSubscript(node) || (isCall(node) && /^(charAt|at|get)$/.test(calleeOf(node)));
  if (!isName(owner) || !(isRange || isItem)) return undefined;
  const index = position.type === "subscript_argument_list" ? (parts(position)[0] ?? position) : position;
  const [from, step] = parts(index);
  if (isItem && signOf(index) === "-" && isName(from)) return `${from?.text} >= ${step?.text}`;
  const length = sequenceOf(owner.text, context)?.length;
  const looksAhead = signOf(index) === "+" || /^[1-9]$/.test(index.text);
  return length && looksAhead ? `${index.text} ${isRange ? "<=" : "<"} ${length}` : undefined;
}

/** Bounds that keep a row and a column from growing too large, and let them go below 0. */
function* missingLowerBounds(test: SyntaxNode, { outline, scope }: TracedContext): Generator<Edit> {
  const { or = "||", and = "&&" } = outline.syntax.logic ?? {};
  const bounds = within(test).filter(
    (node) =>
      isComparison(node) && isName(parts(node)[0]) && /^[<>]/.test(signOf(node)) && isLogical(node.parent),
  );
  const names = bounds.flatMap((node) => parts(node)[0]?.text ?? []);
  const open = names.filter(
    (name) => !new RegExp(`\\b${name} ?(<|>=?) ?(0|-1)|0 ?<=? ?${name}\\b`).test(scope.body.text),
  );
  const [first] = bounds;
  if (!first || open.length !== 2 || !scope.body.text.includes("][")) return;
  const clauses = open.map((name) =>
    signOf(first).startsWith("<") ? `${name} >= 0 ${and} ` : `${name} < 0 ${or} `,
  );
  yield {
    operator: "condition",
    node: first,
    changes: [inserted(first.start, clauses.join(""))],
    cause: { topic: "noLowerBound", names: open },
    extraCost: -1.5,
  };
}

/** A condition that looks at the next item or node, or the one before, without asking whether there is one. */
export function* boundsEdits(context: TracedContext): Generator<Edit> {
  const { outline, scope, labels, crashLine } = context;
  if (labels.length > 0) return;
  for (const holder of scope.nodes.filter((node) => isBranch(node) || isLoop(node))) {
    const test = conditionOf(holder);
    if (test) yield* missingLowerBounds(test, context);
    const taken = field(holder, "consequence");
    // Where the branch only ends the call, the base case above it is as likely to be at fault.
    const onlyStops =
      within(taken).some(isReturn) && !within(taken).some((each) => isCall(each) && outline.callee(each));
    for (const node of within(test)) {
      const guard = guardFor(node, context);
      const part = closest(node, (each) => each === test || isLogical(each.parent));
      if (!guard || !part || test?.text.includes(guard) || isLogical(unbracketed(part))) continue;
      // A loop's own bound is the better place to keep its counter in range.
      const isCounted = namesIn(node)
        .slice(1)
        .includes(namesIn(closest(holder.parent, isLoop))[0] ?? "");
      yield {
        operator: "condition",
        node: part,
        changes: [inserted(part.start, `${guard} ${outline.syntax.logic?.and ?? "&&"} `)],
        cause: { topic: "uncheckedNeighbour", code: node.text },
        extraCost: isCounted ? 0.8 : node.line === crashLine && !onlyStops ? -1.2 : -0.2,
      };
    }
  }
}
