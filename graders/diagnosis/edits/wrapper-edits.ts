import { beside, ended } from "../../syntax/changes.ts";
import { isBlock, isCall, isReturn, isYield, namesIn } from "../../syntax/constructs.ts";
import { parts } from "../../syntax/tree.ts";
import { localsAt, type TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { givesNothing } from "./general/other-calls.ts";

const mostAnswers = 3;

/** `return helper(items)`, where the helper leaves the answer in a variable. */
export function* wrapperEdits(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  if (outline.syntax.typed || resultSort === undefined) return;
  for (const exit of scope.nodes.filter((node) => isReturn(node) && isBlock(node.parent))) {
    const [call] = parts(exit);
    const helper = call && isCall(call) ? outline.callee(call) : undefined;
    if (!call || !helper || helper === scope || !isBlock(helper.body)) continue;
    if (helper.nodes.some(isYield)) continue;
    const givesResult = !givesNothing(helper);
    const used = [...namesIn(call), ...namesIn(helper.body)];
    const answers = [...localsAt(exit, context), ...scope.parameters].filter(({ name }) =>
      used.includes(name),
    );
    for (const { name } of answers.slice(0, mostAnswers)) {
      // A list of one item is the usual box for a number that an inner function changes.
      const answer = context.sortOf(name) === "list" && resultSort === "number" ? `${name}[0]` : name;
      yield {
        operator: "word",
        node: exit,
        changes: [
          { start: exit.start, end: call.start, text: "" },
          ...beside(outline, exit, "after", ended(outline, `return ${answer}`)),
        ],
        ...(givesResult
          ? { extraCost: 1.5 }
          : { cause: { topic: "helperReturnsNothing", name: helper.name } }),
        ...(!givesResult && context.sortOf(name) === resultSort && { likely: true }),
      };
    }
  }
}
