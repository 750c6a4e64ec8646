import {
  argumentsOf,
  calleeOf,
  isAssignment,
  isBinary,
  isCall,
  isName,
  isReturn,
  isSubscript,
  lastWord,
  operatorOf,
  statementOf,
  targetOf,
  testAround,
} from "../../../syntax/constructs.ts";
import type { Scope } from "../../../syntax/outline.ts";
import { closest, parts, type SyntaxNode, within } from "../../../syntax/tree.ts";
import { accessFrom } from "../../../syntax/variables.ts";

/** One place where a function puts something in a table, or asks what is there. */
export interface TableUse {
  table: string;
  /** The whole of `memo[i][j]`, `memo.get(key)` or `key in memo`. */
  node: SyntaxNode;
  stores: boolean;
  /** Without spaces or outer brackets, so that `(i, j)` and `[i][j]` are alike. */
  key: string;
}

const storing = /^(set|put|putIfAbsent|setdefault|emplace|insert|add)$/;
const asking = /^(get|getOrDefault|has|contains|containsKey|count|find|at|hasOwnProperty)$/;

function plainKey(text = ""): string {
  return text
    .replace(/\s+/g, "")
    .replaceAll("][", ",")
    .replace(/^[[({]+|[\])}]+$/g, "");
}

/** `word` is a name, or the member in `this.memo`. */
function useAt(word: SyntaxNode): TableUse | null {
  const table = word.text;
  const whole = /^(this|self)(\.|->)\w+$/.test(word.parent?.text ?? "") ? (word.parent ?? word) : word;
  if (lastWord(whole.text) !== table) return null;
  const access =
    within(accessFrom(whole)).find(({ named, type }) => named && type !== "parenthesized_expression") ??
    whole;
  const { parent } = access;
  if (!parent) return null;
  if (isCall(parent) && access !== whole && access.field === "function") {
    const [method, key] = [calleeOf(parent), plainKey(argumentsOf(parent)[0]?.text)];
    return storing.test(method) || asking.test(method)
      ? { table, node: parent, stores: storing.test(method), key }
      : null;
  }
  if (isSubscript(access)) {
    const stores = isAssignment(parent) && targetOf(parent) === access;
    return { table, node: access, stores, key: plainKey(access.text.slice(whole.text.length)) };
  }
  const [key, holder] = parts(parent);
  const isMembership = isBinary(parent) && /\bin$|^not$/.test(operatorOf(parent)?.text ?? "");
  return isMembership && holder === access
    ? { table, node: parent, stores: false, key: plainKey(key?.text) }
    : null;
}

export function tableUses({ nodes }: Scope): TableUse[] {
  return nodes
    .filter((node) => isName(node) || /^(property|field)_identifier$/.test(node.type))
    .flatMap((word) => useAt(word) ?? []);
}

/** Whether it is read for a decision: in a condition, or into a variable. `return memo[n]` only hands a value back. */
export function isLookUp({ node, stores }: TableUse): boolean {
  if (stores) return false;
  const isTried = closest(node, ({ type }) => type === "try_statement") !== undefined;
  const isFallenBackFrom =
    isBinary(node.parent) && /^(\?\?|\|\||or)$/.test(operatorOf(node.parent ?? node)?.text ?? "");
  return isTried || isFallenBackFrom || testAround(node) !== undefined || !isReturn(statementOf(node));
}
