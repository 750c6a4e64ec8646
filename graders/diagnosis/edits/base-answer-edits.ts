import { argumentsOf, isAssignment, isLoop, isName, isReturn, targetOf } from "../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

/* A base case can be seen to be wrong before any other mistake is fixed, though its fix alone changes nothing. */

function baseValues({ outline, scope }: TracedContext): SyntaxNode[] {
  const calls = outline.recursiveCalls(scope);
  return scope.nodes
    .filter(isReturn)
    .flatMap((each) => parts(each).slice(0, 1))
    .filter((value) => !calls.some((call) => contains(value, call)));
}

/** A parameter that gathers the answer from call to call, and that nothing else ever reads. */
function* droppedAccumulators(context: TracedContext): Generator<Edit> {
  const { outline, scope, sortOf, resultSort } = context;
  const calls = outline.selfCalls(scope);
  const [value, another] = baseValues(context);
  for (const [place, { name, node: declared }] of scope.parameters.entries()) {
    const passed = calls.flatMap((call) => argumentsOf(call)[place] ?? []);
    const updates = scope.nodes.filter(
      (node) =>
        (isAssignment(node) && targetOf(node)?.text === name) ||
        (node.type === "update_expression" && parts(node)[0]?.text === name),
    );
    const grows = updates.length > 0 || passed.some(({ text }) => text !== name && text !== `${name} - 1`);
    const uses = scope.nodes.filter((node) => isName(node) && node.text === name && node !== declared);
    const isOnlyGathered =
      uses.length > 0 && uses.every((use) => [...passed, ...updates].some((each) => contains(each, use)));
    if (value && !another && grows && isOnlyGathered && sortOf(name) === resultSort)
      yield { ...rewrite(value, "value", name), cause: { topic: "droppedAccumulator", name }, likely: true };
  }
}

/** A loop that extends each answer of the smaller problem needs the base case to give it one. */
function* emptySeeds(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.recursiveCalls(scope);
  const isExtended = scope.nodes.some(
    (node) => isLoop(node) && calls.some((call) => contains(field(node, "right"), call)),
  );
  const seeds = baseValues(context).filter(({ text }) => text.startsWith("["));
  const [seed] = seeds;
  if (!isExtended || !seed || seeds.some(({ text }) => text !== "[]")) return;
  for (const text of ["[[]]", '[""]']) yield { ...rewrite(seed, "value", text), likely: true };
}

export function* baseAnswerEdits(context: TracedContext): Generator<Edit> {
  yield* [...droppedAccumulators(context), ...emptySeeds(context)];
}
