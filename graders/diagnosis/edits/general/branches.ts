import { ended, inserted, replaced, textBefore } from "../../../syntax/changes.ts";
import {
  conditionOf,
  isBlock,
  isExpressionStatement,
  isName,
  isReturn,
  neighbourOf,
  plainElseOf,
} from "../../../syntax/constructs.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { isChanged } from "../../../syntax/variables.ts";
import { type Edit, rewrite } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";
import { questionsAt } from "./questions.ts";

/* A branch that is taken too often or too seldom, where no condition that is there can be blamed. */

const mostQuestions = 16;

function ifsOf({ context: { scope } }: Ingredients): SyntaxNode[] {
  return scope.nodes.filter(({ type }) => type === "if_statement");
}

/** Whether an `else` that is written after this `if` would belong to it. */
function takesElse(branch: SyntaxNode): boolean {
  const taken = field(branch, "consequence");
  const isClosed = isBlock(taken) || (isExpressionStatement(taken) && taken?.text.endsWith(";") === true);
  return isClosed && isBlock(branch.parent) && !field(branch, "alternative");
}

/** An `else` that takes every other call, where some calls need neither branch. */
export function* openElses(ingredients: Ingredients): Generator<Edit> {
  const { statementEnd } = ingredients.context.outline.syntax;
  for (const branch of ifsOf(ingredients)) {
    const [keyword, test] = [plainElseOf(branch), conditionOf(branch)];
    if (!keyword || !test) continue;
    const questions = questionsAt(test, test, ingredients).filter(({ text }) => text !== test.text);
    for (const { text, rarity } of questions.slice(0, mostQuestions))
      yield {
        operator: "clause",
        node: keyword,
        changes: [replaced(keyword, statementEnd === "" ? `elif ${text}` : `else if (${text})`)],
        cause: { topic: "openElse" },
        extraCost: 0.5 + rarity,
      };
  }
}

/** The last `else if` of a chain, where it must take every call that is left. */
export function* closedElses({ context: { outline, scope } }: Ingredients): Generator<Edit> {
  for (const branch of scope.nodes.filter(({ type }) => type === "if_statement" || type === "elif_clause")) {
    const [test, taken] = [conditionOf(branch), field(branch, "consequence")];
    const isLast = !field(branch, "alternative") && branch.end === branch.parent?.end;
    const isChained = branch.field === "alternative" || branch.parent?.type === "else_clause";
    if (test && taken && isLast && isChained)
      yield {
        ...rewrite(test, "clause", outline.syntax.truth),
        cause: { topic: "closedElse" },
        extraCost: -1,
      };
  }
}

/** An `if` that changes a counter, which must start again when the condition is false. */
export function* missingElses(ingredients: Ingredients): Generator<Edit> {
  const { outline, sortOf } = ingredients.context;
  for (const branch of ifsOf(ingredients).filter(takesElse)) {
    const changed = within(field(branch, "consequence")).find((node) => isName(node) && isChanged(node));
    const name = changed?.text ?? "";
    if (!changed || sortOf(name) !== "number" || !ingredients.areKnown([name], branch)) continue;
    const lead = outline.syntax.statementEnd === "" ? `\n${textBefore(outline, branch)}else: ` : " else ";
    for (const value of ["0", "1"])
      yield {
        operator: "supply",
        node: changed,
        changes: [replaced(branch, branch.text + lead + ended(outline, `${name} = ${value}`))],
        cause: { topic: "missingElseBranch", name, test: branch.line },
      };
  }
}

/** An `if` round a step that every call needs. */
export function* needlessConditions(ingredients: Ingredients): Generator<Edit> {
  const { scope } = ingredients.context;
  for (const branch of ifsOf(ingredients).filter(({ parent }) => isBlock(parent))) {
    const taken = field(branch, "consequence");
    const [only, other] = isBlock(taken) ? parts(taken) : [taken];
    if (!only || other || field(branch, "alternative") || within(only).some(isReturn)) continue;
    if (only.line !== only.endLine || scope.variables.some(({ node }) => contains(only, node))) continue;
    yield { ...rewrite(branch, "clause", only.text), cause: { topic: "needlessCondition" } };
  }
}

/** A statement below an `if`, which must run only if that branch did not. */
export function* forgottenElses(ingredients: Ingredients): Generator<Edit> {
  const { outline, scope } = ingredients.context;
  for (const branch of ifsOf(ingredients).filter(takesElse)) {
    const [next, isIndented] = [neighbourOf(branch, 1), outline.syntax.statementEnd === ""];
    if (!next || !isExpressionStatement(next) || within(branch).some(isReturn)) continue;
    const declares = scope.variables.some(({ node }) => contains(next, node));
    if (declares || (isIndented && branch.line === branch.endLine) || textBefore(outline, next).trim() !== "")
      continue;
    const call = outline.recursiveCalls(scope).findLast((each) => contains(branch, each));
    yield {
      operator: "clause",
      node: next,
      changes: [inserted(next.start, isIndented ? "else: " : "else ")],
      cause: call ? { topic: "runsInEveryCall", call: call.line } : { topic: "unguardedStep" },
    };
  }
}
