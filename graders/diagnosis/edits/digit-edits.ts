import { groupBy } from "../../model/group-by.ts";
import { replaced } from "../../syntax/changes.ts";
import { isBinary, isName, isNumber, isReturn, operatorOf, statementOf } from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import { sequenceOf, type TracedContext, usesFractions } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { isPart } from "./general/measures.ts";
import { sortOfNode } from "./sorts.ts";

/** A digit that moves up one place, where it must move up one for each digit after it. */
export function* placeValueEdits(context: TracedContext): Generator<Edit> {
  const { scope, labels, sortOf } = context;
  const { powerSign, asText, sequence } = context.outline.syntax;
  const { power = (base, exponent) => `${base} ${powerSign} (${exponent})` } = context.outline.syntax;
  const isBase = (node: SyntaxNode): boolean => /^(2|10)$/.test(node.text) && signOf(node.parent) === "*";
  for (const base of labels.length === 0 ? scope.nodes.filter(isNumber).filter(isBase) : [])
    for (const { name } of scope.parameters) {
      const digits = sortOf(name) === "number" && asText?.(name);
      const length = digits ? sequence?.(digits, "string")?.length : sequenceOf(name, context)?.length;
      if (length) yield { ...rewrite(base, "offset", power(base.text, `${length} - 1`)), extraCost: 0.5 };
    }
}

/** A sum of digits or letters that is off by the base in which the function counts. */
export function* digitEdits(context: TracedContext): Generator<Edit> {
  const { scope, labels } = context;
  if (labels.length > 0) return;
  const numbers = scope.nodes
    .filter(isNumber)
    .map(({ text }) => Number(text))
    .filter((value) => value > 1);
  const amounts = [...new Set(numbers.flatMap((value) => (value % 10 === 9 ? value + 1 : value)))].slice(
    0,
    2,
  );
  for (const node of scope.nodes.filter(isBinary)) {
    const sign = operatorOf(node)?.text;
    const isCharacter =
      sign === "+" && parts(node).some(({ type }) => type.startsWith("char")) && parts(node).some(isName);
    // Digits that are gathered into a number must move up a place.
    const [gathered] = sign === "+" ? parts(node).filter(isName) : [];
    for (const base of gathered && context.sortOf(gathered.text) === "number" && scope.body.text.includes("%")
      ? amounts
      : [])
      if (gathered) yield rewrite(gathered, "offset", `${gathered.text} * ${base}`);
    for (const amount of isCharacter ? amounts : [])
      yield rewrite(node, "offset", `${node.text} - ${amount}`);
  }
}

/** A call for a number without its last digit, whose result is returned without that digit. */
export function* lostDigits(context: TracedContext): Generator<Edit> {
  const { outline, scope, resultSort } = context;
  const isParameter = (node: SyntaxNode | undefined): boolean =>
    scope.parameters.some(({ name }) => name === node?.text);
  const division = scope.nodes.find(
    (node) => /^\/\/? (10|2)$/.test(`${signOf(node)} ${parts(node)[1]?.text}`) && isParameter(parts(node)[0]),
  );
  const [name, base] = usesFractions(context) ? [] : parts(division).map(({ text }) => text);
  const calls = name && resultSort === "number" ? outline.recursiveCalls(scope) : [];
  for (const call of calls.filter(({ parent }) => isReturn(parent)))
    yield {
      ...rewrite(call, "combine", `${call.text} * ${base} + ${name} % ${base}`),
      cause: { topic: "addsNothing" },
    };
}

/** Several characters of one sum, each of which is used as the digit that it shows. */
export function* unconvertedDigits(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const { asNumber } = outline.syntax;
  const isDigit = (node: SyntaxNode): boolean =>
    isPart(node) &&
    /^[+*]$/.test(signOf(node.parent)) &&
    /^(char|string)$/.test(sortOfNode(node, context) ?? "");
  for (const digits of groupBy(scope.nodes.filter(isDigit), statementOf).values()) {
    const [first, second] = digits;
    if (asNumber && first && second && digits.some(({ parent }) => signOf(parent) === "*"))
      yield {
        operator: "word",
        node: first,
        changes: digits.map((digit) => replaced(digit, asNumber(digit.text))),
        cause: { topic: "digitAsText", code: first.text },
        extraCost: -1,
      };
  }
}
