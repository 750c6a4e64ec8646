import { conditionOf, isBranch, isLoop, isTarget, statementOf } from "../../syntax/constructs.ts";
import type { Outline, Scope, Variable } from "../../syntax/outline.ts";
import { closest, contains, type SyntaxNode } from "../../syntax/tree.ts";
import { usesOf } from "../../syntax/variables.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

/** Whether the two are on different ways through one `if`, so that no call runs both. */
function excludeEachOther(a: SyntaxNode, b: SyntaxNode): boolean {
  const fork = closest(a, (each) => contains(each, b));
  return fork !== undefined && isBranch(fork) && !contains(conditionOf(fork), a);
}

/** The first statement that gives the parameter a value which nothing ever looks at. */
function idleStore(parameter: Variable, scope: Scope, outline: Outline): SyntaxNode | undefined {
  const uses = usesOf(parameter.name, scope.body);
  // A reference is the caller's own variable, and an inner function can read the parameter at any time.
  if (
    parameter.node.parent?.type === "reference_declarator" ||
    uses.some((use) => outline.scopeOf(use) !== scope)
  )
    return undefined;
  // In Python, `+=` and its like change a list or a set itself.
  const isStore = (use: SyntaxNode): boolean =>
    isTarget(use) &&
    use.parent?.parent === statementOf(use) &&
    !(outline.syntax.assignmentDeclares && use.parent.type === "augmented_assignment");
  const isLast = (store: SyntaxNode): boolean =>
    !closest(store, isLoop) && uses.every((use) => use.start < store.end || excludeEachOther(store, use));
  return uses.filter(isStore).map(statementOf).find(isLast);
}

/** A function gives its own parameter a new value, as if its caller would see that. */
export function lostChange({ outline, observation, run }: FailingCase): Proof | null {
  if (run.result.verdict !== "wrong-answer") return null;
  for (const scope of outline.scopesOf(observation.calls))
    for (const parameter of scope.parameters) {
      const store = idleStore(parameter, scope, outline);
      if (store) return { cause: { topic: "lostChange", name: parameter.name }, line: store.line };
    }
  return null;
}
