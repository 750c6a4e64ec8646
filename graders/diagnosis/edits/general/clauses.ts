import { inserted, replaced } from "../../../syntax/changes.ts";
import {
  argumentsOf,
  conditionOf,
  isBlock,
  isExpressionStatement,
  isLoop,
  isName,
  isReturn,
  isSubscript,
  namesIn,
} from "../../../syntax/constructs.ts";
import {
  isComparison,
  isLogical,
  isMember,
  isNegation,
  tightness,
  unbracketed,
} from "../../../syntax/operators.ts";
import { closest, contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { isChanged } from "../../../syntax/variables.ts";
import { type Edit, rewrite } from "../edit.ts";
import { sortOfNode } from "../sorts.ts";
import { chosen, hole, holeFor, joined, put } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isNodeSort } from "./next-calls.ts";
import { questionsAt } from "./questions.ts";
import { isLiteral } from "./slots.ts";

const mostQuestions = 70;
const mostForPart = 26;
const mostGuards = 32;

function isPartOfTest(node: SyntaxNode): boolean {
  const holder = closest(node.parent, ({ type }) => type !== "parenthesized_expression");
  return isLogical(holder) || isNegation(holder);
}

/** Any condition, or any part of one, with a further question or with another. */
export function* changedConditions(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  const { or = "||", and = "&&" } = outline.syntax.logic ?? {};
  const calls = outline.recursiveCalls(scope);
  for (const { node, role, sort } of ingredients.slots) {
    if (role !== "tested" && (sort !== "boolean" || !/^(returned|assigned)$/.test(role))) continue;
    const [it, isPart] = [holeFor(node), isPartOfTest(node)];
    const holder = closest(node, (each) => contains(conditionOf(each), node));
    const taken = field(holder, "consequence");
    const stops = within(taken).some(isReturn) && !calls.some((call) => contains(taken, call));
    const recurses = calls.some((call) => contains(node, call));
    const questions = questionsAt(node, isLiteral(node) ? undefined : node, ingredients)
      .filter(({ text }) => !node.text.includes(text) && !(isPart && node.parent?.text.includes(text)))
      .slice(0, isPart ? mostForPart : mostQuestions);
    for (const question of questions) {
      const { means, looksUp } = question;
      // Questions about one item belong in one condition.
      const isApart = looksUp && !node.text.includes(question.text.split(" ")[0] ?? "");
      const rarity = question.rarity + (isApart ? 0.15 : 0);
      // A question whether a node or a row is there comes before the look into it.
      const [, subject = hole] = /^(?:len\()?([\w.[\]>-]+?)(?:\)|\.length)? /.exec(question.text) ?? [];
      const guards =
        means !== undefined && [".", "->", "["].some((sign) => node.text.includes(subject + sign));
      const linked = (sign: string, cost: number): Edit =>
        put(
          node,
          "clause",
          looksUp && !recurses && !guards ? joined(it, sign, question) : joined(question, sign, it),
          rarity + cost,
        );
      const isAgainst = means === (stops ? "go" : "stop");
      if (!isLogical(node) || !recurses)
        yield put(
          node,
          "clause",
          question,
          rarity + (isAgainst ? 0.8 : 0) + (isLogical(node) || recurses ? 1.2 : isPart ? 0.5 : 0.2),
        );
      if (isLiteral(node)) continue;
      if (isPart && !isLogical(node)) {
        // A look at a neighbour needs a way round it where there is none.
        if (means === "stop" && node.text.includes("[")) yield linked(or, 0.6);
        continue;
      }
      yield linked(and, (means === "go" ? 0 : means === "stop" ? 0.8 : 0.4) + (recurses ? 0.4 : 0));
      yield linked(or, (means === "stop" ? 0 : means === "go" ? 1.2 : 0.5) + (isLoop(holder) ? 0.8 : 0));
    }
  }
}

/** A value that is tested by itself, where only a missing one was meant to count as false, and the other way round. */
export function* nullTests({ slots, context }: Ingredients): Generator<Edit> {
  const { logic, typed, not, otherNothing, nothing } = context.outline.syntax;
  const { isNull = "== null", isNotNull = "!= null" } = logic ?? {};
  for (const { node, role } of typed ? [] : slots) {
    const [inner] = isNegation(node) ? parts(node).map(unbracketed) : isNegation(node.parent) ? [] : [node];
    const isPlain = isName(inner) || isMember(inner) || isSubscript(inner);
    if (role === "tested" && inner && isPlain && sortOfNode(inner, context) !== "boolean") {
      const text = `${inner.text} ${inner === node ? isNotNull : isNull}`;
      yield {
        ...put(node, "wrap", { text, tight: tightness.comparison }, -0.5),
        cause: { topic: "emptyCountsAsFalse", code: inner.text },
      };
    }
    const [tested, absent] = parts(node);
    if (role === "tested" && tested && absent && [nothing, otherNothing].includes(absent.text)) {
      const text = /!=|\bnot\b/.test(node.text.slice(tested.text.length)) ? tested.text : not + tested.text;
      yield put(node, "wrap", { text, tight: tightness.and }, 0.3);
    }
    if (otherNothing && (node.text === nothing || node.text === otherNothing)) {
      const cause = { topic: "otherNothing", written: node.text } as const;
      yield {
        ...rewrite(node, "word", node.text === nothing ? otherNothing : nothing),
        ...(role === "compared" && { cause }),
        extraCost: 0.6,
      };
    }
  }
}

