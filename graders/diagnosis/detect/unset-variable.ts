import {
  isAssignment,
  isBinary,
  isLoop,
  isName,
  operatorOf,
  statementOf,
  testAround,
} from "../../syntax/constructs.ts";
import type { Scope, Variable } from "../../syntax/outline.ts";
import { closest, contains, field, parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

const plainType = /^(unsigned |long |short )*(int|long|short|float|double)$/;

/** Memory that happens to hold 0 serves a sum or a count, so only the other uses can be what made the case fail. */
function needsStart(use: SyntaxNode): boolean {
  const { parent } = use;
  const sign = parent && (isBinary(parent) || isAssignment(parent)) ? (operatorOf(parent)?.text ?? "") : "";
  // `n = n * 10 + digit` builds a number up from 0.
  const isInSum =
    sign === "*" && isBinary(closest(parent?.parent, ({ type }) => type !== "parenthesized_expression"));
  const isBound = testAround(use, isLoop) !== undefined;
  return /^([<>]=?|\*=?)$/.test(sign) && !isInSum && !isBound;
}

function firstRead({ name, node }: Variable, scope: Scope): SyntaxNode | undefined {
  const uses = scope.nodes.filter((each) => isName(each) && each.text === name && each !== node);
  const [first, second] = uses;
  // In `p = p * n`, the right side comes first.
  const isTarget = first?.field === "left" && first.parent && operatorOf(first.parent)?.text === "=";
  const read = isTarget
    ? second && contains(field(first.parent, "right"), second)
      ? second
      : undefined
    : first;
  if (!read) return undefined;
  // A condition, such as `i == 0 || x < least`, may keep the read from the first round of a loop.
  const test = testAround(read);
  const isSheltered =
    /\|\|/.test(field(test, "condition")?.text ?? "") ||
    closest(read, ({ type }) => type === "else_clause") !== undefined ||
    parts(statementOf(read).parent).some(
      ({ start, text }) => start < read.start && /\bcontinue\b/.test(text),
    );
  return isSheltered ? undefined : read;
}

/** A local variable that is compared or multiplied before anything has given it a value. */
export function unsetVariable({ attempt, observation, outline }: FailingCase): Proof | null {
  const scopes = attempt.exercise.function === null ? outline.functions : outline.scopesOf(observation.calls);
  for (const scope of scopes) {
    for (const variable of scope.variables.slice(scope.parameters.length)) {
      const { name, node, type } = variable;
      const isUnset = node.parent?.type === "declaration" && !node.parent.text.startsWith("static");
      const read = isUnset && plainType.test(type ?? "") ? firstRead(variable, scope) : undefined;
      if (read && needsStart(read))
        return { cause: { topic: "unsetVariable", name, at: read.line }, line: node.line };
    }
  }
  return null;
}
