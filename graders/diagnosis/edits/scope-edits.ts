import { beside, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  isAssignment,
  isBlock,
  isExpressionStatement,
  isName,
  isSubscript,
  isTarget,
  namesIn,
  statementOf,
  stepsIn,
} from "../../syntax/constructs.ts";
import { closest, contains, field, type SyntaxNode } from "../../syntax/tree.ts";
import { accessFrom, isChanged, owns, usesOf } from "../../syntax/variables.ts";
import type { TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { blockOf } from "./general/places.ts";
import { outerVariables } from "./shapes.ts";

/* A name that means another variable than the student thinks. */

/** In Python, assigning to a variable of an outer function or of the file makes a new one. `wanted` comes first. */
export function* undeclaredOuters(
  { outline, scope }: Pick<TracedContext, "outline" | "scope">,
  wanted?: string,
): Generator<Edit> {
  const [start] = stepsIn(scope.body);
  if (!outline.syntax.assignmentDeclares || scope === outline.top || !start) return;
  const around = [outline.top, ...outline.functions].filter(
    (other) => other !== scope && contains(other.body, scope.node),
  );
  const hidden = scope.variables.slice(scope.parameters.length).flatMap(({ name, node }) => {
    const outer = around.findLast((each) => each.variables.some((variable) => variable.name === name));
    const declared = outer?.variables.find((variable) => variable.name === name)?.node;
    const uses = usesOf(name, scope.body);
    const isReadFirst =
      node.parent?.type === "augmented_assignment" ||
      uses.some(
        (use) => use !== node && use.start < (node.parent?.end ?? 0) && outline.scopeOf(use) === scope,
      );
    // One that is set first and read afterwards is of use as the function's own.
    const isMeant = isTarget(node) && (isReadFirst || uses.every(isTarget));
    const keyword = outer === outline.top ? "global" : "nonlocal";
    return declared && isMeant && owns(scope, name, outline)
      ? { name, node, declared, keyword, isReadFirst }
      : [];
  });
  const first = hidden.find(({ name }) => name === (wanted ?? name));
  if (!first) return;
  const text = hidden.map(({ keyword, name }) => `${keyword} ${name}`).join("\n");
  yield {
    operator: "word",
    node: start,
    changes: beside(outline, start, "before", text),
    cause: { topic: "hiddenOuter", name: first.name, at: first.node.line, outerLine: first.declared.line },
    likely: true,
    ...(first.isReadFirst && { certain: true }),
  };
}

/** `let found = …` inside a block, where the `found` outside it was meant. */
function* secondDeclarations(context: TracedContext): Generator<Edit> {
  const { scope } = context;
  for (const store of scope.nodes.filter(({ type }) => type.endsWith("_declarator"))) {
    const [statement, name, value] = [statementOf(store), namesIn(store)[0], assignedBy(store)];
    const block = statement.parent ?? undefined;
    const outer = [...scope.variables, ...outerVariables(context)].find(
      (each) => each.name === name && !contains(block, each.node) && each.node.start < store.start,
    );
    const isVisible = outer && contains(closest(outer.node, isBlock), store);
    if (!name || !value || !isVisible || !isBlock(block) || statement.text.startsWith("var ")) continue;
    const isUnread = !usesOf(name, block).some((use) => use.start > store.end);
    yield {
      operator: "word",
      node: statement,
      changes: [replaced(statement, `${name} = ${value.text};`)],
      cause: { topic: "secondDeclaration", name, outerLine: outer.node.line },
      ...(isUnread && { likely: true, certain: true }),
    };
  }
}

/** A number that a helper changes for its caller, in a language that passes a copy unless it is told otherwise. */
function* copiedCounters({ outline, scope, sortOf }: TracedContext): Generator<Edit> {
  const calls = outline.callsTo(scope);
  for (const [place, { name, node }] of scope.parameters.entries()) {
    const uses = usesOf(name, scope.body);
    const passed = calls.flatMap((call) => argumentsOf(call)[place] ?? []);
    const outside = passed.filter((each) => outline.scopeOf(each) !== scope);
    const isReadBack = (given: SyntaxNode): boolean =>
      isName(given) &&
      usesOf(given.text, outline.scopeOf(given).body).some((use) => use.start > given.end && !isChanged(use));
    const isKept = uses.some((use) => isChanged(use) && accessFrom(use) === use);
    if (!field(node.parent, "type") || sortOf(name) !== "number" || !isKept) continue;
    if (!passed.every(isName) || !outside.some(isReadBack)) continue;
    const isOnlyWork = outside.every((each) => isExpressionStatement(each.parent?.parent?.parent));
    yield {
      operator: "literal",
      node,
      changes: [
        replaced(node, `*${name}`),
        ...uses
          .map((use) => replaced(use, `(*${name})`))
          .filter((_, at) => !passed.includes(uses[at] ?? node)),
        ...outside.map((each) => replaced(each, `&${each.text}`)),
      ],
      cause: { topic: "passedByValue", name },
      ...(isOnlyWork && { likely: true }),
    };
  }
}

export function scopeEdits(context: TracedContext): Edit[] {
  const { outline } = context;
  return [
    ...undeclaredOuters(context),
    ...secondDeclarations(context),
    ...(outline.hasPitfall("needsPointer") ? copiedCounters(context) : []),
  ];
}

/** A position that the calls share to read their input by, and that nothing ever moves on. */
export function* stillPositions(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  for (const { name, node } of outline.recursiveCalls(scope).length > 0 ? outerVariables(context) : []) {
    const [use] = usesOf(name, scope.body);
    const isStill =
      assignedBy(node.parent ?? node)?.text === "0" &&
      !usesOf(name, outline.top.body).some((each) => each !== node && isChanged(each));
    if (
      !use ||
      !isStill ||
      !isSubscript(use.parent) ||
      !isAssignment(use.parent?.parent) ||
      outline.syntax.assignmentDeclares
    )
      continue;
    if (!/\b(const|final)\b/.test(statementOf(node).text))
      yield {
        ...rewrite(use, "word", `${name}++`),
        cause: { topic: "missingUpdate", name, ...blockOf(statementOf(use)) },
        likely: true,
      };
  }
}
