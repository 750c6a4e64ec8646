import { meanTheSame, namedAsStated } from "../../judging/slips.ts";
import {
  argumentsOf,
  conditionOf,
  isAssignment,
  isBranch,
  isCall,
  isLoop,
  isName,
  namesIn,
  statementOf,
  targetOf,
  testAround,
} from "../../syntax/constructs.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { closest, contains, perNode } from "../../syntax/tree.ts";
import type { Edit } from "../edits/edit.ts";
import { ownCost } from "../edits/operator-costs.ts";
import type { FailingCase, Suspicion } from "../failing-case.ts";
import type { Coverage } from "../trace/coverage.ts";
import { findingKindOf } from "../wording/catalogue.ts";
import { traitsOf } from "./traits.ts";

/* Each edit gets a cost, for how unlikely its operator is and how far it lies from what the trace blames. */

const costs = {
  favoured: -2,
  nextLead: 0.75,
  sameStatement: 1,
  feedsLead: 1.25,
  guard: 2.5,
  elsewhere: 5,
  declaration: 3,
  likely: -0.5,
  suspected: -1.2,
  notRun: 2,
  onlyWhenFailing: -0.7,
  /** Where only the solution's answers are known, the leads are weaker than the kind of edit. */
  weakPlace: 0.25,
};

/** Whether it exchanges the parameters of a helper, or its arguments, whose names already agree. */
function mixesUpGivenNames({ node, operator }: Edit, { outline }: FailingCase): boolean {
  if (operator !== "swap") return false;
  const call = closest(node, (each) => isCall(each) && argumentsOf(each).includes(node));
  const own = outline.scopeOf(node);
  const helper = contains(own.body, node) ? call && outline.callee(call) : own;
  if (!helper || outline.recursiveCalls(helper).length > 0) return false;
  const sites = call ? [call] : outline.callsTo(helper);
  const agrees = (site: SyntaxNode): boolean =>
    argumentsOf(site).every(
      (argument, index) =>
        index === 0 || !isName(argument) || meanTheSame(argument.text, helper.parameters[index]?.name ?? ""),
    );
  return sites.length > 0 && sites.every(agrees);
}

function placeCosts({ outline }: FailingCase, leads: number[]): (node: SyntaxNode) => number {
  const statements = leads.flatMap((line) => outline.statementAt(line) ?? []);
  const used = new Set(statements.flatMap((statement) => namesIn(conditionOf(statement) ?? statement)));
  return (node) => {
    const rank = leads.indexOf(node.line);
    const scope = outline.scopeOf(node);
    if (rank >= 0) return Math.min(costs.guard, rank * costs.nextLead);
    if (!contains(scope.body, node)) return costs.declaration;
    if (statements.includes(statementOf(node))) return costs.sameStatement;
    const assignment = closest(node, isAssignment);
    if (assignment && namesIn(targetOf(assignment)).some((name) => used.has(name))) return costs.feedsLead;
    return testAround(node, (each) => isBranch(each) || isLoop(each)) ? costs.guard : costs.elsewhere;
  };
}

/** Whether it exchanges two parameters so that each then has the name of its role. */
function restoresNames({ node, other }: Edit, { attempt, outline }: FailingCase): boolean {
  const scope = outline.scopeOf(node);
  const [a, b] = [node, other].map((name) => scope.parameters.find((parameter) => parameter.node === name));
  if (!a || !b || scope.name !== attempt.exercise.function) return false;
  const parameters = scope.parameters.map((each) => (each === a ? b : each === b ? a : each));
  return namedAsStated({ ...scope, parameters }, attempt);
}

export function editCosts(
  failure: FailingCase,
  { cause, leads, favours }: Suspicion,
  coverage: Coverage,
): (edit: Edit) => number {
  const suspected = cause && findingKindOf(cause);
  const byLeads = placeCosts(failure, leads);
  const placeCost = perNode((node) =>
    failure.analysis.byRules
      ? byLeads(node)
      : (contains(failure.outline.scopeOf(node).body, node) ? costs.weakPlace : 0.5) * byLeads(node) +
        (coverage.didNotRun(node)
          ? costs.notRun
          : coverage.runsOnlyWhenFailing(node)
            ? costs.onlyWhenFailing
            : 0),
  );
  const isInTest = perNode((node) => testAround(node) !== undefined);
  return (edit) => {
    // A `return` would end an endless loop too, but its absence is not the mistake.
    const escapes = suspected === "endless-loop" && edit.cause?.topic === "droppedResult";
    if ((edit.likely && !escapes) || restoresNames(edit, failure)) return costs.likely;
    const kind = edit.cause && findingKindOf(edit.cause);
    const isRelated =
      (kind === "missing-return" && suspected === "no-output") ||
      (suspected === "endless-loop" && edit.cause?.topic === "needlessLoop");
    const isSuspected = isRelated || (kind && kind === suspected);
    if (isSuspected && failure.analysis.byRules)
      return Math.min(1, placeCost(edit.node) / 4) + (edit.extraCost ?? 0) / 2;

    const inTest = isInTest(edit.node);
    const fitsKind =
      suspected === "wrong-base-case"
        ? inTest && edit.operator !== "stranger"
        : !inTest && cause && traitsOf(cause).favours?.includes(edit.operator);
    const fits = fitsKind || favours?.includes(edit.operator);
    return (
      ownCost(edit) +
      (isSuspected ? costs.suspected : 0) +
      (mixesUpGivenNames(edit, failure) ? costs.declaration : 0) +
      Math.min(placeCost(edit.node), placeCost(edit.other ?? edit.node)) +
      (fits ? costs.favoured * (failure.analysis.byRules ? 1 : costs.weakPlace) : 0)
    );
  };
}
