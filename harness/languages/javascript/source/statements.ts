import type { AnyNode, Pattern } from "acorn";
import { lineOf, type Parsed } from "./parse.ts";

/** A statement at the top level of the student's file. */
export interface Statement {
  node: AnyNode;
  line: number;
  declares: string[];
  /** Whether it declares, assigns or exports something. */
  defines: boolean;
  /** Whether its text looks like a definition or export of this name, at any depth. */
  mayDefine(name: string): boolean;
}

export function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => boundNames(part.type === "Property" ? part.value : part));
    default:
      return [];
  }
}

export function declaredNames(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => boundNames(id));
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return boundNames(node.id ?? null);
    case "ImportDeclaration":
      return node.specifiers.map(({ local }) => local.name);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return declaredNames(node.declaration);
    case "ExpressionStatement":
      return node.expression.type === "AssignmentExpression" ? boundNames(node.expression.left) : [];
    default:
      return [];
  }
}

export function topLevelStatements({ text, tree }: Parsed): Statement[] {
  return tree.body.map((node) => {
    const declares = declaredNames(node);
    const isAssignment =
      node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression";
    const mayDefine = (name: string): boolean => {
      const assigned = text.slice(node.start, node.end).matchAll(/(?<![\w$])([\w$]+)\s*=(?![=>])/g);
      return (
        declares.includes(name) ||
        node.type === "ExportDefaultDeclaration" ||
        [...assigned].some(([, target]) => target === name || target === "exports")
      );
    };
    const defines = isAssignment || node.type.endsWith("Declaration");
    return { node, line: lineOf(node), declares, defines, mayDefine };
  });
}
