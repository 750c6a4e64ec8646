import { isBinary, isName, isNumber, operatorOf } from "../../syntax/constructs.ts";
import { parts } from "../../syntax/tree.ts";
import type { TracedContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";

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
    for (const base of gathered && context.sortOf(gathered.text) === "number" && node.text.includes("%")
      ? amounts
      : [])
      if (gathered) yield rewrite(gathered, "offset", `${gathered.text} * ${base}`);
    for (const amount of isCharacter ? amounts : [])
      yield rewrite(node, "offset", `${node.text} - ${amount}`);
  }
}
