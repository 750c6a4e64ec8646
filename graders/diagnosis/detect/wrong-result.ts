import { namesIn } from "../../syntax/constructs.ts";
import type { Call } from "../../tracing/call-tree.ts";
import { callLabel, recursiveFunctions } from "../../tracing/call-tree.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import type { Analysis } from "../trace/analysis.ts";
import { coverageOf } from "../trace/coverage.ts";
import { memoOf } from "./support/memo.ts";

/** A memo that is passed along grows from call to call, so it is left out. */
function asksTheSame(a: Call, b: Call, placeOfMemo: number): boolean {
  return a.args.every(
    (value, index) => index === placeOfMemo || JSON.stringify(value) === JSON.stringify(b.args[index]),
  );
}

/** A call that took a wrong answer from a table, where another call had rightly worked that answer out. */
function mixedUpMemo(
  call: Call,
  { episode, contracts }: Analysis,
  example: string,
  memo: string,
  placeOfMemo: number,
): Pick<Suspicion, "cause" | "sure" | "line"> {
  const owner = episode.calls.findLast(
    (other) =>
      other.identity === call.identity &&
      other.children.length > 0 &&
      (other.end ?? call.start) < call.start &&
      other.value === call.value &&
      contracts.get(other)?.status !== "broken",
  );
  // An earlier call with the same arguments may as well have stored the wrong answer itself.
  const isRepeat = episode.calls.some(
    (other) =>
      other.id < call.id && other.identity === call.identity && asksTheSame(other, call, placeOfMemo),
  );
  return owner && !isRepeat
    ? { cause: { topic: "mixedUpMemo", example, memo, owner: callLabel(owner) }, sure: true, line: null }
    : { cause: null };
}

/** The smallest call that is wrong although the calls that it made were not. */
export async function wrongResult(failure: FailingCase): Promise<Suspicion | null> {
  const { analysis, outline } = failure;
  const { blamed: call, contracts, byRules, lines } = analysis;
  const scope = call && outline.scopeFor(call);
  if (byRules || !call || !scope) return null;
  const guards = outline.guards(scope).map(({ line }) => line);
  const written = lines.flatMap(({ origins }) =>
    origins.filter((origin) => origin.call === call).map(({ line }) => line),
  );
  const recursive = recursiveFunctions(analysis.episode.calls);
  const inner = call.children.filter((child) => recursive.has(child.identity) || contracts.has(child));
  const chosenBy = guards.findLast((line) => line <= (call.returnLine ?? 0));
  if (inner.length === 0 && outline.recursiveCalls(scope).length > 0) {
    const { words, breach } = contracts.get(call) ?? {};
    const example = `${callLabel(call)} must ${words}, but ${breach}.`;
    const leads = linesOf(call.returnLine, chosenBy, ...written, ...guards);
    const memo = memoOf(scope);
    if (memo && namesIn(outline.statementAt(call.returnLine)).includes(memo))
      return {
        ...mixedUpMemo(
          call,
          analysis,
          example,
          memo,
          scope.parameters.findIndex(({ name }) => name === memo),
        ),
        leads,
        call,
      };
    const cause = { topic: "wrongStop", example, exit: call.returnLine, condition: chosenBy } as const;
    // A `return` that also serves a passing case is no likelier to be wrong than the condition that leads to it.
    const exit = outline.statementAt(call.returnLine);
    const isAtFault = !exit || !(await coverageOf(failure)).runsWhenPassing(exit);
    // An answer that other lines have built may be wrong in any of them.
    const isBuilt = scope.variables
      .slice(scope.parameters.length)
      .some(({ name }) => namesIn(exit).includes(name));
    const isPrinted = failure.attempt.exercise.returns === "lines";
    return {
      cause,
      // For a value, `faultyLine` can tell more. A helper that the call uses may be what is wrong.
      sure: isPrinted && chosenBy !== undefined && !isBuilt && call.children.length === 0,
      line: isAtFault ? call.returnLine : null,
      leads,
      favours: ["literal", "unfix"],
      call,
    };
  }
  const innerRight = inner.length > 0 && inner.every((child) => contracts.get(child)?.status === "kept");
  const unknown = inner.filter((child) => !contracts.has(child));
  // If the solution never makes such a call, suspect the line that made it, or the condition that allowed it.
  const strays =
    unknown.length > 0
      ? [...unknown.map(({ line }) => line), ...guards, ...unknown.map(({ returnLine }) => returnLine)]
      : [];
  const leads = linesOf(
    ...strays,
    ...written,
    call.returnLine,
    chosenBy,
    ...call.children.map(({ line }) => line),
  );
  const cause = { topic: "wrongResult" } as const;
  return { cause, leads, call, right: innerRight ? ["base case"] : [] };
}
