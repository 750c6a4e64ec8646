import { argumentsOf, conditionOf, isBranch, isLoop, namesIn } from "../../syntax/constructs.ts";
import { isLogical } from "../../syntax/operators.ts";
import { closest, type SyntaxNode } from "../../syntax/tree.ts";
import { isChanged, usesOf } from "../../syntax/variables.ts";
import type { EditContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

/** The innermost piece of code that decides whether the call is made. */
function branchOf(call: SyntaxNode): SyntaxNode | undefined {
  return closest(call, ({ parent }) => isBranch(parent) || isLoop(parent) || isLogical(parent));
}

/**
 * Two calls that always run together differ only in the one number that the base cases look at. One counts it down,
 * and the other does not, so that one can never end.
 */
export function* stalledCalls({ outline, scope, labels }: EditContext): Generator<Edit> {
  const conditions = outline.stops(scope).flatMap((stop) => conditionOf(stop) ?? []);
  const [name, ...others] = new Set(conditions.flatMap(namesIn));
  const place = scope.parameters.findIndex((parameter) => parameter.name === name);
  const endsNearZero = conditions.every(({ text }) => /^\(?\w+ ?(===?|<=?|>) ?[012]\)?$/.test(text));
  // A puzzle's own rules say more.
  if (!name || others.length > 0 || place < 0 || !endsNearZero || labels.length > 0) return;
  if (usesOf(name, scope.body).some(isChanged)) return;
  const calls = outline.selfCalls(scope);
  const stepOf = (call: SyntaxNode): string => {
    const text = argumentsOf(call)[place]?.text.replaceAll(" ", "") ?? "";
    return text.startsWith(name) ? text.slice(name.length) : "?";
  };
  const restOf = (call: SyntaxNode): string =>
    argumentsOf(call)
      .toSpliced(place, 1)
      .map(({ text }) => text)
      .join();
  for (const call of calls.filter((each) => /^([+*]\d+)?$/.test(stepOf(each)) && stepOf(each) !== "*0")) {
    const model = calls.find(
      (other) =>
        /^-[1-9]$/.test(stepOf(other)) &&
        restOf(other) === restOf(call) &&
        branchOf(other) === branchOf(call),
    );
    const [own, due] = [call, model].map((each) => each && argumentsOf(each)[place]);
    if (!own || !due) continue;
    const topic = /^(\+0|\*1)?$/.test(stepOf(call)) ? "repeats" : "grows";
    yield {
      ...rewrite(own, "offset", due.text),
      cause: { topic, line: own.line, lastCalls: [] },
      likely: true,
      certain: true,
    };
  }
}
