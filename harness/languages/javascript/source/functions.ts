import type { AnyNode, Function as FunctionNode, Pattern } from "acorn";
import { childrenOf } from "./parse.ts";
import { boundNames } from "./statements.ts";

function nameOfTarget(target: AnyNode, computed = false): string | undefined {
  if (target.type === "Literal") return String(target.value);
  if (computed) return undefined;
  if (target.type === "Identifier") return target.name;
  if (target.type === "PrivateIdentifier") return `#${target.name}`;
  return target.type === "MemberExpression" ? nameOfTarget(target.property, target.computed) : undefined;
}

/** The name that `node` gives to a function that is its value. */
export function nameGivenBy(node: AnyNode): string | undefined {
  switch (node.type) {
    case "VariableDeclarator":
      return nameOfTarget(node.id);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return nameOfTarget(node.left);
    case "Property":
    case "PropertyDefinition":
    case "MethodDefinition":
      return nameOfTarget(node.key, node.computed);
    default:
      return undefined;
  }
}

export function definesFunction(node: AnyNode, name: string): boolean {
  if (node.type === "FunctionDeclaration") return node.id?.name === name;
  return nameGivenBy(node) === name && childrenOf(node).some((child) => "params" in child);
}

/** An expression that rebuilds an argument from the names that its pattern binds. */
function rebuild(pattern: Pattern | null): string {
  switch (pattern?.type) {
    case "Identifier":
      return pattern.name;
    case "AssignmentPattern":
      return rebuild(pattern.left);
    case "RestElement":
      return `...${rebuild(pattern.argument)}`;
    case "ArrayPattern":
      return `[${pattern.elements.map(rebuild).join(", ")}]`;
    case "ObjectPattern":
      return `{${boundNames(pattern).join(", ")}}`;
    default:
      return "void 0";
  }
}

export function argumentsOf({ params }: FunctionNode): string[] {
  return params.map(rebuild);
}
