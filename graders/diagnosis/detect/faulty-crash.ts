import type { Value } from "../../../harness/sandbox/signature.ts";
import { conditionOf, isBranch, isLoop, isReturn, namesIn } from "../../syntax/constructs.ts";
import type { Scope } from "../../syntax/outline.ts";
import { field, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged } from "../../syntax/variables.ts";
import { type Call, callLabel, deepestOpen } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import { sampledCalls } from "../trace/sampled-calls.ts";
import type { Proof } from "./support/proof.ts";

const aboutNothing = /\b(None(Type)?|undefined|null)\b|NullPointer/i;
const aboutTypes = /^(TypeError|AttributeError)\b/;
const aboutPlaces = /index|range|bounds|empty/i;
const fewestCrashes = 3;

function isEmpty(value: Value | undefined): boolean {
  return value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

function sortOf(value: Value | undefined): string {
  return Array.isArray(value) ? "list" : typeof value;
}

/** The names in what runs on the statement's own line: for an `if` or a loop, its head. */
function namesUsed(statement: SyntaxNode): string[] {
  if (isBranch(statement)) return namesIn(conditionOf(statement));
  const body = isLoop(statement) ? field(statement, "body") : undefined;
  return statement.children.filter((child) => child !== body).flatMap(namesIn);
}

/** Whether the statement works only on what the call was given, and on what other calls return. */
function usesOnlyArguments(statement: SyntaxNode, scope: Scope, { outline }: FailingCase): boolean {
  const names = namesUsed(statement);
  const isSetElsewhere = scope.nodes.some(
    (node) => names.includes(node.text) && node.line !== statement.line && isChanged(node),
  );
  const others = [...scope.variables.slice(scope.parameters.length), ...outline.top.variables];
  return (
    !isSetElsewhere && !others.some(({ name, node }) => names.includes(name) && node.line !== statement.line)
  );
}

/** Whether the values that the call has were fit for it: its arguments, and what its own calls returned. */
function hasFitValues(call: Call, { analysis }: FailingCase): boolean {
  const [entry] = analysis.episode.calls;
  return (
    call.identity === entry?.identity &&
    call.args.every((value, index) => sortOf(value) === sortOf(entry.args[index])) &&
    call.children.every((child) => analysis.contracts.get(child)?.status === "kept")
  );
}

/** A crash for which its own line is to blame, and no value that was passed to it. */
export async function faultyCrash(failure: FailingCase): Promise<Proof | null> {
  const { attempt, outline, observation, run } = failure;
  const { outcome } = run.report;
  if (outcome.kind !== "crashed" || attempt.exercise.function === null || failure.analysis.byRules)
    return null;
  const { line, message: complaint } = outcome.error;
  const call = deepestOpen(observation.calls);
  const [statement, scope] = [outline.statementAt(line), call && outline.scopeFor(call)];
  if (!call || !statement || !scope || outline.scopeOf(statement) !== scope) return null;
  if (!usesOnlyArguments(statement, scope, failure) || !hasFitValues(call, failure)) return null;
  const crash: Proof = { cause: { topic: "crash", line, complaint }, line, call };
  if (aboutTypes.test(complaint) && !aboutNothing.test(complaint)) return crash;

  const empty = scope.parameters.find(
    ({ name }, index) => isEmpty(call.args[index]) && namesUsed(statement).includes(name),
  );
  const isUnguarded = !within(scope.body).some(
    (node) => node.start < statement.start && (isBranch(node) || isReturn(node)),
  );
  if (empty && isUnguarded && (aboutPlaces.test(complaint) || aboutNothing.test(complaint)))
    return {
      ...crash,
      cause: { topic: "unguardedEmpty", call: callLabel(call), name: empty.name, complaint },
    };

  // A base case that is too narrow lets only the smallest calls crash. A wrong index crashes the largest too.
  const samples = await sampledCalls(failure);
  const crashingAtOnce = samples.filter(({ call: top, run: { report } }) => {
    const isThere = report.outcome.kind === "crashed" && report.outcome.error.line === line;
    return isThere && top.children.length === 0;
  });
  const isAlways = crashingAtOnce.length >= fewestCrashes && crashingAtOnce.length >= samples.length * 0.75;
  return isAlways && aboutPlaces.test(complaint) ? crash : null;
}
