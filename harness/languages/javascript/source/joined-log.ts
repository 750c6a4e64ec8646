import type { AnyNode, CallExpression } from "acorn";
import type { Edits } from "./edits.ts";
import { childrenOf } from "./parse.ts";

const inertTypes = ["Identifier", "Literal", "MemberExpression", "BinaryExpression", "ThisExpression"];

/** Whether evaluating it early cannot change what an operand before it turns into. */
function isInert(node: AnyNode): boolean {
  return inertTypes.includes(node.type) && childrenOf(node).every(isInert);
}

/** The operands of `"text" + a + b`. */
function summands(node: AnyNode): AnyNode[] | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? [node] : undefined;
  if (node.type !== "BinaryExpression" || node.operator !== "+" || !isInert(node.right)) return undefined;
  return summands(node.left)?.concat(node.right);
}

function onlyLogged({ callee, optional, arguments: args }: CallExpression): AnyNode | undefined {
  if (callee.type !== "MemberExpression" || optional || callee.optional || callee.computed) return undefined;
  const names = [callee.object, callee.property].map((part) => (part.type === "Identifier" ? part.name : ""));
  return names.join(".") === "console.log" && args.length === 1 ? args[0] : undefined;
}

/**
 * Building the line is half the cost of `console.log` with a template or a sum of strings, so the pieces go
 * to the host as they are. Returns the expressions that remain, or nothing if this is another kind of call.
 */
export function rewriteJoinedLog(node: CallExpression, edits: Edits, hooks: string): AnyNode[] | undefined {
  const logged = onlyLogged(node);
  const template = logged?.type === "TemplateLiteral" ? logged : undefined;
  const operands = template?.expressions ?? (logged?.type === "BinaryExpression" && summands(logged));
  if (!operands || operands.length === 0) return undefined;

  const textBefore = (index: number): string => {
    const text = template?.quasis[index]?.value.cooked;
    return text ? `, ${JSON.stringify(text)}` : "";
  };
  let code = `${hooks}.logJoined(console.log, console, ${template ? 1 : 0}`;
  let copied = node.start;
  for (const [index, operand] of operands.entries()) {
    edits.replace(copied, operand.start, `${code}${textBefore(index)}, (`);
    code = ")";
    copied = operand.end;
  }
  edits.replace(copied, node.end, `)${textBefore(operands.length)})`);
  return operands;
}
