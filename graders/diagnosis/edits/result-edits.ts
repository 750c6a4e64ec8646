import { beside, changedText, ended, inserted, replaced, textBefore } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isBlock,
  isCall,
  isExpressionStatement,
  isNumber,
  isReturn,
  isSubscript,
  namesIn,
  targetOf,
} from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { localsAt, sequenceOf, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

/** How many items are cut from the front, as in `xs[mid + 1:]` or `xs.slice(1)`. */
function itemsCut(argument: SyntaxNode): string | undefined {
  const [start, end] = argumentsOf(argument);
  if (isCall(argument))
    return /^(slice|substr|substring)$/.test(calleeOf(argument)) && !end ? start?.text : undefined;
  return /^\w+\[([^:]+):\]$/.exec(argument.text)?.[1];
}

/** A position that is found in the rest of a list must be moved on, unless it is the -1 for "not found". */
function* unshiftedPositions({ outline, scope, resultSort }: TracedContext): Generator<Edit> {
  const exits = scope.nodes.filter(isReturn);
  if (!exits.some((exit) => parts(exit)[0]?.text === "-1")) {
    for (const call of resultSort === "number"
      ? outline.recursiveCalls(scope).filter(({ parent }) => isReturn(parent))
      : [])
      for (const cut of argumentsOf(call)
        .flatMap((each) => itemsCut(each) ?? [])
        .filter((each) => !/^\d+$/.test(each)))
        yield { ...rewrite(call, "word", `${cut} + ${call.text}`), cause: { topic: "unshiftedPosition" } };
    return;
  }
  for (const call of outline.recursiveCalls(scope)) {
    const exit = exits.find((each) => contains(each, call) && isBlock(each.parent));
    const [[value], [cut]] = [parts(exit), argumentsOf(call).flatMap((each) => itemsCut(each) ?? [])];
    const kept = exits.flatMap(parts).findLast((each) => each.text === targetOf(call.parent ?? call)?.text);
    if (kept && cut)
      yield { ...rewrite(kept, "word", `${cut} + ${kept.text}`), cause: { topic: "unshiftedPosition" } };
    const isShifted = signOf(value) === "+";
    if (!exit || !value || !(isShifted || (value === call && cut))) continue;
    const { declare, ifThen } = outline.syntax;
    const checked = `${declare("inner", call.text, "int")}\n${ifThen("inner == -1", "return -1")}`;
    const lead = beside(outline, exit, "before", checked)[0]?.text;
    const answer = isShifted ? value.text.replace(call.text, "inner") : `${cut} + inner`;
    yield {
      operator: "word",
      node: exit,
      changes: [replaced(exit, lead + ended(outline, `return ${answer}`))],
      cause: { topic: isShifted ? "shiftedMarker" : "unshiftedPosition" },
    };
  }
}

/** A function that works in place, and is given a slice. That is a copy. */
function* changedCopies({ outline, scope }: TracedContext): Generator<Edit> {
  for (const call of outline.recursiveCalls(scope).filter(({ parent }) => isExpressionStatement(parent)))
    for (const given of argumentsOf(call)) {
      const made = scope.variables.find(({ name }) => name === given.text)?.node.parent;
      const slice = (made && assignedBy(made)) ?? given;
      if (!isSubscript(slice) || parts(slice)[1]?.type !== "slice") continue;
      const text = `part = ${given.text}\n${changedText(call, [replaced(given, "part")])}\n${slice.text} = part`;
      yield {
        operator: "word",
        node: call,
        changes: [replaced(call, text.replaceAll("\n", `\n${textBefore(outline, call)}`))],
        cause: { topic: "changesSlice", code: slice.text },
      };
    }
}

/** `sort(left)` and `sort(right)`, whose results were each meant to replace the part or the total that they were given. */
function* droppedParts(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort, sortOf } = context;
  const returned = scope.nodes.filter(isReturn).map((exit) => parts(exit)[0]?.text);
  const totals = scope.parameters.filter(({ name }) => returned.includes(name) && sortOf(name) === "number");
  const dropped = outline.recursiveCalls(scope).flatMap((call) => {
    const given = argumentsOf(call).map(({ text }) => text);
    const part = [...localsAt(call, context), ...totals].find(
      ({ name }) => given.includes(name) && sortOf(name) === resultSort,
    );
    return part && isExpressionStatement(call.parent) ? { call, name: part.name } : [];
  });
  const [first, second] = dropped;
  if (first && second && resultSort !== undefined)
    yield {
      operator: "statement",
      node: first.call,
      changes: dropped.map(({ call, name }) => inserted(call.start, `${name} = `)),
      cause: { topic: "droppedResult" },
      likely: true,
    };
}

/** A made-up number for the empty list, where the best of its items is sought and so one item is the least. */
function* madeUpAnswers(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.recursiveCalls(scope);
  const addsUp = calls.some(({ parent }) => /^[+*]$/.test(signOf(parent)));
  for (const guard of calls.length > 0 && !addsUp ? outline.stops(scope).slice(0, 1) : []) {
    const [test, [value]] = [conditionOf(guard), parts(within(field(guard, "consequence")).find(isReturn))];
    const tested = namesIn(test).filter((name) => scope.parameters.some((each) => each.name === name));
    const list = tested.length === 1 ? sequenceOf(tested[0] ?? "", context) : null;
    if (test && value && isNumber(value) && list?.length && context.sortOf(tested[0] ?? "") !== "string")
      yield {
        operator: "condition",
        node: test,
        changes: [replaced(test, `${list.length} == 1`), replaced(value, list.first)],
        cause: { topic: "madeUpAnswer", value: value.text },
        extraCost: -0.6,
      };
  }
}

/** The edits for the result of an inner call that is not what its caller takes it for. */
export function resultEdits(context: TracedContext): Edit[] {
  if (context.labels.length > 0) return [];
  return [
    ...unshiftedPositions(context),
    ...droppedParts(context),
    ...changedCopies(context),
    ...madeUpAnswers(context),
  ];
}
