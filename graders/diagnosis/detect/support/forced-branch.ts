import { applyChanges, changedText, inserted, replaced, textBefore } from "../../../syntax/changes.ts";
import { conditionOf, statementOf } from "../../../syntax/constructs.ts";
import type { Outline, Scope } from "../../../syntax/outline.ts";
import { contains, type SyntaxNode, within } from "../../../syntax/tree.ts";

const copyName = "towers_unforced";

/**
 * The source in which the outermost call of a function takes the other way at one branch. Its inner calls go to a
 * copy of the function as it was.
 */
export function withForcedBranch(outline: Outline, scope: Scope, branch: SyntaxNode): string | null {
  const condition = conditionOf(branch);
  if (!condition) return null;
  const whole = /^(method|function)_de/.test(scope.node.type) ? scope.node : statementOf(scope.node);
  const names = within(whole).filter(({ text, children }) => text === scope.name && children.length === 0);
  const renamed = (nodes: SyntaxNode[]) => nodes.map((name) => replaced(name, copyName));
  const [inCondition, elsewhere] = [
    names.filter((name) => contains(condition, name)),
    names.filter((name) => contains(scope.body, name) && !contains(condition, name)),
  ];
  const lead = textBefore(outline, whole);
  const copy = `${changedText(whole, renamed(names))}\n${/^\s*/.exec(lead)?.[0]}`;
  return applyChanges(outline.source, [
    inserted(whole.start, copy),
    replaced(condition, `${outline.syntax.not}(${changedText(condition, renamed(inCondition))})`),
    ...renamed(elsewhere),
  ]);
}
