import { ended } from "../../../syntax/changes.ts";
import {
  assignedBy,
  isAssignment,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isReturn,
  isYield,
  neighbourOf,
  operatorOf,
  prints,
  receiverOf,
  statementOf,
  targetOf,
} from "../../../syntax/constructs.ts";
import { tightness } from "../../../syntax/operators.ts";
import type { Variable } from "../../../syntax/outline.ts";
import { contains, parts, type SyntaxNode } from "../../../syntax/tree.ts";
import { owns } from "../../../syntax/variables.ts";
import { type Edit, rewrite } from "../edit.ts";
import { visibleVariables } from "../shapes.ts";
import { sortOfNode } from "../sorts.ts";
import { bracketed, codeOf } from "./code.ts";
import type { Ingredients } from "./ingredients.ts";
import { isNodeSort } from "./next-calls.ts";
import { givesNothing } from "./other-calls.ts";
import { added, blockOf, endsBlock, statementsOf } from "./places.ts";
import { anySort, type Ingredient } from "./values-at-hand.ts";

/* A value that is not stored, or not stored in the right way. */

const mostTargets = 7;
const mostValues = 4;

function changeableNames({ context }: Ingredients): string[] {
  const { outline, scope } = context;
  const canChange = ({ name, node }: Variable): boolean => {
    if (/^(static )?(const|final)\b/.test(statementOf(node).text)) return false;
    const isDeclared = new RegExp(String.raw`\b(global|nonlocal) .*\b${name}\b`).test(scope.body.text);
    return !outline.syntax.assignmentDeclares || owns(scope, name, outline) || isDeclared;
  };
  return visibleVariables(context)
    .filter(canChange)
    .map(({ name }) => name);
}

/** The variables and links that a statement at this place could change. */
function targetsAt(place: SyntaxNode, changeable: string[], ingredients: Ingredients): Ingredient[] {
  return ingredients
    .at(place, undefined, 40)
    .filter(({ form, text, sort }) =>
      form === "variable" ? changeable.includes(text) : form === "part" && isNodeSort(sort),
    )
    .slice(0, mostTargets);
}

/** A variable or a link that nothing sets at the end of a branch, after a call or before a `return`. */
export function* missingAssignments(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const [calls, changeable] = [outline.recursiveCalls(scope), changeableNames(ingredients)];
  const places = statementsOf(context).filter(
    (place) =>
      isBlock(place.parent) &&
      !isReturn(place) &&
      (calls.some((call) => statementOf(call) === place) ||
        (endsBlock(place) && place.parent !== scope.body) ||
        isReturn(neighbourOf(place, 1))),
  );
  for (const place of calls.length > 0 ? places : []) {
    // What the statement declares is known only after it.
    const next = neighbourOf(place, 1) ?? place;
    for (const { text: name, sort, form } of targetsAt(next, changeable, ingredients)) {
      const values =
        /^(number|string|boolean|char)$/.test(sort) || isNodeSort(sort) ? ingredients.at(next, sort) : [];
      const others = values.filter((each) => each.text !== name && each.form !== "call");
      const texts = [
        ...others.slice(0, mostValues).map(({ text, rarity }) => ({ text: `${name} = ${text}`, rarity })),
        ...(sort === "number" ? ["+", "-"] : []).map((sign) => ({ text: `${name} ${sign}= 1`, rarity: 0.3 })),
      ];
      for (const { text, rarity } of texts)
        yield added(
          context,
          "after",
          place,
          ended(outline, text),
          { topic: "missingUpdate", name, ...blockOf(place) },
          rarity + (form === "part" ? 1 : 1.8),
        );
    }
  }
}

/** A statement that makes a value and drops it. */
export function* unstoredValues(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const [{ typed }, changeable] = [context.outline.syntax, changeableNames(ingredients)];
  for (const statement of statementsOf(context).filter(isExpressionStatement)) {
    const [value] = parts(statement);
    const sort = value && !prints(value) && sortOfNode(value, context);
    const isMade =
      value?.type === "new_expression" || (isCall(value) && !value?.text.split("(")[0]?.includes("."));
    if (!value || !sort || !isMade) continue;
    for (const target of targetsAt(statement, changeable, ingredients).filter((each) =>
      [sort, anySort].includes(each.sort),
    ))
      for (const sign of [
        "=",
        ...(sort === "number" || sort === "string" || (sort === "list" && !typed) ? ["+="] : []),
      ])
        yield {
          ...rewrite(value, "supply", `${target.text} ${sign} ${value.text}`),
          cause: { topic: "droppedResult" },
          extraCost: -0.5,
        };
  }
}

/** `total++`, where a value must be added and not just counted. */
export function* countsForSums(ingredients: Ingredients): Generator<Edit> {
  for (const step of ingredients.context.scope.nodes.filter(({ type }) => type === "update_expression")) {
    const [counter] = isExpressionStatement(step.parent) && !isLoop(step.parent?.parent) ? parts(step) : [];
    const values = counter
      ? ingredients.at(step, "number").filter(({ form, text }) => form !== "literal" && text !== counter.text)
      : [];
    for (const { text, rarity } of values.slice(0, mostTargets))
      yield {
        ...rewrite(step, "replace", `${counter?.text} ${operatorOf(step)?.text[0]}= ${text}`),
        extraCost: rarity,
      };
  }
}

/** An assignment that changes its variable in the wrong way. */
export function* otherStores({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  for (const store of scope.nodes.filter(
    (each) => isAssignment(each) && isExpressionStatement(each.parent),
  )) {
    const [target, value, sign] = [targetOf(store), assignedBy(store), operatorOf(store)?.text];
    if (!target || !value) continue;
    const sort = sortOfNode(target, context) ?? sortOfNode(value, context);
    if (sign === "+=" && sort !== "number" && (sort === "string" || !outline.syntax.typed))
      yield {
        ...rewrite(
          store,
          "extend",
          `${target.text} = ${bracketed(codeOf(value), tightness.sum)} + ${target.text}`,
        ),
        cause: { topic: "wrongEnd" },
      };
    // In Python, `+=` changes a list itself, and takes a text apart.
    if (sign === "+=" && sortOfNode(target, context) === "list" && outline.syntax.assignmentDeclares)
      yield sortOfNode(value, context) === "string"
        ? { ...rewrite(value, "wrap", `[${value.text}]`), cause: { topic: "addedByLetter" }, extraCost: -2 }
        : {
            ...rewrite(
              store,
              "copy",
              `${target.text} = ${target.text} + ${bracketed(codeOf(value), tightness.sum)}`,
            ),
            cause: { topic: "changedInPlace", name: target.text },
            extraCost: -1.5,
          };
    const helper = isCall(value) && !receiverOf(value) && sign === "=" ? outline.callee(value) : undefined;
    if (helper && givesNothing(helper) && !helper.nodes.some(isYield))
      yield {
        ...rewrite(store, "word", value.text),
        cause: { topic: "storesNothing", name: helper.name },
        likely: true,
      };
    const isFirst = scope.variables.some(({ node }) => contains(target, node));
    for (const name of sign === "+=" && sort === "number" && !isFirst ? (["max", "min"] as const) : [])
      yield {
        ...rewrite(store, "wrap", `${target.text} = ${outline.syntax.math(name, target.text, value.text)}`),
        extraCost: 0.7,
      };
  }
}
