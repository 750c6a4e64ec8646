import { beside, changedText, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  callsMinOrMax,
  isBinary,
  isExpressionStatement,
  isReturn,
  isSubscript,
  isSum,
  isTarget,
  namesIn,
  operatorOf,
  statementOf,
} from "../../syntax/constructs.ts";
import { operandsOf, signOf } from "../../syntax/operators.ts";
import { contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { memoOf } from "../detect/support/memo.ts";
import { holdsResult, localsAt, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { crossedCalls } from "./general/analogies.ts";

/** Whether every variable of the function that the code names exists at that place. */
function canStandAt(code: SyntaxNode, place: SyntaxNode, context: TracedContext): boolean {
  const { scope } = context;
  const known = [
    ...scope.parameters,
    ...localsAt(place, context).filter(({ node }) => node.end < place.start),
  ];
  return namesIn(code).every(
    (name) => known.some((each) => each.name === name) || !scope.variables.some((each) => each.name === name),
  );
}

/** A `return` that ends the recursion where it should go on, or goes on in the way of the wrong branch. */
function* otherReturns(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.selfCalls(scope);
  const values = scope.nodes.filter(isReturn).flatMap((each) => parts(each).slice(0, 1));
  const recursing = values.filter((value) => calls.some((call) => contains(value, call)));
  for (const value of context.resultSort === undefined ? [] : values) {
    const isBase = !recursing.includes(value);
    const sources = [...calls, ...recursing].filter(
      (each) => !contains(value, each) && canStandAt(each, statementOf(value), context),
    );
    const twins = sources
      .filter((each) => calls.includes(each) && value === values.at(-1))
      .flatMap((call) => twinsOf(call, context).slice(0, 4));
    for (const text of new Set([...sources.map((each) => each.text), ...twins]))
      yield {
        ...rewrite(value, "combine", text),
        ...(isBase && !outline.recursesBefore(value) && { cause: { topic: "givesUp" } }),
      };
  }
}

/** The same call for the other side of the problem, or for the next step. */
function twinsOf(call: SyntaxNode, context: TracedContext): string[] {
  const { outline, scope } = context;
  const names = scope.parameters.map(({ name }) => name);
  const given = argumentsOf(call);
  const withArguments = (changed: Record<number, string>): string =>
    changedText(
      call,
      given.flatMap((each, index) => (index in changed ? replaced(each, changed[index] ?? "") : [])),
    );
  const twins = given.flatMap((argument, index) => {
    const own = names[index] ?? "";
    if (own === "" || argument.text === own) return [];
    const untouched = names.filter(
      (name, at) => given[at]?.text === name && context.sortOf(name) === context.sortOf(own),
    );
    const step = /^(\w+ ?- ?)(\d+)$/.exec(argument.text);
    return [
      ...untouched.map((name) =>
        withArguments({
          [index]: own,
          [names.indexOf(name)]: argument.text.replace(new RegExp(`\\b${own}\\b`, "g"), name),
        }),
      ),
      ...(given.length > 1 ? [withArguments({ [index]: own })] : []),
      ...(signOf(argument) === "-" && !step
        ? [withArguments({ [index]: argument.text.replace("-", "+") })]
        : []),
      ...(signOf(argument) === "+" && index > 0
        ? [withArguments({ [index]: argument.text.replace("+", "-") })]
        : []),
      ...(step ? [withArguments({ [index]: `${step[1]}${Number(step[2]) + 1}` })] : []),
    ];
  });
  // The choice that takes nothing, and only moves on.
  const takes = (argument: SyntaxNode): boolean => within(argument).some(isSubscript) && isBinary(argument);
  const skipping = withArguments(
    Object.fromEntries(given.flatMap((each, index) => (takes(each) ? [[index, names[index] ?? ""]] : []))),
  );
  const mirrored = call.text.replace(/(?<=\.|->)(left|right)\b/g, (side) =>
    side === "left" ? "right" : "left",
  );
  const others = outline
    .recursiveCalls(scope)
    .filter((each) => outline.callee(each) === scope && canStandAt(each, statementOf(call), context));
  const endless = `(${names.join(",")})`;
  return [
    ...new Set([
      mirrored,
      skipping,
      ...crossedCalls(context).slice(0, 1),
      ...twins,
      ...others.map(({ text }) => text),
    ]),
  ].filter((text) => !statementOf(call).text.includes(text) && !text.replaceAll(" ", "").endsWith(endless));
}

/** A step that looks at one smaller problem too few. */
function* furtherCalls(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const { math, logic, lists } = outline.syntax;
  const { or = "||", and = "&&" } = logic ?? {};
  for (const call of outline.recursiveCalls(scope).filter((each) => outline.callee(each) === scope)) {
    const statement = statementOf(call);
    for (const twin of twinsOf(call, context).slice(0, 4)) {
      const cause = { topic: "lacksBranch" } as const;
      if (isExpressionStatement(call.parent)) {
        for (const side of ["after", "before"] as const)
          yield {
            operator: "combine",
            node: call,
            changes: beside(
              outline,
              statement,
              side,
              statement.text.replace(call.text, () => twin),
            ),
            cause,
            extraCost: 0.5,
          };
        continue;
      }
      const joined = (sign: string): string =>
        isBinary(call.parent) ? `(${call.text} ${sign} ${twin})` : `${call.text} ${sign} ${twin}`;
      const forms: Record<string, string[]> = {
        number: [
          joined("+"),
          math("max", call.text, twin),
          math("min", call.text, twin),
          ...(outline.syntax.typed && !outline.syntax.strictTypes ? [joined(or)] : []),
        ],
        boolean: [joined(or), joined(and)],
        list: lists ? [lists.joined(call.text, twin)] : [],
      };
      for (const text of forms[resultSort ?? ""] ?? []) yield { ...rewrite(call, "combine", text), cause };
    }
  }
}

/** Two results that are added where one must be chosen, and the other way round. */
function* otherJoins(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const calls = outline.recursiveCalls(scope);
  const isResult = (node: SyntaxNode | undefined): node is SyntaxNode =>
    node !== undefined && (calls.includes(node) || holdsResult(node.text, context));
  for (const node of resultSort === "number" ? scope.nodes : []) {
    const all = isSum(node) && !isSum(node.parent) ? operandsOf(node) : [];
    const [results, others] = [all.filter(isResult), all.filter((each): boolean => !isResult(each))];
    for (const name of results.length > 2 ? (["max", "min"] as const) : []) {
      const best = results.map(({ text }) => text).reduce((a, b) => outline.syntax.math(name, a, b));
      yield rewrite(node, "word", [...others.map(({ text }) => text), best].join(" + "));
    }
    const isChoice = callsMinOrMax(node);
    const [left, right] = isChoice
      ? argumentsOf(node)
      : isBinary(node) && operatorOf(node)?.text === "+"
        ? parts(node)
        : [];
    // In `1 + a + b` the two results are no pair in the syntax tree.
    const [first, second] = isBinary(left) && !isChoice ? [parts(left)[1], right] : [left, right];
    if (!isResult(first) || !isResult(second)) continue;
    const range = isChoice ? node : { ...node, start: first.start };
    const texts = isChoice
      ? [`(${first.text} + ${second.text})`]
      : (["max", "min"] as const).map((name) => outline.syntax.math(name, first.text, second.text));
    for (const text of texts) yield { operator: "word", node, changes: [replaced(range, text)] };
  }
}

/** `memo[n - 1]`, which nothing may have filled in yet, for the call that would work it out. */
function* entriesForCalls({ outline, scope }: TracedContext): Generator<Edit> {
  const memo = memoOf(scope);
  const entries = scope.nodes.filter(
    (node) => isSubscript(node) && parts(node)[0]?.text === memo && /-/.test(node.text) && !isTarget(node),
  );
  const [first] = entries;
  if (first && scope.parameters.length === 1 && outline.recursiveCalls(scope).length === 0)
    yield {
      operator: "word",
      node: first,
      changes: entries.map((node) =>
        replaced(node, `${scope.name}(${node.text.replace(/^\w+\[|\]$/g, "")})`),
      ),
      cause: { topic: "unfilledEntry", code: first.text },
    };
}

/** The edits that add a recursive call, or join the results of two in another way. */
export function* callEdits(context: TracedContext): Generator<Edit> {
  // Where the rules fix each step, their own detectors say what is missing.
  if (context.labels.length > 0) return;
  for (const edits of [otherReturns, furtherCalls, otherJoins, entriesForCalls]) yield* edits(context);
}
