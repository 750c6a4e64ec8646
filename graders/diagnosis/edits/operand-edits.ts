import { inserted, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  assignedBy,
  calleeOf,
  isAssignment,
  isBinary,
  isCall,
  isName,
  isNumber,
  isReturn,
  isSubscript,
  isSum,
  isTarget,
  isText,
  namesIn,
  operatorOf,
  positionIn,
  statementOf,
  targetOf,
  testAround,
  unquoted,
} from "../../syntax/constructs.ts";
import { isComparison, isLogical, isMember, signOf } from "../../syntax/operators.ts";
import { parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { holdsResult, localsAt, sequenceOf, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { isLiteral } from "./general/slots.ts";
import { visibleVariables } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

/** A position for the item at it, and the other way round. */
function* positionsAndItems(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { scope } = context;
  const isUsed =
    isBinary(node.parent) ||
    isReturn(node.parent) ||
    node.parent?.field === "arguments" ||
    node.field === "right";
  if (!isUsed || isSubscript(node.parent)) return;
  const isNumeric = (item: SyntaxNode): boolean =>
    !context.outline.syntax.typed || sortOfNode(item, context) === "number";
  const position = isSubscript(node) ? namesIn(parts(node)[1]) : [];
  if (position.length === 1 && node.text.endsWith(`[${position[0]}]`) && isNumeric(node))
    yield {
      ...rewrite(node, "variable", position[0] ?? ""),
      cause: { topic: "itemForPosition", code: node.text },
      extraCost: isBinary(node.parent) ? 1.2 : 0.3,
    };
  const items = isName(node)
    ? scope.nodes.filter(
        (each) => isSubscript(each) && each.text.endsWith(`[${node.text}]`) && isNumeric(each),
      )
    : [];
  const lists =
    isName(node) && context.sortOf(node.text) === "number" && items.length === 0
      ? visibleVariables(context)
          .filter(({ name }) =>
            context.outline.syntax.typed
              ? /^((int|long)(\*|\[\])|vector<(int|long)>)$/.test(context.sortOf(name) ?? "")
              : sequenceOf(name, context),
          )
          .map(({ name }) => `${name}[${node.text}]`)
      : [];
  const isPosition = items.length > 0 || !scope.nodes.some(isSubscript);
  for (const text of new Set([...items.map((each) => each.text), ...lists]))
    yield {
      ...rewrite(node, "variable", text),
      // Where the function picks its items by other numbers, this one is probably no position.
      ...((isPosition || holdsResult(node.text, context)) && {
        cause: { topic: "positionForItem", name: node.text },
      }),
      extraCost: isPosition ? 0.3 : 1.2,
    };
}

/** A node for its value, and a list for its length. */
function* wholesForParts(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { outline } = context;
  const { parent } = node;
  if (!parent || outline.syntax.typed || !(isName(node) || isMember(node))) return;
  const isReckoned = isBinary(parent) || isReturn(parent);
  const isKept =
    (parent.field === "arguments" && !outline.callee(parent.parent ?? parent)) ||
    node === assignedBy(parent) ||
    /^(list|array)$/.test(parent.type);
  if (sortOfNode(node, context) === "node" && (isReckoned || isKept))
    yield {
      ...rewrite(node, "variable", `${node.text}.val`),
      cause: { topic: "nodeForValue", code: node.text },
      extraCost: isComparison(parent) && parts(parent).every((side) => !isLiteral(side)) ? -1 : 0,
    };
  const { length, first } = (isReckoned && isName(node) && sequenceOf(node.text, context)) || {};
  for (const text of [length, first]) if (text) yield { ...rewrite(node, "variable", text), extraCost: 0.8 };
}

/** `items[size]`, which is never an item. */
function* pastTheEnd(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  if (!isSubscript(node) || isTarget(node)) return;
  const [[list], index] = [parts(node), positionIn(node)];
  if (!list || !index) return;
  // In C, an array's size is the parameter after it, and has the array's name.
  if ([sequenceOf(list.text, context)?.length, `${list.text}Size`].includes(index.text))
    yield {
      ...rewrite(index, "offset", `${index.text} - 1`),
      cause: { topic: "pastTheEnd", code: node.text },
      likely: true,
    };
}

/** A node of a linked list for the one after it, and the other way round. */
function* nextNodes(node: SyntaxNode, { outline, scope }: TracedContext): Generator<Edit> {
  const [, before] = (node.children.length === 3 && /^(\w+)(?:\.|->)next$/.exec(node.text)) || [];
  if (before && (node.field === "right" || isReturn(node.parent) || node.parent?.field === "arguments"))
    yield { ...rewrite(node, "variable", before), extraCost: -0.5 };
  if (!isName(node) || !(isReturn(node.parent) || node.parent?.field === "arguments")) return;
  const [, step] = /(\.|->)next\b/.exec(outline.source) ?? [];
  const isLinked = new RegExp(String.raw`\b${node.text}(\s*=\s*(new )?ListNode\b|(\.|->)next\b)`);
  if (step && /^\w+$/.test(node.text) && isLinked.test(scope.body.text))
    yield { ...rewrite(node, "variable", `${node.text}${step}next`), extraCost: -0.5 };
}

/** `"b" in text`, as part of a condition. */
function isSearchFor(node: SyntaxNode): boolean {
  return operatorOf(node)?.text === "in" && isText(parts(node)[0]) && testAround(node) !== undefined;
}

/** `c == 'a' || 'e'`, where each value needs a comparison of its own. */
function* bareAlternatives(node: SyntaxNode): Generator<Edit> {
  if (!isLogical(node) || isLogical(node.parent)) return;
  const operands = within(node).filter((each) => each.named && isLogical(each.parent) && !isLogical(each));
  const [compared, bare] = [
    operands.find((each) => isComparison(each) || isSearchFor(each)),
    operands.filter((each) => isNumber(each) || isText(each)),
  ];
  const [left, right] = parts(compared);
  if (!compared || !left || !right) return;
  const sign = operatorOf(compared)?.text;
  if (bare[0])
    yield {
      operator: "literal",
      node,
      // In `"a" or "b" in text`, the values share the right side.
      changes: bare.map(({ start, end }) =>
        start < compared.start && isLiteral(left)
          ? inserted(end, compared.text.slice(left.text.length))
          : inserted(start, `${left.text} ${sign} `),
      ),
      cause: { topic: "bareAlternative", code: bare[0].text },
      likely: true,
      certain: true,
    };
  const [name] = operands;
  if (name && (isName(name) || (signOf(name) === "%" && signOf(left) === "%" && right.text === "0")))
    yield {
      ...rewrite(name, "comparison", `${name.text} ${sign} ${right.text}`),
      cause: { topic: "bareAlternative", code: name.text },
    };
}

/** Two sides of a comparison that are not the things to compare: addresses, or a text and a number. */
function* unlikeSides(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { outline } = context;
  const [left, right] = isComparison(node) ? parts(node) : [];
  if (!left || !right) return;
  const arePointers = [left, right].every((side) => isName(side) && context.sortOf(side.text) === "char*");
  if (arePointers && outline.hasPitfall("textAddresses"))
    yield {
      operator: "comparison",
      node,
      changes: [left, right].map((side) => replaced(side, `*${side.text}`)),
      cause: { topic: "textAddresses", code: node.text },
      // `<` on two addresses is the usual way to walk a text from both ends.
      ...(/^[=!]=$/.test(operatorOf(node)?.text ?? "") && { likely: true }),
    };
  const isLetter = (side: SyntaxNode): boolean =>
    calleeOf(side) === "charAt" || sortOfNode(side, context) === "char";
  const figure = [left, right].find(({ text }) => /^\d$/.test(text));
  if (figure && outline.syntax.typed && [left, right].some(isLetter))
    yield {
      ...rewrite(figure, "literal", `'${figure.text}'`),
      cause: { topic: "digitWithoutQuotes", digit: figure.text },
      // In C, a comparison with 0 is the usual test for the end of a text.
      ...(figure.text !== "0" && { likely: true }),
    };
  const isDigit = (side: SyntaxNode): boolean =>
    isSubscript(side) && context.sortOf(parts(side)[0]?.text ?? "") === "string";
  const number = [left, right].find((side) => sortOfNode(side, context) === "number");
  const digit = [left, right].find(isDigit);
  const text = number && outline.syntax.asText?.(number.text);
  if (number && digit && text)
    yield {
      ...rewrite(number, "word", text),
      cause: { topic: "digitAsText", code: digit.text },
      likely: true,
    };
}

/** Two lists with a `+` between them, where that does not join lists. */
function* addedLists(node: SyntaxNode, context: TracedContext): Generator<Edit> {
  const [left, right] = isSum(node) ? parts(node) : [];
  if (!left || !right || ![left, right].every((side) => sortOfNode(side, context) === "list")) return;
  const text = context.outline.syntax.lists?.joined(left.text, right.text);
  if (text && !text.startsWith(`${left.text} +`))
    yield {
      ...rewrite(node, "word", text),
      cause: { topic: "trap", name: "listsAdded", code: node.text },
      likely: true,
    };
}

/** A range that must start later. */
function* laterStarts(call: SyntaxNode, context: TracedContext): Generator<Edit> {
  const { scope } = context;
  if (!isCall(call)) return;
  const given = argumentsOf(call);
  const numbers = [...scope.parameters, ...localsAt(statementOf(call), context)]
    .filter(({ name, node }) => context.sortOf(name) === "number" && node.end < statementOf(call).start)
    .map(({ name }) => name);
  const [end] = given;
  if (calleeOf(call) === "range" && end && given.length === 1) {
    yield rewrite(end, "offset", `1, ${end.text} + 1`);
    for (const start of ["1", ...numbers.filter((name) => name !== end.text)])
      yield { ...rewrite(end, "offset", `${start}, ${end.text}`), extraCost: 0.3 };
  }
}

/** A variable that is worked out from labels that are written out, where a parameter already holds its value. */
function* workedOutLabels(node: SyntaxNode, { scope, labels, sortOf }: TracedContext): Generator<Edit> {
  const [target, value] = isAssignment(node) ? [targetOf(node), assignedBy(node)] : [];
  const label = within(value).find(
    (each) => labels.length > 0 && isText(each) && /^\w$/.test(unquoted(each)),
  );
  if (!target || !value || !label || label === value) return;
  const used = namesIn(scope.body);
  const idle = scope.parameters.filter(({ name }) => !used.includes(name));
  for (const { name } of idle.filter(
    (each) => (sortOf(target.text) ?? sortOf(each.name)) === sortOf(each.name),
  ))
    yield { operator: "unfix", node: label, changes: [replaced(value, name)], likely: true };
}

/** The edits that put the thing that was meant in place of one that is only near it. */
export function* operandEdits(context: TracedContext): Generator<Edit> {
  for (const node of context.scope.nodes)
    for (const edits of [
      positionsAndItems,
      wholesForParts,
      pastTheEnd,
      addedLists,
      nextNodes,
      bareAlternatives,
      unlikeSides,
      laterStarts,
      workedOutLabels,
    ])
      yield* edits(node, context);
}
