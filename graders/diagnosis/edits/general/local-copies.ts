import {
  assignedBy,
  isCall,
  isSubscript,
  isTarget,
  lastWord,
  linkGivenTo,
  namesIn,
} from "../../../syntax/constructs.ts";
import { isMember } from "../../../syntax/operators.ts";
import type { Variable } from "../../../syntax/outline.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import { usesOf } from "../../../syntax/variables.ts";
import { type Edit, rewrite } from "../edit.ts";
import type { Ingredients } from "./ingredients.ts";
import { isNodeSort } from "./next-calls.ts";

/** The item or the field that a variable's first value was read from. For a call's result, the link that it was given. */
function originOf({ node }: Variable): SyntaxNode | undefined {
  const value = node.parent ? assignedBy(node.parent) : undefined;
  const read = value && isCall(value) ? linkGivenTo(value) : value;
  const isField = isMember(read) && /^(val|next|left|right)$/.test(lastWord(read?.text));
  // A fixed item, such as the first, is as a rule only where a search for the best one starts.
  return isField || (isSubscript(read) && namesIn(read).length > 1) ? read : undefined;
}

/** A new value for a variable that only holds a copy of an item or a field, where that item or field must change. */
export function* changedLocalCopies({ context: { scope, resultSort } }: Ingredients): Generator<Edit> {
  for (const variable of scope.variables.slice(scope.parameters.length)) {
    // In an exercise that returns a number, say, the input is not meant to change.
    const origin =
      resultSort === undefined || isNodeSort(resultSort) || resultSort === "list"
        ? originOf(variable)
        : undefined;
    const stores = usesOf(variable.name, scope.body).filter((use) => use !== variable.node && isTarget(use));
    for (const target of origin ? stores : [])
      yield {
        ...rewrite(target, "replace", origin?.text ?? ""),
        cause: { topic: "changesLocalCopy", name: variable.name, origin: origin?.text ?? "" },
        extraCost: -1.5,
      };
  }
}
