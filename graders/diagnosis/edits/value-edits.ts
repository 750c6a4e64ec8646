import { ended } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  conditionOf,
  isAssignment,
  isBinary,
  isBlock,
  isBranch,
  isCall,
  isName,
  isNumber,
  isReturn,
  isSum,
  isText,
  namesIn,
  operatorOf,
  targetOf,
} from "../../syntax/constructs.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { contains, parts, within } from "../../syntax/tree.ts";
import { localsAt, newNode, nullOf, sequenceOf, type TracedContext, truthValues } from "./context.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { chosen } from "./general/code.ts";
import { isNode } from "./shapes.ts";
import { itemShape } from "./sorts.ts";

/** The values that a function of this sort of result is likely to give in a base case, the likeliest first. */
export function answersOf(context: TracedContext): string[] {
  const { outline, scope, resultSort, sortOf } = context;
  const { typed, logic } = outline.syntax;
  const names = scope.parameters.map(({ name }) => name);
  const alike = names.filter((name) => sortOf(name) === resultSort);
  const sequences = names.flatMap((name) => sequenceOf(name, context) ?? []);
  const firsts = sequences.map(({ first }) => first);
  if (resultSort === undefined) return [""];
  if (context.takesNested && /^(Object|nested<)/.test(resultSort))
    return [...names, ...(typed ? [] : ["[]"])];
  if (resultSort === "number")
    return [
      "0",
      "1",
      "-1",
      ...alike,
      ...(typed
        ? firsts.filter((first) => /^(\w+\*|vector<(int|long))/.test(sortOf(first.slice(0, -3)) ?? ""))
        : firsts),
    ];
  if (resultSort === "char") return [];
  if (resultSort === "boolean") return truthValues(context);
  if (/^(string|char\*)$/.test(resultSort))
    return [
      '""',
      ...alike,
      ...(resultSort === "string" && alike.length === 2 ? [alike.join(" + ")] : []),
      ...(typed ? [] : [...firsts, '"0"']),
      ...names
        .filter((name) => resultSort === "string" && sortOf(name) === "number")
        .slice(0, 1)
        .flatMap((name) => outline.syntax.asText?.(name) ?? []),
    ];
  if (/^vector</.test(resultSort)) return ["{}", ...alike, "{{}}"];
  if (resultSort === "list")
    return ["[]", ...alike, "[[]]", '[""]', ...names.map((name) => `[${name}]`), "[0]", "[1]"];
  const nodes = names.filter((name) => isNode(name, context) || sortOf(name) === "node");
  const [first, second] = nodes;
  const either =
    second && chosen(outline.syntax, `${first} ${logic?.isNull ?? "== null"}`, second, first ?? "").text;
  const made = names
    .filter((name) => sortOf(name) === "number")
    .flatMap((name) => newNode(name, context) ?? []);
  // What is left over at the end of a chain, such as a carry, needs a node only if it is not 0.
  const unlessZero = made.map(
    (text) => chosen(outline.syntax, `${/\((\w+)\)/.exec(text)?.[1]} > 0`, text, nullOf(context)).text,
  );
  return [...nodes, ...(either ? [either] : []), ...made, nullOf(context), ...unlessZero];
}

function valueEdits(node: SyntaxNode, values: string[], extraCost = 0): Edit[] {
  // A character has no empty value, and is no text.
  const others =
    node.type === "char_literal" ? [] : values.filter((value) => value !== node.text && value !== "");
  return others.map((value) => ({ ...rewrite(node, "value", value), extraCost }));
}

