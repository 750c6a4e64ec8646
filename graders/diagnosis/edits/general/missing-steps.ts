import { changedText, ended, inserted, replaced } from "../../../syntax/changes.ts";
import {
  isAssignment,
  isBlock,
  isExpressionStatement,
  isFunction,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  isTarget,
  isText,
  namesIn,
  neighbourOf,
  operatorOf,
  prints,
  statementOf,
  targetOf,
} from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { isChanged } from "../../../syntax/variables.ts";
import type { Edit } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";
import { likelyArguments } from "./other-calls.ts";
import { added, blockOf, endsBlock, statementsOf } from "./places.ts";
import { isLiteral } from "./slots.ts";
import { missingSigns } from "./values-at-hand.ts";

const mostCopied = 8;
const mostStarts = 4;

/** A statement that one way through the function has, and another needs too. */
export function* copiedStatements(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const calls = context.outline.recursiveCalls(context.scope);
  const recurses = (node: SyntaxNode | undefined): boolean => calls.some((call) => contains(node, call));
  const statements = statementsOf(context);
  const effects = statements.filter(
    (node) => isExpressionStatement(node) && node.line === node.endLine && !isLiteral(parts(node)[0] ?? node),
  );
  for (const effect of effects.slice(0, mostCopied)) {
    const isUndo = recurses(neighbourOf(effect, -1)) && /pop|remove|delete|erase|setLength/.test(effect.text);
    const cost = (recurses(effect) ? 0.8 : 0) + (parts(effect).some(isAssignment) ? 0.5 : 0);
    for (const place of statements) {
      if (place === effect || !ingredients.areKnown(namesIn(effect), place)) continue;
      const choice = neighbourOf(place, -1);
      const isSibling = recurses(place) && isExpressionStatement(place) && place.parent !== effect.parent;
      if (isUndo && isSibling && choice)
        yield {
          ...added(context, "after", place, effect.text, { topic: "missingUndo", choice: choice.line }, -1),
          node: place,
        };
      else if (isReturn(place)) {
        const isAgain = place.parent === effect.parent;
        const cause = isAgain
          ? ({ topic: "missingRepeat", like: effect.line, side: "before" } as const)
          : ({ topic: "missingStep", like: effect.line } as const);
        if (choice !== effect)
          yield added(context, "before", place, effect.text, cause, cost + (isAgain ? 0.8 : 0));
      } else if (isLoop(place) || isSibling || endsBlock(place))
        yield added(
          context,
          "after",
          place,
          effect.text,
          { topic: "missingRepeat", like: effect.line, side: "after", ...blockOf(place) },
          cost + (contains(place, effect) ? 0.5 : 1),
        );
    }
  }
}

/** A statement that adds a sign to the answer, where another sign must be added too. */
export function* missingSignSteps({ context }: Ingredients): Generator<Edit> {
  const statements = statementsOf(context);
  const isSign = (node: SyntaxNode): boolean => isText(node) && node.text.length === 3;
  const model = statements.find((each) => isExpressionStatement(each) && within(each).some(isSign));
  const written = within(model).find(isSign);
  if (!model || !written) return;
  for (const sign of missingSigns(context))
    for (const place of statements.filter((each) => isExpressionStatement(each))) {
      const text = changedText(model, [replaced(written, sign.text.replaceAll('"', written.text[0] ?? '"'))]);
      yield added(context, "after", place, text, { topic: "missingSign", sign: sign.text }, 0);
    }
}

