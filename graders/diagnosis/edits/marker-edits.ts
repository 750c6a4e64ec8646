import {
  argumentsOf,
  calleeOf,
  isAssignment,
  isCall,
  isReturn,
  isSum,
  namesIn,
} from "../../syntax/constructs.ts";
import { tightness } from "../../syntax/operators.ts";
import { contains, parts, type SyntaxNode } from "../../syntax/tree.ts";
import { holdsResult, type TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { bracketed, chosen, codeOf, put } from "./general/code.ts";

/* A number that stands for "no answer", and is taken for an answer. */

/** A wrapper hands on the huge number with which its helper marks a dead end. */
function* unconvertedMarkers({ outline, scope, resultSort }: TracedContext): Generator<Edit> {
  const usesHuge = /inf|MAX|\d{4}|1e\d/i.test(outline.source);
  const isWrapper = outline.recursiveCalls(scope).length === 0 && outline.reach(scope).size > 0;
  const [value] = parts(scope.nodes.findLast(isReturn));
  if (!usesHuge || !isWrapper || !value || resultSort !== "number" || scope.body.text.includes("-1")) return;
  const test = `${bracketed(codeOf(value), tightness.sum)} >= 999`;
  yield {
    ...put(value, "word", chosen(outline.syntax, test, "-1", value.text), 0),
    cause: { topic: "unconvertedMarker" },
  };
}

/** `below + 1`, where `below` may be the -1 for "not found". */
function* shiftedMarkers({ outline, scope }: TracedContext): Generator<Edit> {
  const values = scope.nodes.filter(isReturn).flatMap(parts);
  if (!values.some(({ text }) => text === "-1")) return;
  const calls = outline.recursiveCalls(scope);
  const results = calls.flatMap(({ parent }) => (parent && isAssignment(parent) && namesIn(parent)[0]) || []);
  for (const value of values.filter(isSum))
    for (const { text } of parts(value).filter((side) => results.includes(side.text)))
      yield {
        ...put(value, "word", chosen(outline.syntax, `${text} == -1`, "-1", value.text), 0),
        cause: { topic: "shiftedMarker" },
      };
}

/** The lesser of the two sides of a node, where a side that is not there gives 0 and so always wins. */
function* emptySides(context: TracedContext): Generator<Edit> {
  const { outline, scope, givenLink } = context;
  const isResult = (given: SyntaxNode): boolean =>
    holdsResult(given.text, context) || outline.recursiveCalls(scope).some((call) => contains(given, call));
  for (const node of scope.nodes.filter((each) => isCall(each) && /^f?min$/.test(calleeOf(each)))) {
    const [a, b, third] = argumentsOf(node);
    if (givenLink !== "left" || !a || !b || third || ![a, b].every(isResult)) continue;
    const { syntax } = outline;
    yield {
      ...put(
        node,
        "word",
        chosen(syntax, `${node.text} == 0`, syntax.math("max", a.text, b.text), node.text),
        0.5,
      ),
      cause: { topic: "emptySideWins" },
    };
  }
}

export function markerEdits(context: TracedContext): Edit[] {
  return [...unconvertedMarkers(context), ...shiftedMarkers(context), ...emptySides(context)];
}