/** An `if` that takes one step, where the step must be repeated for as long as its condition holds. */
export function* singleSteps({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const node of scope.nodes.filter(({ type }) => type === "if_statement")) {
    const [[keyword], body, tested] = [
      node.children,
      within(field(node, "consequence")),
      namesIn(conditionOf(node)),
    ];
    const movesOn = body.some((use) => isName(use) && tested.includes(use.text) && isChanged(use));
    if (keyword && movesOn && !field(node, "alternative") && !body.some(isReturn))
      yield {
        operator: "wrap",
        node,
        changes: [replaced(keyword, "while")],
        cause: { topic: "testForLoop" },
        extraCost: -0.3,
      };
  }
}

/** A statement that should run only some of the time. */
export function* unguardedStatements(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  for (const node of scope.nodes.filter((each) => isExpressionStatement(each) && isBlock(each.parent))) {
    const lead = outline.lineText(node.line).trimStart();
    const declares = scope.variables.some((each) => contains(node, each.node));
    if (declares || !lead.startsWith(node.text) || isLiteral(parts(node)[0] ?? node)) continue;
    const head = (test: string): string => outline.syntax.ifThen(test, "").replace(/\s*;?$/, " ");
    for (const { text, rarity, means } of questionsAt(node, node, ingredients).slice(0, mostGuards))
      yield {
        operator: "clause",
        node,
        changes: [inserted(node.start, head(text))],
        cause: { topic: "unguardedStep" },
        extraCost: (means === "stop" ? 1.5 : 1) + rarity,
      };
  }
}

/** A walk of a grid that goes on in both directions from every cell, where one of them belongs only to the first row or column. */
export function* edgeOnlySteps({ context: { outline, scope, resultSort } }: Ingredients): Generator<Edit> {
  const calls = outline.recursiveCalls(scope);
  const stepped = calls.map((call) => argumentsOf(call).find(({ text }) => /^\w+ ?\+ ?1$/.test(text)));
  if (resultSort !== "number" || calls.length !== 2 || !scope.body.text.includes("][")) return;
  for (const [index, call] of calls.entries()) {
    const [other] = namesIn(stepped[1 - index]);
    if (
      other &&
      stepped[index] &&
      scope.parameters.some(({ name }) => name === other) &&
      !isExpressionStatement(call.parent)
    )
      yield {
        ...put(call, "clause", chosen(outline.syntax, `${other} == 0`, hole, "0"), index === 0 ? -0.5 : -1),
        cause: { topic: "reachedTwice" },
      };
  }
}

/** Two nodes that are compared, where their values are meant. */
export function* nodesForValues({ context }: Ingredients): Generator<Edit> {
  for (const node of context.scope.nodes.filter(isComparison)) {
    const sides = parts(node).filter((side) => !isLiteral(side) && /^[\w.>-]+$/.test(side.text));
    const sorts = sides.map((side) => sortOfNode(side, context));
    const value = sorts.some((sort) => sort?.endsWith("*")) ? "->val" : ".val";
    if (sides.length === 2 && sorts.some(isNodeSort) && sorts.every((sort) => !sort || isNodeSort(sort)))
      yield {
        operator: "wrap",
        node,
        changes: sides.map(({ end }) => inserted(end, value)),
        cause: { topic: "nodeForValue", code: sides[0]?.text ?? "" },
        extraCost: -1,
      };
  }
}

/** `low < x < high`, where its second end, or both, must be taken in or left out, or where its second sign is another. */
export function* otherEnds({ context: { scope } }: Ingredients): Generator<Edit> {
  for (const chain of scope.nodes.filter(
    (node) => node.type === "comparison_operator" && parts(node).length === 3,
  )) {
    const changes = chain.children
      .filter(({ text, named }) => !named && /^[<>]=?$/.test(text))
      .map((sign) => replaced(sign, sign.text.length === 1 ? `${sign.text}=` : sign.text.slice(0, 1)));
    for (const some of changes.length === 2 ? [changes.slice(1), changes] : [])
      yield { operator: "comparison", node: chain, changes: some };
    const last = chain.children.findLast(({ named }) => !named);
    if (!last || changes.length === 0) continue;
    for (const sign of ["<", "<=", ">", ">="])
      yield { operator: "comparison", node: chain, changes: [replaced(last, sign)] };
  }
}
