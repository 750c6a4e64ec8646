import {
  assignedBy,
  calleeOf,
  isCall,
  isName,
  isText,
  prints,
  statementOf,
} from "../../syntax/constructs.ts";
import { signOf, unbracketed } from "../../syntax/operators.ts";
import { closest, parts, type SyntaxNode } from "../../syntax/tree.ts";
import type { EditContext } from "./context.ts";
import { type Edit, rewrite } from "./edit.ts";
import { sortOfNode } from "./sorts.ts";

/** How many digits a remainder such as `n % 1000` or `seconds % 60` can have. Undefined for any other value. */
function widthOf(node: SyntaxNode, { scope }: EditContext): number | undefined {
  const holder = isName(node) ? scope.variables.find(({ name }) => name === node.text)?.node.parent : null;
  const value = unbracketed((holder && assignedBy(holder)) ?? node);
  const divisor = signOf(value) === "%" ? (parts(value)[1]?.text ?? "") : "";
  return /^(100+|60)$/.test(divisor) ? String(Number(divisor) - 1).length : undefined;
}

/** A group of digits that is written without the zeros in front of it. */
export function* paddingEdits(context: EditContext): Generator<Edit> {
  const { padded } = context.outline.syntax;
  const cause = { topic: "lostZeros" } as const;
  for (const node of context.scope.nodes.filter((each) => isName(each) || signOf(each) === "%")) {
    const width = widthOf(node, context);
    const user = closest(node.parent, ({ type }) => type !== "parenthesized_expression");
    if (!width || !user) continue;
    const call = user.field === "arguments" && isCall(user.parent) ? user.parent : null;
    const [format] = call && /printf|format/.test(calleeOf(call)) ? parts(user).filter(isText) : [];
    const isWritten =
      /^(interpolation|template_substitution)$/.test(user.type) ||
      (signOf(user) === "+" && sortOfNode(user, context) === "string") ||
      (signOf(user) === "<<" && prints(statementOf(node))) ||
      (call !== null && /^(print|println|log)$/.test(calleeOf(call)));
    const place =
      call && /^(str|String|to_string|valueOf|toString)$/.test(calleeOf(call)) ? call : isWritten && node;
    if (format) {
      const text = format.text.replace(/%(l*d)(?!.*%l*d)/, `%0${width}$1`);
      yield { ...rewrite(format, "word", text), cause };
    } else if (place && padded) yield { ...rewrite(place, "word", padded(node.text, width)), cause };
  }
}
