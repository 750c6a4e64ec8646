import { beside, ended, replaced } from "../../../syntax/changes.ts";
import {
  assignedBy,
  isBlock,
  isCall,
  isInLoop,
  isLoop,
  isName,
  isReturn,
  neighbourOf,
  statementOf,
  stepsIn,
} from "../../../syntax/constructs.ts";
import type { Variable } from "../../../syntax/outline.ts";
import { contains, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { isChanged, outerUses, owns } from "../../../syntax/variables.ts";
import { type TracedContext, unusedName } from "../context.ts";
import type { Edit } from "../edit.ts";
import { visibleVariables } from "../shapes.ts";
import type { Ingredients } from "./ingredients.ts";
import { added, statementsOf } from "./places.ts";
import { isLiteral } from "./slots.ts";

/** The statement that gives a variable its first value again. Null if that is not known. */
function resetOf({ name, node }: Variable, { outline, sortOf }: TracedContext): string | null {
  const first = node.parent ? assignedBy(node.parent) : undefined;
  const sort = sortOf(name) ?? "";
  // A list is emptied in place, because it may be a constant.
  if (first?.text === "[]") return ended(outline, outline.syntax.lists?.emptied(name) ?? "");
  if (
    /^(new \w*(List|Map|Set)\b.*\(\)|\{\}|(set|dict)\(\))$/.test(first?.text ?? "") ||
    (!first && sort.includes("<"))
  )
    return ended(outline, `${name}.clear()`);
  if (first && (isLiteral(first) || sort === "number")) return ended(outline, `${name} = ${first.text}`);
  return !first && sort === "number" ? ended(outline, `${name} = 0`) : null;
}

/** A variable that still holds what an earlier loop or call left in it. */
export function* missingResets(ingredients: Ingredients): Generator<Edit> {
  const { context } = ingredients;
  const { outline, scope } = context;
  const statements = statementsOf(context);
  const isRecursive = outline.recursiveCalls(scope).length > 0;
  for (const variable of visibleVariables(context).filter((each) => !scope.parameters.includes(each))) {
    const { name, node } = variable;
    const reset = resetOf(variable, context);
    if (!reset) continue;
    const isOwn = owns(scope, name, outline);
    const changesIt = (use: SyntaxNode): boolean => isName(use) && use.text === name && isChanged(use);
    const callChangesIt = (call: SyntaxNode): boolean => {
      const callee = isCall(call) ? outline.callee(call) : undefined;
      return (
        callee !== undefined && outerUses(name, [callee, ...outline.reach(callee)], outline).some(isChanged)
      );
    };
    const isDeclared = scope.nodes.some(
      (each) => /^(global|nonlocal)_/.test(each.type) && within(each).some(({ text }) => text === name),
    );
    const needsDeclaring =
      outline.syntax.assignmentDeclares && !isOwn && !isDeclared && reset.includes(" = ");
    const text = needsDeclaring
      ? `${outline.scopeOf(node) === outline.top ? "global" : "nonlocal"} ${name}\n${reset}`
      : reset;
    for (const place of statements) {
      const inside = within(place);
      const isCaller =
        !isRecursive && inside.some((each) => callChangesIt(each) && statementOf(each) === place);
      const isFresh = contains(neighbourOf(place, -1), node) || !ingredients.areKnown([name], place);
      if (isFresh || !(isCaller || (isLoop(place) && inside.some(changesIt)))) continue;
      const hasValue = node.parent !== null && assignedBy(node.parent) !== undefined;
      const topic = hasValue || !isOwn ? "missingReset" : "noStartingValue";
      // What one call of the exercise's function leaves for the next is best cleared before anything else.
      const [start = place] = isCaller && !isOwn && !isInLoop(place) ? stepsIn(scope.body) : [];
      yield added(context, "before", start, text, { topic, name }, isCaller ? -1 : -0.5);
    }
  }
}

/** A total outside a function that has no wrapper. It can start afresh only when the last call has returned it. */
export function* lastResets({ context }: Ingredients): Generator<Edit> {
  const { outline, scope } = context;
  const [call] = outline.recursiveCalls(scope);
  for (const exit of call ? scope.nodes.filter((node) => isReturn(node) && node.end < call.start) : []) {
    const total = outline.top.variables.find(({ name }) => name === parts(exit)[0]?.text);
    const reset = total && !owns(scope, total.name, outline) && resetOf(total, context);
    if (!total || !reset || !/^(number|string)$/.test(context.sortOf(total.name) ?? "")) continue;
    const [{ name, type }, kept] = [total, unusedName("kept", context)];
    const steps = [outline.syntax.declare(kept, name, type ?? ""), reset];
    const [lead] = beside(outline, exit, "before", steps.join("\n"));
    if (lead)
      yield {
        operator: "supply",
        node: exit,
        changes: [
          replaced(
            exit,
            (isBlock(exit.parent) ? lead.text + exit.text : lead.text).replace(
              /\w+(;?(?: \})?)$/,
              `${kept}$1`,
            ),
          ),
        ],
        cause: { topic: "missingReset", name },
      };
  }
}
