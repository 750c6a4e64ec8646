import { type Change, exchanged } from "../../syntax/changes.ts";
import { argumentsOf, isBlock, isCall, isName, namesIn, neighbourOf } from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged, isDeclared } from "../../syntax/variables.ts";
import { type EditContext, likeness } from "./context.ts";
import type { Edit } from "./edit.ts";
import { visibleVariables } from "./shapes.ts";

const reading = /\b(input|scanf|fgets|getline|getchar|read(line|Line|FileSync)?|next[A-Z]\w+)\(|\bcin ?>>/;

function reads(statement: SyntaxNode | undefined): statement is SyntaxNode {
  return statement !== undefined && reading.test(statement.text) && !within(statement).some(isBlock);
}

/** The variables that a statement reads into. */
function targetsOf(statement: SyntaxNode, context: EditContext): SyntaxNode[] {
  const known = visibleVariables(context).map(({ name }) => name);
  return within(statement).filter(
    (node) =>
      isName(node) &&
      known.includes(node.text) &&
      (isDeclared(node) ||
        isChanged(node) ||
        node.parent?.type === "array_pattern" ||
        node.parent?.type === "pointer_expression" ||
        signOf(node.parent) === ">>"),
  );
}

/** Two values of the input that are read in the wrong order. */
export function* readEdits(context: EditContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  // Exchanging them in the call would pass too. The call is right if it gives each to the parameter of its name.
  const isPassedByName = ({ text }: SyntaxNode): boolean =>
    scope.nodes
      .filter(isCall)
      .some((call) =>
        argumentsOf(call).some(
          (each, at) => each.text === text && outline.callee(call)?.parameters[at]?.name === text,
        ),
      );
  const editOf = (node: SyntaxNode, targets: SyntaxNode[], changes: Change[]): Edit => ({
    operator: "reorder",
    node,
    changes,
    cause: { topic: "readOrder" },
    extraCost: targets.every(isPassedByName) ? -2.8 : -0.5,
  });
  for (const statement of scope.nodes.filter((node) => isBlock(node.parent) && reads(node))) {
    const [targets, next] = [targetsOf(statement, context), neighbourOf(statement, 1)];
    for (const [index, a] of targets.entries()) {
      const b = targets[index + 1];
      if (b && likeness(sortOf(a.text), sortOf(b.text), context) === "alike")
        yield editOf(a, [a, b], exchanged(a, b));
    }
    if (reads(next) && !targets.some(({ text }) => namesIn(next).includes(text)))
      yield editOf(statement, [...targets, ...targetsOf(next, context)], exchanged(statement, next));
  }
}
