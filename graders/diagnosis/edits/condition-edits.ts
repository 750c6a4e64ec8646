import type { Value } from "../../../harness/sandbox/signature.ts";
import { argumentSize } from "../../model/argument-size.ts";
import { beside } from "../../syntax/changes.ts";
import { argumentsOf, conditionOf, isBranch, isReturn, namesIn, stepsIn } from "../../syntax/constructs.ts";
import type { Scope } from "../../syntax/outline.ts";
import { contains, field, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { Call } from "../../tracing/call-tree.ts";
import { answerTableOf } from "../detect/support/memo.ts";
import type { TracedContext } from "./context.ts";
import { sequenceOf } from "./context.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { isNode, visibleVariables } from "./shapes.ts";
import { answersOf } from "./value-edits.ts";

/** A condition that could mark a base case, and whether it is true of a call's arguments. */
interface Condition {
  text: string;
  holds(valueIn: (name: string) => Value | undefined): boolean;
}

const mostConditions = 10;
const mostAnswers = 5;

function allConditions(context: TracedContext): Condition[] {
  const { outline, scope, sortOf } = context;
  const own = scope.parameters.map(({ name }) => name);
  // What every call passes on as it is cannot be what ends the recursion, although it can be its bound.
  const calls = outline.recursiveCalls(scope);
  const varies = (name: string, index: number): boolean =>
    calls.some((call) => argumentsOf(call)[index]?.text !== name);
  const varying = own.some(varies) ? own.filter(varies) : own;
  const numbers = varying.filter((name) => sortOf(name) === "number");
  const used = namesIn(scope.body);
  const outer = visibleVariables(context)
    .map(({ name }) => name)
    .filter((name) => !scope.variables.some((each) => each.name === name));
  const bounds = [
    ...own
      .filter((name) => sortOf(name) === "number")
      .sort((a, b) => Number(numbers.includes(b)) - Number(numbers.includes(a))),
    ...outer.filter((name) => sortOf(name) === "number" && (used.includes(name) || outer.length < 4)),
  ];
  /** What the trace does not show, such as a global, may be anything. */
  const when = (text: string, names: string[], test: (...sizes: number[]) => boolean): Condition => ({
    text,
    holds(valueIn) {
      const sizes = names.map((name) => argumentSize(valueIn(name)));
      return sizes.some(Number.isNaN) || test(...sizes);
    },
  });
  const ofSequences = [...own, ...outer].flatMap((name) => {
    const { isEmpty, length } = sequenceOf(name, context) ?? {};
    const isOwn = own.includes(name);
    return [
      ...(isEmpty && isOwn ? [when(isEmpty, [name], (size) => size === 0)] : []),
      ...(length && isOwn ? [when(`${length} <= 1`, [name], (size) => size <= 1)] : []),
      ...(length
        ? numbers.flatMap((index) => [
            when(`${index} >= ${length}`, [index, name], (at, size) => at >= size),
            ...(scope.body.text.replaceAll(" ", "").includes(`${index}+1]`)
              ? [when(`${index} >= ${length} - 1`, [index, name], (at, size) => at >= size - 1)]
              : []),
          ])
        : []),
    ];
  });
  const isNull = outline.syntax.logic?.isNull ?? "== null";
  return [
    ...own
      .filter((name) => isNode(name, context))
      .map((name): Condition => ({ text: `${name} ${isNull}`, holds: () => true })),
    ...ofSequences,
    ...numbers.flatMap((name) => [
      when(`${name} == 0`, [name], (value) => value === 0),
      when(`${name} < 0`, [name], (value) => value < 0),
      when(`${name} == 1`, [name], (value) => value === 1),
      ...(/\b10\b/.test(scope.body.text) ? [when(`${name} < 10`, [name], (value) => value < 10)] : []),
    ]),
    ...numbers.flatMap((name) =>
      bounds
        .filter((other) => other !== name)
        .flatMap((other) => [
          when(`${name} > ${other}`, [name, other], (a, b) => a > b),
          when(`${name} >= ${other}`, [name, other], (a, b) => a >= b),
          ...(name < other ? [when(`${name} == ${other}`, [name, other], (a, b) => a === b)] : []),
        ]),
    ),
  ];
}

/** The conditions that the call which went wrong meets, and then those that other calls do. */
function likelyConditions(context: TracedContext): string[] {
  const { scope, calls, focus } = context;
  const isMet = ({ holds }: Condition, call: Call | undefined): boolean =>
    call !== undefined &&
    holds((name) => call.args[scope.parameters.findIndex((each) => each.name === name)]);
  // What already holds when the recursion starts is seldom where it should end.
  // One that no call meets may be needed once another mistake is fixed.
  const rank = (condition: Condition): number =>
    3 * Number(!calls.some((call) => isMet(condition, call))) +
    Number(!isMet(condition, focus)) +
    Number(isMet(condition, calls[0]) && calls.length > 1 && calls[0]?.end !== null);
  return allConditions(context)
    .filter((condition) => context.labels.length === 0 || calls.some((call) => isMet(condition, call)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, mostConditions)
    .map(({ text }) => text);
}

/** Whether a condition in the source looks at a variable that this new one does. */
function isAbout(test: SyntaxNode | undefined, text: string): boolean {
  const words: string[] = text.match(/\w+/g) ?? [];
  return namesIn(test).some((name) => name !== "len" && words.includes(name));
}

/** A base case with a further condition, or with another one. */
function* changedGuards(conditions: string[], { outline, scope }: TracedContext): Generator<Edit> {
  const { or = "||", and = "&&", isNull = "== null" } = outline.syntax.logic ?? {};
  const [, side] = /\b(\w+(?:\.|->))left\b/.exec(scope.body.text) ?? [];
  for (const guard of outline.stops(scope)) {
    const test = conditionOf(guard);
    if (!test) continue;
    // What should hold only at a leaf.
    if (side && !/left|right/.test(test.text) && /\bval\b|==\s*0/.test(test.text))
      yield rewrite(
        test,
        "condition",
        `${side}left ${isNull} ${and} ${side}right ${isNull} ${and} ${test.text}`,
      );
    for (const text of conditions.filter((each) => !test.text.includes(each))) {
      const isRelated = isAbout(test, text);
      yield { ...rewrite(test, "condition", text), extraCost: isRelated ? 0 : 1.5 };
      yield { ...rewrite(test, "condition", `${text} ${or} ${test.text}`), extraCost: isRelated ? 0.5 : 0.9 };
    }
  }
}

/** Whether the condition asks for the very value that was null or empty where the program crashed. */
function keepsOutCrash(condition: string, { outline, scope, focus, crashLine }: TracedContext): boolean {
  return scope.parameters.some(({ name }, place) => {
    const [value, code] = [focus?.args[place], outline.lineText(crashLine ?? 0)];
    const isLookedInto = [".", "->", "["].some((sign) => code.includes(name + sign));
    const isEmpty = value === null || (typeof value !== "number" && argumentSize(value) === 0);
    return (
      isEmpty &&
      isLookedInto &&
      condition.split(/\W+/).includes(name) &&
      /null|None|== 0|mpty/i.test(condition)
    );
  });
}

/** An `if` with all the recursive calls on one of its two sides. */
function isGate(statement: SyntaxNode, calls: SyntaxNode[]): boolean {
  const taken = calls.filter((call) => contains(field(statement, "consequence"), call));
  const holdsAll = calls.every(
    (call) => contains(statement, call) && !contains(conditionOf(statement), call),
  );
  return isBranch(statement) && holdsAll && (taken.length === 0 || taken.length === calls.length);
}

/** A node whose children are stored by a subscript looks like a memo, but to ask whether it is there is no look-up. */
function looksInMemo(test: SyntaxNode | undefined, scope: Scope): boolean {
  const names = namesIn(test);
  return names.length > 1 && names.includes(answerTableOf(scope) ?? "");
}

/** A new base case, at the start of the function or after those that it has. */
function* addedGuards(conditions: string[], context: TracedContext): Generator<Edit> {
  const { outline, scope, labels } = context;
  const statements = stepsIn(scope.body);
  const [calls, answers] = [outline.recursiveCalls(scope), answersOf(context).slice(0, mostAnswers)];
  const isGuard = (node: SyntaxNode): boolean =>
    isBranch(node) && !calls.some((call) => contains(node, call));
  const stops =
    labels.length > 0
      ? []
      : outline
          .stops(scope)
          .filter(
            (node) =>
              statements.includes(node) &&
              isGuard(node) &&
              within(node).some(isReturn) &&
              !looksInMemo(conditionOf(node), scope),
          );
  const places = new Set([statements.find((node) => !isGuard(node)), statements[0]]);
  const firstCall = calls[0]?.start ?? scope.body.end;
  const leading = stops.filter(({ end }) => end <= firstCall);
  // An `if` round the whole step is a base case too.
  const gates = labels.length > 0 ? [] : statements.filter((node) => isGate(node, calls));
  const missing = stops.length + gates.length > 0 ? ({ cause: { topic: "missingGuard" } } as const) : null;
  const cause = { topic: "lacksBaseCase", name: scope.name } as const;
  for (const [index, place] of [...places].entries()) {
    if (!place) continue;
    for (const condition of conditions) {
      // A new base case belongs with those that are there, and best with one that looks at the same value.
      const sibling =
        [...leading, ...gates].find((node) => isAbout(conditionOf(node), condition)) ?? leading.at(-1);
      for (const answer of answers) {
        const changes = beside(
          outline,
          place,
          "before",
          outline.syntax.ifThen(condition, `return ${answer}`.trim()),
        );
        const extraCost = index / 2 - (keepsOutCrash(condition, context) ? 1.8 : 0);
        yield sibling
          ? { operator: "branch", node: sibling, changes, cause: { topic: "narrowBaseCase" }, extraCost }
          : {
              operator: "branch",
              node: place,
              changes,
              ...(missing ?? { cause, blamesNoLine: true }),
              extraCost,
            };
      }
    }
  }
}

/** The edits that make a recursion stop on a condition that it lacks. */
export function conditionEditsOf(context: TracedContext): Edit[] {
  if (context.outline.recursiveCalls(context.scope).length === 0) return [];
  const conditions = likelyConditions(context);
  return [...changedGuards(conditions, context), ...addedGuards(conditions, context)];
}
