import { beside, type Change, changedText, inserted, replaced, textBefore } from "../../syntax/changes.ts";
import { argumentsOf, isBlock, isCall, isReturn, isSubscript, statementOf } from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { closest, contains, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { outerUses } from "../../syntax/variables.ts";
import type { TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

/* A search of a grid goes to the four cells beside it, or to all eight around it. */

type Step = [number, number];

const beside4: Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const around8: Step[] = [...beside4, [1, 1], [1, -1], [-1, 1], [-1, -1]];

function lacking(wanted: Step[], present: Step[]): Step[] {
  return wanted.filter((step) => !present.some((each) => String(each) === String(step)));
}

function stepIn(pair: SyntaxNode): Step[] {
  const [, down, across] = /^[[({] ?(-?[01]), ?(-?[01]) ?[\])}]$/.exec(pair.text) ?? [];
  return down ? [[Number(down), Number(across)]] : [];
}

/** A list of steps, such as `[(0, 1), (1, 0)]`. */
function* otherTables({ outline, scope }: TracedContext): Generator<Edit> {
  const outer = outline.top.variables
    .filter(({ name }) => scope !== outline.top && outerUses(name, [scope], outline).length > 0)
    .flatMap(({ node }) => within(statementOf(node)));
  for (const table of [...scope.nodes, ...outer]) {
    const [pairs, steps] = [parts(table), parts(table).flatMap(stepIn)];
    const model = pairs[0]?.text ?? "";
    if (steps.length < 2 || steps.length < pairs.length || !/^[[({]/.test(table.text)) continue;
    for (const wanted of [beside4, around8]) {
      const [missing, surplus] = [lacking(wanted, steps), lacking(steps, wanted)];
      const text = wanted.map((step) => model[0] + step.join(", ") + model.at(-1)).join(", ");
      if (missing.length + surplus.length > 0)
        yield {
          ...rewrite(table, "value", table.text[0] + text + table.text.at(-1)),
          cause: { topic: missing.length > 0 ? "missingDirections" : "extraDirections" },
          extraCost: -1,
        };
    }
  }
}

/** By how much an argument differs from the parameter that it becomes. NaN unless that is a step of one or none. */
function shiftOf(argument: SyntaxNode | undefined, name: string | undefined): number {
  const text = argument?.text.replaceAll(" ", "");
  return [-1, 0, 1][[`${name}-1`, name, `${name}+1`].indexOf(text)] ?? Number.NaN;
}

/** Puts these calls beside the last one that is there, in the way in which that one stands beside the others. */
function addedBeside(last: SyntaxNode, before: SyntaxNode, calls: string[], context: TracedContext): Edit[] {
  const { outline, scope } = context;
  const holder = closest(last, (each) => contains(each, before));
  const link = holder?.field === "arguments" && isCall(holder.parent) ? "," : ` ${signOf(holder)}`;
  // A typed language's `min` and `max` take just two values.
  if (link === "," && outline.syntax.typed) return [];
  if (link !== " " || /^(list|array)$/.test(holder?.type ?? "")) {
    const text = calls.map((call) => `${link.trimEnd() || ","} ${call}`).join("");
    return [{ operator: "value", node: last, changes: [inserted(last.end, text)] }];
  }
  const inHolder = (call: SyntaxNode): SyntaxNode => closest(call, ({ parent }) => parent === holder) ?? call;
  // After a `return`, nothing would run.
  const copied = isReturn(inHolder(last)) ? before : last;
  const model = inHolder(copied);
  if (!isBlock(holder) || scope.variables.some(({ node }) => contains(model, node))) return [];
  const lead = `\n${textBefore(outline, model)}`;
  const copies = calls.map((call) => changedText(model, [replaced(copied, call)]).replaceAll(lead, "\n"));
  return [{ operator: "value", node: last, changes: beside(outline, model, "after", copies.join("\n")) }];
}

/** One call for each neighbour, with some of them left out, or going the wrong way. */
function* missingCalls(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const calls = outline.selfCalls(scope);
  const names = scope.parameters.map(({ name }) => name);
  const shifts = calls.map((call) => names.map((name, place) => shiftOf(argumentsOf(call)[place], name)));
  const moves = (place: number): boolean =>
    new Set(shifts.map((each) => each[place])).size > 1 && !shifts.some((each) => Number.isNaN(each[place]));
  const [row, column, other] = [...names.keys()].filter(moves);
  const [before, last] = calls.slice(-2);
  if (row === undefined || column === undefined || other !== undefined || !before || !last) return;
  const steps = shifts.map((each): Step => [each[row] ?? 0, each[column] ?? 0]);
  const changesTo = (step: Step, call: SyntaxNode): Change[] =>
    [row, column].flatMap((place, axis) => {
      const text = `${names[place]}${[" - 1", "", " + 1"][(step[axis] ?? 0) + 1]}`;
      return argumentsOf(call).flatMap((each, index) => (index === place ? replaced(each, text) : []));
    });
  const cause = { topic: "missingDirections" } as const;
  // With a call for each neighbour, none is left out: one of those that are there goes the wrong way.
  const wanted = [beside4, around8].find(({ length }) => length === calls.length) ?? [];
  const unreached = lacking(wanted, steps);
  for (const [index, call] of calls.entries()) {
    const isNeeded = lacking(wanted, steps.toSpliced(index, 1)).length > unreached.length;
    for (const step of isNeeded ? [] : unreached)
      yield { operator: "value", node: call, changes: changesTo(step, call), cause, extraCost: -1 };
  }
  for (const all of [beside4, around8].filter(({ length }) => length > calls.length)) {
    const missing = lacking(all, steps).map((step) => changedText(last, changesTo(step, last)));
    for (const edit of addedBeside(last, before, missing, context))
      yield { ...edit, cause, extraCost: missing.length > 2 ? 1.5 : 0.7 };
  }
}

export function directionEdits(context: TracedContext): Edit[] {
  const hasGrid = context.outline.nodes.some((node) => isSubscript(node) && isSubscript(parts(node)[0]));
  return hasGrid && context.labels.length === 0 ? [...otherTables(context), ...missingCalls(context)] : [];
}
