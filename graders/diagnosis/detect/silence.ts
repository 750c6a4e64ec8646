import { beside, replaced } from "../../syntax/changes.ts";
import {
  isAssignment,
  isCall,
  isExpressionStatement,
  isName,
  isYield,
  namesIn,
  prints,
  targetOf,
} from "../../syntax/constructs.ts";
import type { Outline, Scope } from "../../syntax/outline.ts";
import { contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged, outerUses } from "../../syntax/variables.ts";
import type { Edit } from "../edits/edit.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import { sourcesOf } from "./support/text-source.ts";
import { unprintedResults } from "./unprinted-result.ts";

/** Prints the text that a statement builds. */
function showingEdit(statement: SyntaxNode, outline: Outline): Edit {
  const assignment = within(statement).find(isAssignment);
  const added = outline.syntax.print((assignment ? targetOf(assignment) : parts(statement)[0])?.text ?? "");
  const changes = assignment ? beside(outline, statement, "after", added) : [replaced(statement, added)];
  return { operator: "statement", node: statement, changes, cause: { topic: "neverShown" } };
}

/** Whether the statement's value goes nowhere, or into a variable that nothing reads. */
function goesUnused(statement: SyntaxNode, { top }: Outline): boolean {
  const name = targetOf(within(statement).find(isAssignment) ?? statement)?.text;
  if (name !== undefined) return namesIn(top.node).filter((each) => each === name).length === 1;
  const [value] = parts(statement);
  return (
    isExpressionStatement(statement) && !isCall(value) && !isYield(value) && !statement.text.includes("<<")
  );
}

/** What a starter has in place of a body: `pass`, a return of nothing much, or a docstring. */
function isFiller({ text }: SyntaxNode): boolean {
  return /^(pass|\.\.\.|return\b\s*[\w"[\]{}]*;?|["'].*)$/s.test(text);
}

/** The last function that prints, itself or through others, and that nothing else in the file names. */
function uncalled(outline: Outline): Scope | undefined {
  const isNamedOutside = (scope: Scope): boolean =>
    outline.nodes.some(
      (node) =>
        isName(node) && node.text === scope.name && !contains(scope.node, node) && !isAssignment(node.parent),
    );
  return outline.functions.findLast(
    (scope) =>
      scope.name !== "" &&
      !isNamedOutside(scope) &&
      [scope, ...outline.reach(scope)].some(({ body }) => prints(body)),
  );
}

/** No case got any answer. */
export function silence(failure: FailingCase): Suspicion | null {
  const { attempt, outline, runs, run } = failure;
  if (runs.some(({ answered }) => answered) || run.report.outcome.kind !== "finished") return null;
  const entry = outline.functions.find(({ name }) => name === attempt.exercise.function);
  if (entry && parts(entry.body).every(isFiller))
    return { cause: { topic: "emptyFunction", name: entry.name }, sure: true, leads: [], onlyThese: true };
  const idle =
    attempt.exercise.function === null &&
    !outline.syntax.startsAtMain &&
    failure.observation.calls.length === 0
      ? uncalled(outline)
      : undefined;
  if (idle)
    return {
      cause: { topic: "neverCalled", name: idle.name },
      sure: true,
      leads: [],
      topics: ["neverStarted", "onlyNamed"],
    };
  if (attempt.exercise.returns !== "lines" || attempt.exercise.mustReturn) return null;
  const [unprinted] = unprintedResults(failure);
  if (unprinted) {
    const { line } = unprinted.statement;
    return { cause: { topic: "neverPrinted", name: unprinted.call.name }, sure: true, line, leads: [line] };
  }
  const [expected = ""] = run.planned.tasks[0].expectedLines();
  const built = sourcesOf(outline, expected).map(({ statement }) => statement);
  const unused = built.find((statement) => goesUnused(statement, outline));
  if (unused)
    return {
      cause: { topic: "neverShown" },
      sure: true,
      line: unused.line,
      leads: [unused.line],
      edits: [showingEdit(unused, outline)],
    };
  const keeping = built.flatMap((statement) => {
    const name = namesIn(statement)[0] ?? "";
    const scope = outline.scopeOf(statement);
    const uses = outerUses(name, entry ? [entry, ...outline.reach(entry)] : [], outline);
    const isOnlyFilled =
      uses.length > 0 && uses.every((use) => isChanged(use) || /^global/.test(use.parent?.type ?? ""));
    const isGlobal = outline.top.variables.some((variable) => variable.name === name);
    return scope !== outline.top && isGlobal && isOnlyFilled ? { name, line: statement.line } : [];
  });
  if (keeping[0] && entry) {
    const { name, line } = keeping[0];
    return {
      cause: { topic: "keptInGlobal", name, entry: entry.name },
      sure: true,
      line,
      leads: [],
      onlyThese: true,
    };
  }
  const guards = outline.functions.flatMap((scope) => outline.guards(scope));
  const gaveEmptyList = JSON.stringify(failure.analysis.episode.calls[0]?.value) === "[]";
  return {
    cause: {
      topic: failure.analysis.lines.length > 0 ? "unreadOutput" : gaveEmptyList ? "emptyList" : "noOutput",
    },
    sure: true,
    leads: linesOf(...[...guards, ...built].map(({ line }) => line)),
  };
}
