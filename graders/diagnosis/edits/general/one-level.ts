import { replaced } from "../../../syntax/changes.ts";
import { argumentsOf, isCall, isName, isSubscript, isTarget } from "../../../syntax/constructs.ts";
import { isMember } from "../../../syntax/operators.ts";
import { parts, type SyntaxNode } from "../../../syntax/tree.ts";
import type { Edit } from "../edit.ts";
import { sortOfNode } from "../sorts.ts";
import type { Ingredients } from "./ingredients.ts";
import { calleesOf } from "./other-calls.ts";

/** The inner node, record or list that this value looks at, and the code that must go with the look. */
function lookAt(node: SyntaxNode, { context }: Ingredients): { inner: SyntaxNode; whole: SyntaxNode } | null {
  const { outline, scope, takesNested } = context;
  const isInner = (each: SyntaxNode | undefined): each is SyntaxNode =>
    each !== undefined &&
    (isName(each)
      ? scope.variables.slice(scope.parameters.length).some(({ name }) => name === each.text)
      : isMember(each) || isSubscript(each));
  const [owner] = parts(node);
  if (!isMember(node) || node.field === "function")
    return takesNested && isInner(node) && !isMember(node.parent) ? { inner: node, whole: node } : null;
  if (!isInner(owner) || /\b(left|right|next|length)$/.test(node.text)) return null;
  const call = node.parent?.field === "arguments" ? node.parent.parent : null;
  const isConverted =
    call &&
    isCall(call) &&
    argumentsOf(call).length === 1 &&
    /^(int|bool|Number|\w*\.?parseInt)\(/.test(call.text) &&
    !outline.callee(call);
  return { inner: owner, whole: isConverted ? call : node };
}

/** A look at the top of an inner part, such as `node.left.val`, where all of that part counts. */
export function* oneLevelOnly(ingredients: Ingredients): Generator<Edit> {
  const { context, slots } = ingredients;
  const { outline, scope } = context;
  const isInCycle = (callee: typeof scope): boolean => callee === scope || outline.reach(callee).has(scope);
  for (const callee of calleesOf(ingredients).filter(isInCycle)) {
    const [first] = callee.parameters;
    const wanted = first && context.sortOfParameter(callee, first);
    const others = callee.parameters.slice(1).map(({ name }) => name);
    if (!others.every((name) => scope.parameters.some((each) => each.name === name))) continue;
    for (const { node, role } of slots) {
      const look =
        /^(owner|position|passed|tested)$/.test(role) || isTarget(node) ? null : lookAt(node, ingredients);
      const fits =
        look &&
        sortOfNode(look.inner, context) === wanted &&
        context.resultSort === "number" &&
        look.inner !== node;
      if (look && (!outline.syntax.typed || fits))
        yield {
          operator: "wrap",
          node: look.whole,
          changes: [replaced(look.whole, `${callee.name}(${[look.inner.text, ...others].join(", ")})`)],
          cause: { topic: "oneLevelOnly", code: look.whole.text },
        };
    }
  }
}
