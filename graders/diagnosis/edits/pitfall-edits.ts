import type { Signature } from "../../../harness/sandbox/signature.ts";
import { type Change, inserted, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  isAssignment,
  isBinary,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isNumber,
  isSubscript,
  isSum,
  isText,
  isValueReturn,
  isYield,
  operatorOf,
  prints,
  targetOf,
} from "../../syntax/constructs.ts";
import { isComparison } from "../../syntax/operators.ts";
import type { Variable } from "../../syntax/outline.ts";
import { contains, field, parts, type SyntaxNode, within } from "../../syntax/tree.ts";
import { isChanged, owns, usesOf } from "../../syntax/variables.ts";
import type { Cause } from "../wording/catalogue.ts";
import type { EditContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { visibleVariables } from "./shapes.ts";
import { sortOfNode } from "./sorts.ts";

/**
 * Recognises code that does not mean in its language what it seems to, and writes what was meant. The result has a
 * `node` if the fix goes in another place.
 */
type PitfallFinder = (
  node: SyntaxNode,
  context: EditContext,
) => { node?: SyntaxNode; changes: Change[]; cause: Cause } | null;

/** `"{n}"` without Python's `f`, or a placeholder in JavaScript's plain quotes. */
const unfilledText: PitfallFinder = (node, { outline, scope }) => {
  const { filledText } = outline.syntax;
  if (!filledText || !isText(node) || !/^["']/.test(node.text) || node.field === "object") return null;
  const [placeholder, name] = filledText.placeholder.exec(node.text) ?? [];
  if (!placeholder || !scope.variables.some((variable) => variable.name === name)) return null;
  const changes = [replaced(node, filledText.rewrite(node.text))];
  return { changes, cause: { topic: "unfilledText", placeholder, filler: filledText.name } };
};

/** `%d` or `%s` for a `char`. */
const characterFormat: PitfallFinder = (node, { scope }) => {
  const [format, ...values] = isCall(node) && calleeOf(node) === "printf" ? argumentsOf(node) : [];
  if (!format || !isText(format)) return null;
  const isCharacter = (value: SyntaxNode | undefined): boolean =>
    scope.variables.some(({ name, type }) => name === value?.text && type === "char");
  const specifiers = [...format.text.matchAll(/%%|%[-\d.l]*[a-z]/g)].filter(([text]) => text !== "%%");
  const wrong = specifiers.filter(([text], place) => text !== "%c" && isCharacter(values[place]));
  const changes = wrong.map(({ 0: { length }, index }) => ({
    start: format.start + index,
    end: format.start + index + length,
    text: "%c",
  }));
  return wrong[0] ? { changes, cause: { topic: "characterFormat", specifier: wrong[0][0] } } : null;
};

const readFormats: Record<string, string> = {
  int: "%d",
  "long long": "%lld",
  char: "%c",
  float: "%f",
  double: "%lf",
};

/** A `scanf` whose format is not that of its variable. */
const readFormat: PitfallFinder = (node, context) => {
  const [format, ...places] = isCall(node) && calleeOf(node) === "scanf" ? argumentsOf(node) : [];
  if (!format || !isText(format)) return null;
  const wrong = [...format.text.matchAll(/%l*[dfcs]/g)].flatMap(({ 0: specifier, index }, place) => {
    const variable = visibleVariables(context).find(({ name }) => `&${name}` === places[place]?.text);
    const text = readFormats[variable?.type ?? ""];
    const start = format.start + index;
    return variable && text && text !== specifier && !(text === "%d" && specifier === "%ld")
      ? { change: { start, end: start + specifier.length, text }, specifier, name: variable.name }
      : [];
  });
  const [first] = wrong;
  if (!first) return null;
  const { specifier, name } = first;
  return { changes: wrong.map(({ change }) => change), cause: { topic: "readFormat", specifier, name } };
};

/** `2 ^ n` for a power. It binds more loosely than a power, so `2 ^ n - 1` has the exponent `n - 1`. */
const caretForPower: PitfallFinder = (node, { outline }) => {
  const sign = isBinary(node) ? operatorOf(node) : undefined;
  const [base, right] = parts(node);
  if (sign?.text !== "^" || !base || !right) return null;
  const cause = { topic: "caretForPower" } as const;
  const { powerSign, power } = outline.syntax;
  if (powerSign) return { changes: [replaced(sign, powerSign)], cause };
  const exponent = within(right).find((each) => !isBinary(each));
  if (!exponent) return null;
  const squared = within(base).findLast(
    (each) => each.end === base.end && isBinary(each.parent) && !isBinary(each),
  );
  if (squared && exponent.text === "2" && base.text !== "2" && base.text !== "10")
    return { changes: [{ start: base.end, end: exponent.end, text: ` * ${squared.text}` }], cause };
  if (base.text !== "2")
    return power && base.text === "10"
      ? { changes: [replaced(node, power(base.text, right.text))], cause }
      : null;
  return { changes: [{ start: base.start, end: exponent.end, text: `(1 << ${exponent.text})` }], cause };
};

/** Python's `text[-1]`, in JavaScript. */
const negativeIndex: PitfallFinder = (node, { outline }) => {
  const [whole, index] = isSubscript(node) && outline.hasPitfall("negativeIndex") ? parts(node) : [];
  if (!whole || !index || !/^-\d+$/.test(index.text)) return null;
  const changes = [replaced(index, `${whole.text}.length - ${index.text.slice(1)}`)];
  return { changes, cause: { topic: "negativeIndex", code: node.text } };
};

/** `print(solve(n))`, where `solve` does its own printing. */
const printedNothing: PitfallFinder = (node, { outline }) => {
  const [shown, ...others] = isCall(node) && prints(node) && !outline.callee(node) ? argumentsOf(node) : [];
  const callee = shown && others.length === 0 && isCall(shown) ? outline.callee(shown) : undefined;
  const gives = (each: SyntaxNode): boolean => isYield(each) || isValueReturn(each);
  if (!shown || !callee || !isBlock(callee.body) || callee.nodes.some(gives)) return null;
  return { changes: [replaced(node, shown.text)], cause: { topic: "printedNothing", name: callee.name } };
};

/** `"size " + n`, in Python. */
const numberInText: PitfallFinder = (node, context) => {
  if (
    !context.outline.hasPitfall("numberInText") ||
    !isSum(node.parent) ||
    sortOfNode(node, context) !== "number"
  )
    return null;
  let sum = node;
  while (isSum(sum.parent)) sum = sum.parent;
  if (!within(sum).some((each) => isText(each) && isSum(each.parent))) return null;
  return {
    changes: [replaced(node, `str(${node.text})`)],
    cause: { topic: "numberInText", code: node.text },
  };
};

/** `n = input()`, in Python. */
const inputAsNumber: PitfallFinder = (node, { outline, scope }) => {
  const { parent } = node;
  const isRead = isCall(node) && field(node, "function")?.text === "input" && isAssignment(parent);
  const name = isRead && parent ? targetOf(parent)?.text : undefined;
  if (!outline.hasPitfall("inputAsNumber") || name === undefined) return null;
  // A student who converts it further down has only forgotten to where it is compared with a number.
  const [compared] = usesOf(name, scope.body).filter(
    (use) => isComparison(use.parent) && parts(use.parent).some(isNumber),
  );
  const place = scope.body.text.includes(`int(${name})`) ? compared : node;
  return place
    ? { node: place, changes: [replaced(place, `int(${place.text})`)], cause: { topic: "inputAsNumber" } }
    : null;
};

/** `left = …` with no `let`, in a function that calls itself. */
const implicitGlobal: PitfallFinder = (node, { outline, scope }) => {
  const name =
    isAssignment(node) &&
    (isExpressionStatement(node.parent) || node.field === "initializer") &&
    operatorOf(node)?.text === "="
      ? targetOf(node)
      : [node].find(
          ({ field, parent }) =>
            field === "left" && isLoop(parent) && !/^for ?\((let|const|var) /.test(parent?.text ?? ""),
        );
  if (
    !name ||
    !isName(name) ||
    !outline.hasPitfall("implicitGlobal") ||
    outline.recursiveCalls(scope).length === 0
  )
    return null;
  const isDeclared = [outline.top, ...outline.functions].some(
    (other) => contains(other.node, node) && owns(other, name.text, outline),
  );
  return isDeclared
    ? null
    : { changes: [inserted(node.start, "var ")], cause: { topic: "implicitGlobal", name: name.text } };
};

/** `text == ""`, in Java. */
const textIdentity: PitfallFinder = (node, { outline, scope }) => {
  const sign = isBinary(node) && outline.hasPitfall("textIdentity") ? operatorOf(node)?.text : undefined;
  const [left, right] = parts(node);
  if ((sign !== "==" && sign !== "!=") || !left || !right) return null;
  const isString = (side: SyntaxNode): boolean =>
    side.text.startsWith('"') ||
    (isCall(side) && /^(substring|toLowerCase|toUpperCase|trim|toString)$/.test(calleeOf(side))) ||
    scope.variables.some(({ name, type }) => name === side.text && type === "String");
  if (![left, right].some(isString) || [left, right].some(({ text }) => text === "null")) return null;
  const changes = [replaced(node, `${sign === "!=" ? "!" : ""}(${left.text}).equals(${right.text})`)];
  return { changes, cause: { topic: "textIdentity", sign } };
};

/** `letter + count + rest`, in Java, where the first `+` adds two numbers. */
const letterInSum: PitfallFinder = (node, context) => {
  const { parent } = node;
  if (!context.outline.hasPitfall("letterInSum") || !isSum(node) || !parent) return null;
  const text = isAssignment(parent) ? targetOf(parent) : isSum(parent) && node.field === "left" && parent;
  const sorts = parts(node).map((side) => (calleeOf(side) === "charAt" ? "char" : sortOfNode(side, context)));
  const isAdded = sorts.includes("char") && sorts.every((sort) => sort === "char" || sort === "number");
  return isAdded && text && sortOfNode(text, context) === "string"
    ? { changes: [inserted(node.start, '"" + ')], cause: { topic: "letterInSum", code: node.text } }
    : null;
};

const pitfalls = [
  implicitGlobal,
  unfilledText,
  characterFormat,
  readFormat,
  caretForPower,
  negativeIndex,
  printedNothing,
  numberInText,
  inputAsNumber,
  textIdentity,
  letterInSum,
];

/** A student who makes such a mistake makes it every time, so one edit fixes all its places in a function. */
export function pitfallEdits(context: EditContext): Edit[] {
  return pitfalls.flatMap((pitfall): Edit[] => {
    const places = context.scope.nodes.flatMap((node) => {
      const found = pitfall(node, context);
      return found ? [{ node, ...found }] : [];
    });
    const [first] = places;
    const changes = places.flatMap((place) => place.changes);
    return first ? [{ ...first, operator: "literal", changes, likely: true }] : [];
  });
}

/** A parameter whose declared type is not what the function needs: a copy for the thing itself, or a number for a letter. */
export function* parameterTypeEdits(
  { outline, scope, sortOf }: EditContext,
  signature: Signature | null,
): Generator<Edit> {
  const typeOf = ({ node }: Variable): SyntaxNode | undefined => field(node.parent, "type");
  const letters = scope.parameters.filter(
    ({ name }, index) =>
      scope.name === signature?.name &&
      signature.parameters[index]?.type === "char" &&
      sortOf(name) === "number",
  );
  const types = letters.flatMap((each) => typeOf(each) ?? []);
  if (types[0] && prints(scope.body)) {
    const cause = {
      topic: "letterAsNumber",
      names: letters.map(({ name }) => name),
      type: types[0].text,
    } as const;
    yield {
      operator: "literal",
      node: types[0],
      changes: types.map((type) => replaced(type, "char")),
      cause,
      likely: true,
    };
  }
  for (const parameter of outline.hasPitfall("passedByValue") ? scope.parameters : []) {
    const { name, node } = parameter;
    const isChangedHere = scope.nodes.some((use) => isName(use) && use.text === name && isChanged(use));
    const isUnread = outline.callsTo(scope).some((call) => isExpressionStatement(call.parent));
    const isLost =
      isUnread ||
      field(scope.node, "type")?.text === "void" ||
      /^(map|unordered_map)</.test(sortOf(name) ?? "");
    const isNumber = sortOf(name) === "number";
    // A counter that is not printed either can be of use only to the caller.
    const isWork = /^(string$|\w+<)/.test(sortOf(name) ?? "") || (isNumber && !prints(scope.body));
    const [mark] = node.parent?.type === "reference_declarator" ? node.parent.children : [];
    if (mark && isChangedHere && /^(number|string)$/.test(sortOf(name)?.replace(/ ?&$/, "") ?? ""))
      yield {
        operator: "literal",
        node,
        changes: [replaced(mark, "")],
        cause: { topic: "passedByReference", name },
        standIn: `auto towers_copy = ${name}; auto ${name} = towers_copy;`,
        extraCost: -1.5,
      };
    const isRelinked = scope.nodes.some((use) => isAssignment(use) && targetOf(use)?.text === name);
    // A method, or another function, can change a list or a text too.
    const isHandedOn = isLost && /^(vector<|string$)/.test(sortOf(name) ?? "") && !prints(scope.body);
    const isCopy = typeOf(parameter)
      ? (isChangedHere && isWork) || isHandedOn
      : /Node\*$/.test(sortOf(name) ?? "") && isRelinked && !mark;
    if (isCopy && isLost)
      yield {
        operator: "literal",
        node,
        changes: [inserted(node.start, "&")],
        cause: { topic: "passedByValue", name },
        ...(isChangedHere && { likely: true }),
      };
  }
}
