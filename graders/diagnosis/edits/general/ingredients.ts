import {
  argumentsOf,
  isAssignment,
  isBlock,
  isLoop,
  isName,
  namesIn,
  statementOf,
} from "../../../syntax/constructs.ts";
import type { Variable } from "../../../syntax/outline.ts";
import { closest, contains, field, type SyntaxNode, within } from "../../../syntax/tree.ts";
import type { TracedContext } from "../context.ts";
import { visibleVariables } from "../shapes.ts";
import {
  callsAlone,
  crossedCalls,
  differences,
  mirrored,
  opposites,
  otherCells,
  otherFields,
  otherHalves,
  parallelCells,
} from "./analogies.ts";
import { whole } from "./code.ts";
import { Measures } from "./measures.ts";
import { deeperCalls, nextCalls } from "./next-calls.ts";
import { type Slot, slotsOf } from "./slots.ts";
import { anySort, type Ingredient, missingSigns, ofVariable, rarities, written } from "./values-at-hand.ts";

const mostVariables = 16;
const mostAtHand = 20;

/** Whether this use of a parameter only passes it to the next call, in the same role. */
function handsOn(use: SyntaxNode, { outline, scope }: TracedContext): boolean {
  const call = use.parent?.field === "arguments" ? use.parent.parent : null;
  return (
    call !== null &&
    outline.callee(call) === scope &&
    scope.parameters[argumentsOf(call).indexOf(use)]?.name === use.text
  );
}

/** One function's places for values, and the values that it has at hand in each. */
export class Ingredients {
  readonly slots: Slot[];
  readonly measures: Measures;
  private readonly all: Ingredient[];
  private readonly variables: Variable[];
  private readonly unknown = new Map<SyntaxNode, Set<string>>();

  constructor(readonly context: TracedContext) {
    const { scope, sortOf } = context;
    this.slots = slotsOf(context);
    this.measures = new Measures(scope);
    this.variables = visibleVariables(context);
    const used = new Set(namesIn(scope.body));
    const isNear = (variable: Variable): boolean =>
      used.has(variable.name) || scope.parameters.includes(variable);
    const names = [...this.variables.filter(isNear), ...this.variables.filter((each) => !isNear(each))]
      .slice(0, mostVariables)
      .map(({ name }) => name);
    const [numbers, positions] = [names.filter((name) => sortOf(name) === "number"), this.measures.positions];
    const constants = ["0", "1"].map(
      (text): Ingredient => ({
        ...whole(text),
        sort: "number",
        form: "literal",
        names: [],
        rarity: rarities.literal,
      }),
    );
    const isUse = (use: SyntaxNode, { name, node }: Variable): boolean =>
      use.text === name && use !== node && isName(use) && !handsOn(use, context);
    const idle = this.variables
      .filter(({ name }) => names.includes(name))
      .filter((each) => !within(context.outline.scopeOf(each.node).body).some((use) => isUse(use, each)))
      .map(({ name }) => name);
    // A value that the function has and never looks at is the likeliest to be missing, whatever it is mixed with.
    const ifIdle = (each: Ingredient): Ingredient =>
      idle.includes(each.names[0] ?? "") ? { ...each, rarity: each.rarity - 0.3, measure: "any" } : each;
    const own = written(this.slots, this.measures, context);
    const ofVariables = names
      .flatMap((name) => ofVariable(name, numbers, this.measures, context))
      .map(ifIdle);
    const counters = scope.nodes.filter(isLoop).flatMap((loop) => namesIn(loop).slice(0, 1));
    const found = [
      ...ofVariables,
      ...opposites([...ofVariables, ...own], context),
      ...otherCells(
        own,
        counters.filter((name) => numbers.includes(name)),
      ),
      ...callsAlone(context),
      ...otherFields(context),
      ...differences(context),
      ...deeperCalls(context),
      ...missingSigns(context),
      ...own,
      ...mirrored(own, context),
      ...otherHalves(own, context),
      ...parallelCells(own, names, context),
      ...nextCalls(positions, context),
      ...(context.resultSort ? crossedCalls(context) : []).map(
        (text): Ingredient => ({
          ...whole(text),
          sort: context.resultSort ?? "",
          form: "call",
          names: text.match(/\w+/g) ?? [],
          rarity: 0.7,
        }),
      ),
      ...constants,
    ].sort((a, b) => a.rarity - b.rarity);
    const byText = new Map<string, Ingredient>();
    for (const each of found) {
      const key = each.text.replaceAll(" ", "");
      if (!byText.has(key)) byText.set(key, each);
    }
    this.all = [...byText.values()];
  }

  /** The values of a sort that could stand at a place, the likeliest first. */
  at(place: SyntaxNode, sort: string | undefined, most = mostAtHand): Ingredient[] {
    const found: Ingredient[] = [];
    for (const each of this.all) {
      if (found.length === most) break;
      if (
        (sort === undefined || each.sort === sort || each.sort === anySort) &&
        this.areKnown(each.names, place)
      )
        found.push(each);
    }
    return found;
  }

  /** Whether each of these names that is a variable has a value at that place. */
  areKnown(names: string[], place: SyntaxNode): boolean {
    const unknown = this.unknownAt(place);
    return names.every((name) => !unknown.has(name));
  }

  private unknownAt(place: SyntaxNode): Set<string> {
    const cached = this.unknown.get(place);
    if (cached) return cached;
    const unknown = new Set(
      this.variables.filter((each) => !this.isReady(each, place)).map(({ name }) => name),
    );
    // Only the first variable of a name is listed, so a second loop's counter is known by its use.
    for (let loop = closest(place, isLoop); loop; loop = closest(loop.parent, isLoop)) {
      const counter = within(loop).find(isName);
      if (counter && contains(field(loop, "body"), place)) unknown.delete(counter.text);
    }
    this.unknown.set(place, unknown);
    return unknown;
  }

  private isReady({ node }: Variable, place: SyntaxNode): boolean {
    const { outline, scope } = this.context;
    if (!contains(scope.body, node)) return !outline.syntax.typed || node.start < place.start;
    const clause = closest(node, ({ type }) => type === "for_in_clause");
    if (clause) return contains(clause.parent ?? undefined, place) && !contains(clause, place);
    const holder = closest(node, (each) => isAssignment(each) || statementOf(each) === each);
    const from = (isLoop(holder) ? field(holder, "body")?.start : holder?.end) ?? node.end;
    const isInScope =
      outline.syntax.assignmentDeclares ||
      contains(
        closest(node, (each) => isBlock(each) || isLoop(each)),
        place,
      );
    return from <= place.start && isInScope;
  }
}