/** Another answer for a `return` that makes no call, or one for a `return` that has none. */
function* returnedValues(statement: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { outline, resultSort, sortOf } = context;
  const [value] = parts(statement);
  const locals = localsAt(statement, context);
  const answers = [
    ...context.baseAnswers,
    ...answersOf(context),
    ...locals
      .filter(({ name }) => sortOf(name) === resultSort || /^(Object|nested<)/.test(resultSort ?? ""))
      .map(({ name }) => name),
  ];
  if (!value) {
    const givesResults = resultSort !== undefined;
    for (const answer of givesResults ? answers : [])
      yield {
        ...rewrite(statement, "value", ended(outline, `return ${answer}`)),
        cause: { topic: "bareReturn" },
        extraCost: -1.5,
      };
    return;
  }
  const arms = isBranch(value)
    ? parts(value).filter((arm) => !contains(arm, conditionOf(value) ?? value))
    : [value];
  for (const arm of arms)
    if (!within(arm).some((node) => isCall(node) && outline.callee(node)))
      for (const answer of answers) {
        // -1 means "not found". Anywhere else it only makes up for a mistake on another line.
        const isOdd =
          answer === "-1" && !context.baseAnswers.includes(answer) && !outline.source.includes("-1");
        yield* valueEdits(arm, [answer], (within(arm).length > 4 ? 1.5 : 0) + (isOdd ? 0.6 : 0));
      }
}

/** Another starting value: for a variable, a default, or an argument that sets a helper going. */
function startingValues(node: SyntaxNode, context: TracedContext): Edit[] {
  const { outline, scope } = context;
  const isPassed =
    node.parent?.field === "arguments" && node.parent.parent && outline.callee(node.parent.parent);
  const isStart = isPassed || node.field === "value" || (node.field === "right" && !isBinary(node.parent));
  const truths = truthValues(context);
  if (!contains(scope.body, node) && truths.includes(node.text) && !isNumber(node))
    return valueEdits(node, truths);
  if (!isStart || !(isNumber(node) || /^(""|''|" "|' '|\[\]|-1|\[0\])$/.test(node.text))) return [];
  const sequences = scope.parameters.flatMap(({ name }) => sequenceOf(name, context) ?? []);
  const ofSequences = sequences.flatMap(({ first, length }) =>
    length ? [first, `${length} - 1`, length] : first,
  );
  const { huge } = outline.syntax;
  const plain = [
    ...valueEdits(node, isText(node) ? ['""'] : ["0", "1"]),
    // It stands for "not found", or for the place before the first.
    ...(isNumber(node) ? valueEdits(node, ["-1"], context.baseAnswers.includes("-1") ? -0.3 : 0.6) : []),
  ];
  if (!outline.syntax.typed)
    return [
      ...plain,
      ...valueEdits(node, ofSequences, 0.4),
      ...valueEdits(node, node.text === "[]" ? ["[0]"] : [], 1.5),
      ...valueEdits(node, ['""', "[]", outline.syntax.nothing], 1.5),
      ...valueEdits(node, contains(scope.body, node) ? [] : [huge, `-${huge}`], 1),
    ];
  const firstNumbers = scope.parameters
    .filter(({ name }) => itemShape(context.shapeOf?.(name), context) === "number")
    .map(({ name }) => sequenceOf(name, context)?.first ?? `${name}[0]`);
  return [...plain, ...valueEdits(node, isNumber(node) ? firstNumbers : [], 0.4)];
}

/** A declared number that is given no value. */
function* missingStarts(node: SyntaxNode, { outline, scope, sortOf }: TracedContext): Generator<Edit> {
  const isBare =
    isName(node) &&
    ((node.field === "declarator" && node.parent?.type === "declaration") ||
      (!outline.syntax.typed &&
        node.parent?.type === "variable_declarator" &&
        node.parent.text === node.text));
  const isAddedTo = (use: SyntaxNode): boolean =>
    isAssignment(use) &&
    targetOf(use)?.text === node.text &&
    (operatorOf(use)?.text !== "=" || namesIn(assignedBy(use)).includes(node.text));
  if (!isBare || (outline.syntax.typed && sortOf(node.text) !== "number")) return;
  const grows = scope.nodes.some(
    (use) => isAddedTo(use) || (use.type === "update_expression" && namesIn(use)[0] === node.text),
  );
  for (const value of ["0", "1"])
    yield {
      ...rewrite(node, "value", `${node.text} = ${value}`),
      cause: { topic: outline.syntax.typed ? "noStartingValue" : "startsUndefined", name: node.text },
      extraCost: grows ? -1 : 1.5,
    };
}

