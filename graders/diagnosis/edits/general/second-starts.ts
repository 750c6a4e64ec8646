import { changedText, replaced } from "../../../syntax/changes.ts";
import { argumentsOf, isCall, isReturn, isText } from "../../../syntax/constructs.ts";
import { parts } from "../../../syntax/tree.ts";
import { truthValues } from "../context.ts";
import type { Edit } from "../edit.ts";
import { hole, holeFor, joined, put, whole } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isLiteral } from "./slots.ts";

/** A wrapper that starts the work in one way, where the answer is the better or the sum of two. */
export function* secondStarts({ context }: Ingredients): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const { or = "||" } = outline.syntax.logic ?? {};
  const starts = outline.recursiveCalls(scope).length > 0 ? [] : scope.nodes.filter(isReturn).flatMap(parts);
  for (const call of starts.filter((each) => isCall(each) && outline.callee(each))) {
    const helperLiterals = outline.callee(call)?.nodes.filter(isText) ?? [];
    for (const given of argumentsOf(call).filter(isLiteral)) {
      const pair = [["0", "1"], truthValues(context), helperLiterals.map(({ text }) => text)].find((each) =>
        each.includes(given.text),
      );
      const other = pair?.find((each) => each !== given.text);
      if (!other) continue;
      const [it, second] = [holeFor(call), whole(changedText(call, [replaced(given, other)]))];
      const forms = {
        boolean: [joined(it, or, second)],
        number: [
          joined(it, "+", second),
          ...(["max", "min"] as const).map((name) => whole(outline.syntax.math(name, hole, second.text))),
        ],
      }[String(resultSort)];
      for (const code of forms ?? [])
        yield { ...put(call, "extend", code, 0), cause: { topic: "oneStartOnly" } };
    }
  }
}