/** A branch that ends the search, where it must go on to the other side. */
export function* missingSides({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.recursiveCalls(scope);
  const ends = statementsOf(context).filter(
    (place) => endsBlock(place) && !calls.some((call) => contains(place, call)),
  );
  for (const { text } of calls.map(statementOf).filter(isExpressionStatement)) {
    const twin = text.replace(/\b(left|right)\b/, (side) => (side === "left" ? "right" : "left"));
    for (const place of scope.body.text.includes(twin) ? [] : ends)
      yield added(context, "after", place, twin, { topic: "lacksBranch" }, -0.3);
  }
}

/** A `case` of a `switch` that runs on into the next. */
export function* missingBreaks({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const arm of scope.nodes.filter(({ type }) =>
    /^(switch_case|case_statement|switch_block_statement_group)$/.test(type),
  )) {
    const last = parts(arm).at(-1);
    const next = parts(arm.parent).find(({ start }) => start >= arm.end);
    const [stored, storedNext] = [last, next].map((each) => within(each).find(isTarget)?.text);
    if (last && isExpressionStatement(last) && next)
      yield {
        operator: "word",
        node: last,
        changes: [inserted(last.end, " break;")],
        cause: { topic: "missingBreak" },
        // To run on can be meant, but hardly where the next `case` overwrites what this one stores.
        ...(stored && stored === storedNext && next.text.includes(`${stored} = `) && { likely: true }),
      };
  }
}

/** A helper that nothing calls. */
export function* uncalledHelpers(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const last = isBlock(scope.body) ? parts(scope.body).at(-1) : undefined;
  if (!last || outline.reach(scope).has(scope)) return;
  const isStarted = (helper: Scope): boolean =>
    outline.callsTo(helper).some((node) => !contains(helper.node, node));
  const idle = outline.functions.filter(
    (each) => each !== scope && outline.reach(each).has(each) && !isStarted(each),
  );
  for (const helper of idle) {
    const { name, parameters } = helper;
    const own = scope.variables.map((each) => each.name);
    const given = parameters.map(({ name }, index) => (own.includes(name) ? name : (own[index] ?? "0")));
    const blanks = parameters.map(({ name }) =>
      own.includes(name) ? name : /^[ijk]$|index|pos|count|total|sum/.test(name) ? "0" : '""',
    );
    const counted = parameters.map((_, index) => (own[0] !== undefined && index === 0 ? own[0] : "0"));
    const alike = likelyArguments(helper, last, ingredients, mostStarts);
    const cause = { topic: "neverStarted", name } as const;
    const sides = isReturn(last)
      ? (["before"] as const)
      : prints(last) && !isFunction(last)
        ? (["after", "before"] as const)
        : (["after"] as const);
    for (const [rank, values] of [given, blanks, counted, ...alike].entries())
      for (const side of sides)
        yield added(
          context,
          side,
          last,
          ended(outline, `${name}(${values.join(", ")})`),
          cause,
          rank / 10 - 2.5,
        );
  }
}

/** A counter that one branch does not move, or a loop that goes on when its work is done. */
export function* missingUpdates(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const isCounter = (name: string): boolean =>
    scope.nodes.some(
      (use) =>
        isName(use) &&
        use.text === name &&
        isChanged(use) &&
        (use.parent?.type === "update_expression" ||
          /^[-+]=$/.test(operatorOf(use.parent ?? use)?.text ?? "")),
    );
  for (const place of statementsOf(context).filter((each) => endsBlock(each) && each.parent !== scope.body)) {
    for (const { text: name } of ingredients
      .at(place, "number")
      .filter(({ form, text }) => form === "variable" && isCounter(text)))
      for (const sign of ["+", "-"])
        yield added(
          context,
          "after",
          place,
          ended(outline, `${name} ${sign}= 1`),
          { topic: "missingUpdate", name, ...blockOf(place) },
          sign === "+" ? 1.2 : 1.4,
        );
    const loop = closest(place.parent, isLoop);
    // To add only the first of several parts is seldom what a total is for.
    if (
      !loop ||
      place.text.includes("+=") ||
      !contains(scope.body, loop) ||
      place.parent === field(loop, "body")
    )
      continue;
    const cause = { topic: "missingExit", loop: loop.line, ...blockOf(place) } as const;
    yield added(context, "after", place, ended(outline, "break"), cause, 0.3);
  }
}

/** A text that is built letter by letter in an array, and not given the mark that ends it. */
export function* missingEndMarks(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  for (const loop of statementsOf(context).filter(isLoop))
    for (const target of within(loop)
      .filter(isAssignment)
      .flatMap((each) => targetOf(each) ?? [])) {
      const [text, position] = isSubscript(target) ? namesIn(target) : [];
      if (!text || !position || context.sortOf(text) !== "char*" || !ingredients.areKnown([position], loop))
        continue;
      yield added(
        context,
        "after",
        loop,
        `${text}[${position}] = '\\0';`,
        { topic: "missingEndMark", name: text },
        /\] ?= ?('\\0'|0)/.test(context.scope.body.text) ? -0.5 : -2,
      );
    }
}
