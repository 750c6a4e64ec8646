import {
  argumentsOf,
  isAssignment,
  isName,
  isReturn,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import type { Outline, Scope, Variable } from "../../syntax/outline.ts";
import { contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { accessFrom, isChanged } from "../../syntax/variables.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

/** The first statement that gives the parameter a value which nothing ever looks at. */
function idleStore(parameter: Variable, scope: Scope, outline: Outline): SyntaxNode | undefined {
  const { name, node } = parameter;
  const uses = within(scope.body).filter((each) => isName(each) && each.text === name);
  const place = scope.parameters.indexOf(parameter);
  const handedOn = outline
    .recursiveCalls(scope)
    .flatMap((call) => (outline.callee(call) === scope && argumentsOf(call)[place]) || []);
  const isStore = (use: SyntaxNode): boolean =>
    accessFrom(use) === use &&
    isChanged(use) &&
    use.parent?.parent === statementOf(use) &&
    (use.parent.type === "update_expression" || (isAssignment(use.parent) && targetOf(use.parent) === use));
  const stores = uses.filter(isStore).map(statementOf);
  // A function with results may only have forgotten to return what it gathers.
  const gathers = handedOn.length > 0 && scope.nodes.some((each) => isReturn(each) && parts(each).length > 0);
  const reads = uses.filter((use) => !handedOn.includes(use) && !stores.some((each) => contains(each, use)));
  // `+=` changes a list itself, and a reference is the caller's own variable.
  const isShared = (store: SyntaxNode): boolean =>
    node.parent?.type === "reference_declarator" ||
    (outline.syntax.assignmentDeclares && /\+=/.test(store.text));
  const isLast = (store: SyntaxNode): boolean =>
    !scope.nodes.some((each) => /^(while|for|do)_/.test(each.type) && contains(each, store)) &&
    uses.every((use) => use.start < store.end || !contains(store.parent ?? undefined, use)) &&
    uses.every((use) => use.start < store.end || contains(store.parent?.parent ?? undefined, use));
  return stores.find((store) => !isShared(store) && ((reads.length === 0 && !gathers) || isLast(store)));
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