/** A list that is stored or passed on while the function goes on changing it. */
function copies(node: SyntaxNode, context: TracedContext): Edit[] {
  const copy = isName(node) && sequenceOf(node.text, context)?.copy;
  const isHandedOn =
    node.parent?.field === "arguments" ||
    (isAssignment(node.parent) && node === assignedBy(node.parent ?? node)) ||
    /^(list|array)$/.test(node.parent?.type ?? "");
  const isStored = /^(append|push|add)$/.test(calleeOf(node.parent?.parent ?? node));
  if (!copy || !isHandedOn || calleeOf(node.parent?.parent ?? node) === "len") return [];
  // A copy at the call would pass too, but a list that is changed and changed back is meant to be shared.
  const isUndone = context.scope.nodes.some(
    (each) =>
      isCall(each) && /^(pop|remove|removeLast)$/.test(calleeOf(each)) && namesIn(each)[0] === node.text,
  );
  return [
    {
      ...rewrite(node, "copy", copy),
      cause: { topic: "sharedList", name: node.text },
      extraCost: isStored || isAssignment(node.parent) ? -1.5 : 0,
      ...(isStored && isUndone && { likely: true }),
    },
  ];
}

/** A recursive call whose result is handed on as it is, where this call has something to add. */
function* contributions(value: SyntaxNode | undefined, context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort, sortOf } = context;
  const recurses = outline.recursiveCalls(scope).some((call) => contains(value, call));
  if (!value || !recurses || !(isCall(value) || isBinary(value))) return;
  const names = scope.parameters.map(({ name }) => name);
  const numbers = names.filter((name) => sortOf(name) === "number");
  const items = names.flatMap((name) => {
    const sequence = sequenceOf(name, context);
    if (outline.syntax.typed && /\]\[\]|\*\*|<.*</.test(sortOf(name) ?? "")) return [];
    const isIndexed = sequence || (sortOf(name)?.endsWith("*") && !isNode(name, context));
    return [
      ...(sequence ? [sequence.first] : []),
      ...(isIndexed ? numbers.map((index) => sequence?.item?.(index) ?? `${name}[${index}]`) : []),
    ];
  });
  const whole = isCall(value) ? value.text : `(${value.text})`;
  const forms: Record<string, string[]> = {
    number: [
      ...["1", ...items, ...numbers].map((own) => `${own} + ${value.text}`),
      ...[...numbers, "2"].map((own) => `${own} * ${whole}`),
    ],
    string: items.flatMap((own) => [`${own} + ${value.text}`, `${value.text} + ${own}`]),
    list: items.map((own) => outline.syntax.lists?.joined(`[${own}]`, value.text) ?? value.text),
  };
  // A function that gathers its answer in a parameter has nothing to add on the way back.
  const gathers = scope.parameters.some(
    ({ name }, place) =>
      sortOf(name) === resultSort &&
      resultSort !== "number" &&
      (scope.body.text.includes(`${name} +=`) ||
        argumentsOf(value).some((each, at) => at === place && isSum(each))),
  );
  for (const text of forms[resultSort ?? ""] ?? [])
    yield { ...rewrite(value, "combine", text), cause: { topic: "addsNothing" }, extraCost: gathers ? 3 : 0 };
}

/** The edits that give a function another value to start from, to store or to return. */
export function* valueEditsOf(context: TracedContext): Generator<Edit> {
  const { scope } = context;
  if (!isBlock(scope.body) && isBranch(scope.body))
    yield* returnedValues({ ...scope.body, children: [scope.body] }, context);
  for (const node of [
    ...scope.nodes,
    ...scope.parameters.flatMap(({ node }) => parts(node.parent).slice(1)),
  ]) {
    if (isReturn(node)) yield* [...returnedValues(node, context), ...contributions(parts(node)[0], context)];
    if (isAssignment(node) && isCall(assignedBy(node))) yield* contributions(assignedBy(node), context);
    yield* [...startingValues(node, context), ...missingStarts(node, context), ...copies(node, context)];
  }
}
