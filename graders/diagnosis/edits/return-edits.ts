import { beside, ended, replaced } from "../../syntax/changes.ts";
import {
  isAssignment,
  isBlock,
  isInLoop,
  isLoop,
  isName,
  isReturn,
  isValueReturn,
  namesIn,
  neighbourOf,
  statementOf,
  targetOf,
} from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import type { Cause } from "../wording/catalogue.ts";
import { type EditContext, localsAt, truthValues } from "./context.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { declaredResult } from "./sorts.ts";

const operator = "statement";

/** The last statement under an `if` without an `else`, if nothing stops the function there. */
export function openEnd(guard: SyntaxNode, recursiveCalls: SyntaxNode[]): SyntaxNode | undefined {
  const branch = field(guard, "consequence");
  if (guard.type !== "if_statement" || field(guard, "alternative") || within(branch).some(isReturn))
    return undefined;
  const recursesLater = recursiveCalls.some(({ start }) => start >= guard.end);
  if (!recursesLater || recursiveCalls.some((call) => contains(branch, call))) return undefined;
  return isBlock(branch) ? (parts(branch).at(-1) ?? branch) : branch;
}

export function* returnEdits({ outline, scope }: EditContext, recursiveCalls: SyntaxNode[]): Generator<Edit> {
  const empty = scope.nodes.some(isValueReturn) && !outline.syntax.typed;
  const alwaysRecurses =
    !scope.nodes.some(isReturn) && recursiveCalls.some((call) => call.parent?.parent === scope.body);
  const needsValue = outline.syntax.strictTypes && declaredResult(scope) !== undefined;
  // An `if` in a loop is about one item, and is no base case.
  for (const guard of outline.guards(scope).filter((each) => !isInLoop(each))) {
    const last = openEnd(guard, recursiveCalls);
    const [usual] = parts(scope.nodes.findLast(isReturn)).filter(isName);
    const withValue = [
      ...(usual ? [`return ${usual.text}`] : []),
      ...(empty ? ["return []", 'return ""'] : []),
    ];
    for (const text of last ? [...(needsValue ? [] : ["return"]), ...withValue] : []) {
      const statement = ended(outline, text);
      const changes =
        last && !isBlock(last)
          ? beside(outline, last, "after", statement)
          : [replaced(last ?? guard, `{ ${statement} }`)];
      yield {
        operator,
        node: last ?? guard,
        changes,
        cause: { topic: "fallsThrough", line: guard.line },
        ...(alwaysRecurses && { likely: true }),
        extraCost: -2.8,
      };
    }
  }
  const last = isBlock(scope.body) ? parts(scope.body).at(-1) : undefined;
  if (
    !last ||
    isReturn(last) ||
    scope === outline.top ||
    scope.name === "main" ||
    field(scope.node, "type")?.text === "void"
  )
    return;
  const stored = targetOf(parts(last).find(isAssignment) ?? last)?.text;
  const locals = localsAt(last, { outline, scope })
    .filter(({ node }) => statementOf(node).parent === scope.body || outline.syntax.assignmentDeclares)
    .slice(-3)
    .map(({ name }) => name);
  for (const name of new Set([...(stored ? [stored] : []), ...locals])) {
    const changes = beside(outline, last, "after", ended(outline, `return ${name}`));
    yield {
      operator,
      node: last,
      changes,
      cause: { topic: "returnsNothing", name: scope.name },
      blamesNoLine: true,
    };
  }
}

/** Moves a statement to just after another statement: into the `if` above it, or out of its loop. */
export function movedStatement(
  outline: Outline,
  statement: SyntaxNode,
  after: SyntaxNode,
  cause: Cause,
): Edit {
  const gone = { start: neighbourOf(statement, -1)?.end ?? statement.start, end: statement.end, text: "" };
  return {
    operator,
    node: statement,
    changes: [gone, ...beside(outline, after, "after", statement.text)],
    cause,
  };
}

/** A loop whose body ends in a `return` never goes round twice. */
export function* loopReturnEdits({ outline, scope }: EditContext): Generator<Edit> {
  for (const loop of scope.nodes.filter(isLoop)) {
    const body = field(loop, "body");
    const last = isBlock(body) && parts(body).length > 1 ? parts(body).at(-1) : undefined;
    if (last && isReturn(last))
      yield { ...movedStatement(outline, last, loop, { topic: "returnInLoop" }), likely: true };
    // A search must go on to the next choice unless this one worked.
    const [only] = isBlock(body) ? parts(body).slice(-1) : [];
    const [tried] = isReturn(only) ? parts(only) : [];
    const [yes, no] = truthValues({ outline, scope });
    // If the end of the loop means a yes, every round must give one.
    const [test, answer] =
      parts(neighbourOf(loop, 1))[0]?.text === yes
        ? [`${outline.syntax.not}(${tried?.text})`, no]
        : [tried?.text, yes];
    if (only && tried && (!outline.syntax.strictTypes || declaredResult(scope) === "boolean"))
      yield {
        ...rewrite(
          only,
          operator,
          outline.syntax.ifThen(`${test}`, `return ${answer}`).replace("\n    ", " "),
        ),
        cause: { topic: "returnInLoop" },
        likely: true,
      };
  }
}

/** A search that returns what the call for its first choice gave, whether or not that call found anything. */
export function* untestedResultEdits(context: EditContext): Generator<Edit> {
  const { outline, scope, sortOf } = context;
  const { typed, lists, ifThen } = outline.syntax;
  for (const exit of scope.nodes.filter((node) => isReturn(node) && isInLoop(node) && isBlock(node.parent))) {
    const store = outline
      .recursiveCalls(scope)
      .findLast(
        (call) =>
          call.end < exit.start && isAssignment(call.parent) && statementOf(call).parent === exit.parent,
      )?.parent;
    const [name = ""] = namesIn(store ?? undefined);
    if (!store || !namesIn(exit).includes(name) || (typed && sortOf(name) !== "boolean")) continue;
    const test = lists && sortOf(name) === "list" ? `${lists.length(name)} > 0` : name;
    yield {
      ...rewrite(exit, operator, ifThen(test, exit.text.replace(/;$/, "")).replace("\n    ", " ")),
      cause: { topic: "untestedResult", name },
      likely: true,
    };
  }
}
