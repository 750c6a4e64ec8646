import {
  argumentsOf,
  isAssignment,
  isBlock,
  isCall,
  isLoop,
  isName,
  isText,
  namesIn,
  statementOf,
} from "../../../syntax/constructs.ts";
import { tightness } from "../../../syntax/operators.ts";
import type { Variable } from "../../../syntax/outline.ts";
import { closest, contains, field, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { sequenceOf, type TracedContext } from "../context.ts";
import { visibleVariables } from "../shapes.ts";
import { itemShape, sortOfShape } from "../sorts.ts";
import { mirrored, otherHalves, parallelCells } from "./analogies.ts";
import { type Code, codeOf, whole } from "./code.ts";
import { isPart, isSize, type Measure, Measures } from "./measures.ts";
import { isNodeSort, linksIn, nextCalls, shorterOf } from "./next-calls.ts";
import { isLiteral, type Slot, slotsOf } from "./slots.ts";

/** A value that a function has at hand, from which an edit can be built. */
export interface Ingredient extends Code {
  sort: string;
  /** How seldom such a value is the one that a program lacks, as a cost. */
  rarity: number;
  /** The variables that it needs. */
  names: string[];
  form: "variable" | "literal" | "size" | "part" | "call" | "compound";
  measure?: Measure;
}

const mostVariables = 16;
const mostAtHand = 14;
const longestIngredient = 70;
const changesSomething =
  /\+\+|--|[^=!<>]=[^=]|\b(pop|shift|splice|push|append|remove|input|getchar|scanf|next[A-Z]\w*)\(/;

function formOf(node: SyntaxNode, { outline }: TracedContext): Ingredient["form"] {
  if (isLiteral(node)) return "literal";
  if (isName(node)) return "variable";
  if (isCall(node) && outline.callee(node)) return "call";
  return isSize(node) ? "size" : isPart(node) ? "part" : "compound";
}

const rarities: Record<Ingredient["form"], number> = {
  variable: 0.1,
  part: 0.1,
  size: 0.3,
  call: 0.5,
  literal: 0.7,
  compound: 0.8,
};

/** The expressions that the function has already. */
function written(slots: Slot[], measures: Measures, context: TracedContext): Ingredient[] {
  return slots.flatMap(({ node, sort, role }) => {
    const isMessage = isText(node) && (node.text.length > 8 || node.text.includes("%"));
    if (!sort || isName(node) || isMessage || node.text.length > longestIngredient) return [];
    if (changesSomething.test(node.text) || node.line !== node.endLine) return [];
    const form = formOf(node, context);
    const isDigit = role === "operand" && /^\w+ ?% ?\w+$/.test(node.text);
    return {
      ...codeOf(node),
      sort,
      form,
      names: namesIn(node),
      measure: measures.of(node),
      rarity: isDigit ? 0.3 : rarities[form],
    };
  });
}

/** A variable, and the obvious parts of it, whether or not the function has thought of them. */
function ofVariable(
  name: string,
  numbers: string[],
  measures: Measures,
  context: TracedContext,
): Ingredient[] {
  const sort = context.sortOf(name);
  if (!sort) return [];
  const { positions } = measures;
  const measureOf = (form: Ingredient["form"]): Measure | undefined =>
    form === "variable" ? measures.ofName(name) : form === "size" ? "position" : "item";
  const made = (
    text: string | undefined,
    sort: string,
    form: Ingredient["form"],
    rarity: number,
    ...others: string[]
  ): Ingredient[] =>
    text ? [{ ...whole(text), sort, form, rarity, measure: measureOf(form), names: [name, ...others] }] : [];
  const itself = made(name, sort, "variable", rarities.variable);
  if (isNodeSort(sort))
    return [
      ...itself,
      ...made(`${name}${sort.endsWith("*") ? "->" : "."}val`, "number", "part", 0.3),
      ...linksIn(context).flatMap((link) => made(name + link, sort, "part", 0.4)),
    ];
  const sequence = sequenceOf(name, context);
  const item =
    sortOfShape(itemShape(context.shapeOf?.(name) ?? sort, context), context) ?? (sequence && "number");
  if (!item) return itself;
  const at = (index: string): string => sequence?.item?.(index) ?? `${name}[${index}]`;
  const { length, last } = sequence ?? {};
  const shorter = shorterOf(name, context);
  const isWalked = numbers.some((each) => positions.has(each));
  return [
    ...itself,
    ...numbers.flatMap((index) =>
      made(
        at(index),
        item,
        "part",
        positions.has(index) ? 0.4 : isWalked || measures.ofName(index) === "item" ? 1.5 : 0.7,
        index,
      ),
    ),
    ...made(at("0"), item, "part", isWalked ? 1 : 0.5),
    ...numbers
      .filter((index) => positions.has(index))
      .flatMap((index) => made(sequence?.from?.(index), sort, "part", 0.7, index)),
    ...made(last, item, "part", 1.1),
    ...made(length, "number", "size", 0.5),
    ...made(length && `${length} - 1`, "number", "size", 0.9).map((each) => ({
      ...each,
      tight: tightness.sum,
    })),
    ...shorter
      .slice(0, 2)
      .flatMap((text, index) => (text.includes(" + ") ? [] : made(text, sort, "part", 0.9 + index / 2))),
  ];
}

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
    const uses = scope.nodes.filter(isName).filter((use) => !handsOn(use, context));
    const idle = scope.variables
      .filter(({ name, node }) => !uses.some((use) => use.text === name && use !== node))
      .map(({ name }) => name);
    // A value that the function has and never looks at is the likeliest to be missing, whatever it is mixed with.
    const ifIdle = (each: Ingredient): Ingredient =>
      idle.includes(each.names[0] ?? "") ? { ...each, rarity: each.rarity - 0.3, measure: "any" } : each;
    const own = written(this.slots, this.measures, context);
    const found = [
      ...names.flatMap((name) => ofVariable(name, numbers, this.measures, context)).map(ifIdle),
      ...own,
      ...mirrored(own, context),
      ...otherHalves(own, context),
      ...parallelCells(own, names, context),
      ...nextCalls(positions, context),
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
      if ((sort === undefined || each.sort === sort) && this.areKnown(each.names, place)) found.push(each);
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
