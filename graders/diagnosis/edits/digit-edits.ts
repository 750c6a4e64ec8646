import { isBinary, isName, isNumber, operatorOf } from "../../syntax/constructs.ts";
import { signOf } from "../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../syntax/tree.ts";
import { sequenceOf, type TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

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
