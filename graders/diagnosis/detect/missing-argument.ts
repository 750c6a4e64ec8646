import { lineOf } from "../../cases/outcome.ts";
import { inserted } from "../../syntax/changes.ts";
import { argumentsOf, isAssignment, isParameterList, namesIn, targetOf } from "../../syntax/constructs.ts";
import type { Scope, Variable } from "../../syntax/outline.ts";
import { closest, contains, field, parts } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";

/** Whether the function reads the parameter, and has no way of its own to give it a value. */
function isNeeded({ name, node }: Variable, { body, nodes }: Scope): boolean {
  const declared = closest(node, ({ parent }) => isParameterList(parent))?.text ?? "";
  const isAssigned = nodes.some((each) => isAssignment(each) && targetOf(each)?.text === name);
  return !/[=?*]|\.\.\./.test(declared) && !isAssigned && namesIn(body).includes(name);
}

/** A call of the exercise's function, reached in this run, that passes too few arguments. */
export function missingArgument({
  attempt: { exercise },
  outline,
  observation,
  analysis,
  run,
}: FailingCase): Suspicion | null {
  const [scope, namesake] = outline.functions.filter(({ name }) => name === exercise.function);
  if (!scope || namesake || outline.syntax.typed) return null;
  const reached = new Set([lineOf(run.report.outcome), ...observation.calls.map(({ line }) => line)]);
  const calls = outline.callsTo(scope).filter((node) => reached.has(node.line));
  for (const call of calls) {
    const isPositional = parts(field(call, "arguments")).every(
      ({ type }) => !/spread|splat|keyword/.test(type),
    );
    const given = argumentsOf(call).length;
    const unfilled = scope.parameters
      .slice(given, exercise.parameters.length)
      .find((each) => isNeeded(each, scope));
    if (!isPositional || !unfilled) continue;
    const cause = { topic: "missingArgument", given, name: scope.name, parameter: unfilled.name } as const;
    // Handing the parameters on as they are lets the search go on to a second mistake. A puzzle's change places.
    const rest = scope.parameters.slice(given, exercise.parameters.length).map(({ name }) => `, ${name}`);
    const last = contains(scope.body, call) && !analysis.byRules && argumentsOf(call).at(-1);
    const edits: Edit[] = last
      ? [
          {
            operator: "combine",
            node: call,
            changes: [inserted(last.end, rest.join(""))],
            cause,
            likely: true,
          },
        ]
      : [];
    return { cause, sure: true, line: call.line, leads: [], onlyThese: true, edits };
  }
  return null;
}
