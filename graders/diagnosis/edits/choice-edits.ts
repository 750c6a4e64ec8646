import { inserted } from "../../syntax/changes.ts";
import {
  assignedBy,
  isAssignment,
  isBlock,
  isBranch,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isReturn,
  namesIn,
  operatorOf,
  targetOf,
} from "../../syntax/constructs.ts";
import { closest, contains, parts } from "../../syntax/tree.ts";
import { type TracedContext, truthValues } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { hole, holeFor, joined, put, whole } from "./general/code.ts";

/** `return f(rest)` under an `if` in a loop, which stakes everything on the first choice that fits. */
function* firstChoices(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const calls = scope.nodes.filter((node) => isCall(node) && outline.callee(node));
  const [failure] = parts(scope.nodes.findLast(isReturn));
  const [yes, no] = truthValues(context);
  for (const exit of scope.nodes.filter(isReturn)) {
    const [[value], loop] = [parts(exit), closest(exit, isLoop)];
    const isUnderTest = loop && contains(loop, closest(exit, isBranch) ?? scope.node);
    if (!value || !failure || !isUnderTest || contains(loop, failure)) continue;
    if (!calls.some((call) => contains(value, call))) continue;
    const isYesOrNo = resultSort === "boolean";
    if (!isYesOrNo && !/^(-1|0|null|nullptr|none)$/i.test(failure.text)) continue;
    const [test, answer] = !isYesOrNo
      ? [`(${value.text}) != ${failure.text}`, value.text]
      : failure.text === yes
        ? [`${outline.syntax.not}(${value.text})`, no]
        : [value.text, yes];
    const text = outline.syntax.ifThen(test, `return ${answer}`).replace("\n    ", " ");
    const isBare = !isBlock(exit.parent);
    yield {
      ...rewrite(exit, "word", isBare ? `{ ${text} }` : text),
      cause: { topic: "firstChoiceOnly" },
      ...(isYesOrNo && { likely: true }),
    };
  }
}

/** `found = f(rest)`, where the variable already holds what earlier choices gave. */
function* overwrittenResults(context: TracedContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  const { or = "||", and = "&&" } = outline.syntax.logic ?? {};
  const calls = outline.recursiveCalls(scope);
  const stores = scope.nodes.filter(isAssignment);
  for (const store of stores.filter(({ parent }) => isExpressionStatement(parent))) {
    const [target, value, sign] = [targetOf(store), assignedBy(store), operatorOf(store)];
    if (!target || !value || !isName(target) || sign?.text !== "=") continue;
    const name = target.text;
    const earlier = stores.filter((each) => each.end <= store.start && targetOf(each)?.text === name);
    const loop = closest(store, isLoop);
    const holdsResult = loop
      ? earlier.some((each) => !contains(loop, each))
      : earlier.length > 1 || earlier.some((each) => calls.some((call) => contains(each, call)));
    if (!holdsResult || namesIn(value).length === 0 || namesIn(value).includes(name)) continue;
    const extraCost = calls.some((call) => contains(value, call)) ? -0.8 : 0.6;
    const cause = { topic: "overwrittenResult", name } as const;
    const forms: Record<string, Edit[]> = {
      boolean: [or, and].map((link) =>
        put(value, "word", joined(whole(name), link, holeFor(value)), extraCost),
      ),
      number: [
        { operator: "word", node: value, changes: [inserted(sign.start, "+")], extraCost },
        ...(["max", "min"] as const).map((each) =>
          put(value, "word", whole(outline.syntax.math(each, name, hole)), extraCost),
        ),
      ],
    };
    for (const edit of forms[sortOf(name) ?? ""] ?? []) yield { ...edit, cause };
  }
}

/** The edits for a function that has several choices, and lets one of them speak for all. */
export function choiceEdits(context: TracedContext): Edit[] {
  return context.labels.length > 0 ? [] : [...firstChoices(context), ...overwrittenResults(context)];
}
