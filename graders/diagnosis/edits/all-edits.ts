import { namedAsStated } from "../../judging/slips.ts";
import { signatureOf } from "../../source/student-code.ts";
import { overlap } from "../../syntax/changes.ts";
import { isNumber, isReturn, statementOf } from "../../syntax/constructs.ts";
import type { Scope } from "../../syntax/outline.ts";
import { contains, type SyntaxNode, within } from "../../syntax/tree.ts";
import { outerUses } from "../../syntax/variables.ts";
import type { FailingCase } from "../failing-case.ts";
import { baseAnswerEdits } from "./base-answer-edits.ts";
import { boundsEdits } from "./bounds-edits.ts";
import { bracketEdits } from "./bracket-edits.ts";
import { callEdits } from "./call-edits.ts";
import { choiceEdits } from "./choice-edits.ts";
import { conditionEditsOf } from "./condition-edits.ts";
import { contextOf } from "./context.ts";
import { digitEdits, lostDigits, placeValueEdits, unconvertedDigits } from "./digit-edits.ts";
import { directionEdits } from "./direction-edits.ts";
import type { Edit } from "./edit.ts";
import { endingEdits } from "./ending-edits.ts";
import { expressionEdits } from "./expression-edits.ts";
import { generalEdits } from "./general/general-edits.ts";
import { linkEdits } from "./link-edits.ts";
import { lossOfHalving } from "./lost-halving.ts";
import { lossOfMemo } from "./lost-memo.ts";
import { lossOfRecursion } from "./lost-recursion.ts";
import { markerEdits } from "./marker-edits.ts";
import { memoKeyEdits } from "./memo-key-edits.ts";
import { narrowTypeEdits } from "./narrow-type-edits.ts";
import { operandEdits } from "./operand-edits.ts";
import { orderEditsOf } from "./order-edits.ts";
import { outputEdits } from "./output-edits.ts";
import { paddingEdits } from "./padding-edits.ts";
import { passingEdits } from "./passing-edits.ts";
import { parameterTypeEdits, pitfallEdits } from "./pitfall-edits.ts";
import { readEdits } from "./read-edits.ts";
import { refusalsIn } from "./refusals.ts";
import { resultEdits } from "./result-edits.ts";
import { scopeEdits, stillPositions } from "./scope-edits.ts";
import {
  freshCounters,
  needlessSharing,
  sharedBuffers,
  sharedDefaults,
  sharedScratch,
} from "./sharing-edits.ts";
import { sliceEditsOf } from "./slice-edits.ts";
import { stalledCalls } from "./stalled-calls.ts";
import { statementEdits } from "./statement-edits.ts";
import { trapEdits } from "./trap-edits.ts";
import { undoEdits } from "./undo-edits.ts";
import { valueEditsOf } from "./value-edits.ts";
import { variableEdits } from "./variable-edits.ts";
import { wordEditsOf } from "./word-edits.ts";
import { wrapperEdits } from "./wrapper-edits.ts";

/** A function larger than this is not one small edit away from right. */
export const mostEditedNodes = 4000;
const mostTableEntries = 12;
/** Behind one edit, a far-fetched second one would not be believed. */
const shareAfterEdit = 0.6;

/** Driver code is not judged, so only what the exercise's function can reach may be at fault. */
function scopesInPlay({ attempt, outline, observation }: FailingCase): Scope[] {
  const entry = outline.functions.filter(({ name }) => name === attempt.exercise.function);
  const ran = outline.scopesOf(observation.calls);
  const all = attempt.exercise.function === null ? [...outline.functions, outline.top] : entry;
  const scopes = new Set([...ran, ...all, ...entry.flatMap((scope) => [...outline.reach(scope)])]);
  return [...scopes].filter(({ nodes }) => nodes.length <= mostEditedNodes);
}

/** The numbers in the file's own variables that those functions use, such as the first entries of a memo. */
function tableEdits(failure: FailingCase, inPlay: Scope[]): Edit[] {
  const { outline } = failure;
  const used = outline.top.variables.filter(({ name }) => outerUses(name, inPlay, outline).length > 0);
  const nodes = used.flatMap(({ node }) =>
    within(statementOf(node)).filter(
      (each) => isNumber(each) && each.field !== "key" && each.field !== "size",
    ),
  );
  const edits = expressionEdits(
    contextOf(failure, { ...outline.top, nodes: nodes.slice(0, mostTableEntries) }),
  );
  return edits.map((edit) => ({ ...edit, cause: { topic: "wrongStart" }, likely: undefined }));
}

function isStatedDeclaration(node: SyntaxNode, { attempt, outline }: FailingCase): boolean {
  const scope = outline.scopeOf(node);
  return (
    scope.name === attempt.exercise.function && !contains(scope.body, node) && namedAsStated(scope, attempt)
  );
}

/** Every edit that might mend the program, in no order. */
export function allEdits(failure: FailingCase): Edit[] {
  const returnsValue = failure.attempt.exercise.returns !== "lines";
  const inPlay = scopesInPlay(failure);
  const contexts = inPlay.map((scope) => contextOf(failure, scope));
  const particular = contexts
    .flatMap((context) => [
      ...choiceEdits(context),
      ...readEdits(context),
      ...expressionEdits(context),
      ...statementEdits(context, returnsValue),
      ...pitfallEdits(context),
      ...parameterTypeEdits(context, signatureOf(failure.attempt.exercise)),
      ...undoEdits(context),
      ...valueEditsOf(context),
      ...conditionEditsOf(context),
      ...sliceEditsOf(context),
      ...wordEditsOf(context),
      ...bracketEdits(context),
      ...trapEdits(context),
      ...variableEdits(context),
      ...sharedScratch(context),
      ...sharedBuffers(context),
      ...needlessSharing(context),
      ...sharedDefaults(context),
      ...freshCounters(context),
      ...narrowTypeEdits(context),
      ...memoKeyEdits(context),
      ...operandEdits(context),
      ...callEdits(context),
      ...endingEdits(context),
      ...digitEdits(context),
      ...placeValueEdits(context),
      ...lostDigits(context),
      ...unconvertedDigits(context),
      ...passingEdits(context),
      ...orderEditsOf(context),
      ...baseAnswerEdits(context),
      ...boundsEdits(context),
      ...linkEdits(context),
      ...paddingEdits(context),
      ...wrapperEdits(context),
      ...resultEdits(context),
      ...directionEdits(context),
      ...scopeEdits(context),
      ...stillPositions(context),
      ...markerEdits(context),
      ...stalledCalls(context),
    ])
    .concat(outputEdits(contexts, failure))
    .concat(inPlay.includes(failure.outline.top) ? [] : tableEdits(failure, inPlay));
  const bars = [refusalsIn, lossOfRecursion, lossOfMemo, lossOfHalving].map((barOf) =>
    barOf(failure.outline),
  );
  return (
    [...particular, ...generalEdits(contexts, particular, failure.ownLine ? shareAfterEdit : 1)]
      .filter((edit) => !overlap(edit.changes) && !bars.some((bar) => bar(edit)))
      // Parameters with the exercise's own names are in its order, whatever else the cases would pass.
      .filter(({ node, other }) => !other || !isStatedDeclaration(node, failure))
      // A program's exit status is not judged.
      .filter(({ node }) => failure.outline.scopeOf(node).name !== "main" || !isReturn(statementOf(node)))
  );
}
