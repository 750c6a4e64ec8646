import { calleeOf, isAssignment, isCall, isName, isSubscript, namesIn, targetOf } from "./constructs.ts";
import type { Outline, Scope } from "./outline.ts";
import { closest, contains, parts, type SyntaxNode, within } from "./tree.ts";

const changingMethod =
  /^(push|append|extend|add|addAll|put|putIfAbsent|computeIfAbsent|merge|set|insert|unshift|shift|pop|splice|update|setdefault|emplace|remove|(push|pop|emplace)_(back|front))$/;
const fillingFunction = /^(strn?cat|strn?cpy|sn?printf|memcpy|memset)$/;

/** The whole of `memo[key].size` or `*total`, given the name that it starts with. */
export function accessFrom(name: SyntaxNode): SyntaxNode {
  const leadsOn = (node: SyntaxNode): boolean =>
    (isSubscript(node.parent) ||
      /^(attribute|(member|field|pointer|parenthesized)_expression)$/.test(node.parent?.type ?? "")) &&
    parts(node.parent)[0] === node;
  return closest(name, (node) => !leadsOn(node)) ?? name;
}

/** The method that is called on this name, or on a part of what it holds. */
export function methodOn(name: SyntaxNode): string | null {
  const { parent, field } = accessFrom(name);
  return parent && isCall(parent) && field === "function" && name.parent !== parent ? calleeOf(parent) : null;
}

/** The call that is handed this variable itself, or its address, and in which place. */
export function handedTo(name: SyntaxNode): { call: SyntaxNode; place: number } | null {
  const argument = name.parent?.type === "pointer_expression" ? name.parent : name;
  const list = argument.parent;
  return list?.field === "arguments" && list.parent
    ? { call: list.parent, place: parts(list).indexOf(argument) }
    : null;
}

/** Whether this use of a name plainly changes the variable, or what it holds. */
export function isChanged(name: SyntaxNode): boolean {
  const access = accessFrom(name);
  const { parent } = access;
  const holder = closest(parent, ({ type }) => !/pattern|^(array|expression_list)$/.test(type));
  const isTarget =
    holder !== undefined &&
    isAssignment(holder) &&
    !holder.type.endsWith("_declarator") &&
    contains(targetOf(holder), access);
  const handed = handedTo(name);
  return (
    isTarget ||
    parent?.type === "update_expression" ||
    changingMethod.test(methodOn(name) ?? "") ||
    (handed?.place === 0 && fillingFunction.test(calleeOf(handed.call)))
  );
}

/** Whether the function has a variable of this name for itself, which hides any outer one. */
export function owns({ parameters, variables, nodes }: Scope, name: string, { syntax }: Outline): boolean {
  const isOuter = nodes.some((node) => /^(global|nonlocal)_/.test(node.type) && namesIn(node).includes(name));
  const declared = variables.find((variable) => variable.name === name)?.node;
  if (!declared || isOuter) return false;
  return (
    syntax.assignmentDeclares ||
    parameters.some((parameter) => parameter.name === name) ||
    /declarat/.test(declared.parent?.type ?? "")
  );
}

/** Where this code names a variable, inner functions and JavaScript's `{ name }` included. */
export function usesOf(name: string, code: SyntaxNode | undefined): SyntaxNode[] {
  return within(code).filter(
    (node) =>
      node.text === name &&
      node.field !== "attribute" &&
      (isName(node) || node.type.startsWith("shorthand_property")),
  );
}

/** Where these functions name a variable from outside them. */
export function outerUses(name: string, scopes: Scope[], outline: Outline): SyntaxNode[] {
  return scopes
    .filter((scope) => !owns(scope, name, outline))
    .flatMap(({ nodes }) => nodes.filter((node) => isName(node) && node.text === name));
}

/** Whether this is the name in a declaration, and no use of it. */
export function isDeclared({ field, parent }: SyntaxNode): boolean {
  return (
    field === "declarator" ||
    /^(reference|structured_binding)_declarator$/.test(parent?.type ?? "") ||
    (field === "name" && /^(variable_declarator|for_range_loop)$/.test(parent?.type ?? ""))
  );
}
