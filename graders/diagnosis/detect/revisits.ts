import { conditionOf, isCall, isName, isSubscript, statementOf } from "../../syntax/constructs.ts";
import { within } from "../../syntax/tree.ts";
import { isChanged } from "../../syntax/variables.ts";
import { callLabel, deepestOpen, pathTo } from "../../tracing/call-tree.ts";
import type { FailingCase } from "../failing-case.ts";
import type { Proof } from "./support/proof.ts";

const sampledCalls = 100;
const longestShownRound = 4;

/** A search of a grid or a graph that comes back to a call that is still open, because it marks nothing on its way. */
export function revisits({ analysis, observation, outline }: FailingCase): Proof | null {
  const deepest = deepestOpen(observation.calls);
  if (!deepest || analysis.byRules) return null;
  const path = pathTo(deepest).slice(0, sampledCalls);
  const keys = path.map(({ identity, args }) => JSON.stringify([identity, args]));
  const again = keys.findIndex((key, index) => keys.indexOf(key) < index);
  const round = path.slice(keys.indexOf(keys[again] ?? ""), again + 1);
  const [first] = round;
  const scope = first && outline.scopeFor(first);
  if (again < 0 || !scope || round.length < 3 || round.some(({ identity }) => identity !== first.identity))
    return null;
  const calls = outline.recursiveCalls(scope);
  const [work] = calls;
  const looksUp =
    scope.nodes.some(isSubscript) &&
    outline
      .stops(scope)
      .some((stop) =>
        within(conditionOf(stop)).some(
          (node) => isSubscript(node) || /\b(in|has|contains)\b/.test(node.text),
        ),
      );
  const changes = scope.nodes.filter(
    (node) => isName(node) && isChanged(node) && node.parent && !isCall(node.parent) && node.field !== "left",
  );
  const handsOver = scope.nodes.some(
    (node) =>
      isCall(node) &&
      !calls.includes(node) &&
      outline.callee(node)?.nodes.some((each) => isName(each) && isChanged(each)),
  );
  if (!work || !looksUp || handsOver || changes.some(({ start }) => start < work.start)) return null;
  const labels = round.map((call) => callLabel(call));
  const shown =
    labels.length > longestShownRound ? [...labels.slice(0, 2), "…", ...labels.slice(-1)] : labels;
  const top = within(scope.body).find((node) => node.parent === scope.body && node.end >= work.end);
  const late = changes.find(({ start }) => start > (top ?? work).end);
  return {
    cause: { topic: "revisits", round: shown, marksLate: late !== undefined },
    line: (late ?? top ?? statementOf(work)).line,
    call: first,
  };
}
