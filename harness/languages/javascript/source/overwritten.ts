import type { AnyNode, Program } from "acorn";
import { descendantsOf } from "./parse.ts";
import { boundNames, declaredNames } from "./statements.ts";

function overwrittenBy(node: AnyNode): string[] {
  if (node.type === "AssignmentExpression") return boundNames(node.left);
  if (node.type === "VariableDeclaration") return node.kind === "var" ? declaredNames(node) : [];
  const loopsOverItems = node.type === "ForOfStatement" || node.type === "ForInStatement";
  return loopsOverItems && node.left.type !== "VariableDeclaration" ? boundNames(node.left) : [];
}

/** What this node looks into, tests or computes with. */
function operandsOf(node: AnyNode): AnyNode[] {
  if (node.type === "MemberExpression") return [node.object];
  if (node.type === "CallExpression") return node.optional ? [node.callee] : [];
  if (node.type === "AssignmentExpression" && node.operator === "=") return [];
  if ("operator" in node) return "argument" in node ? [node.argument] : [node.left, node.right];
  return "test" in node && node.test ? [node.test] : [];
}

/** The names that some function calls, and that none treats as data. */
function namesOnlyCalled(nodes: AnyNode[]): string[] {
  const inFunctions = nodes.filter((node) => "params" in node).flatMap(descendantsOf);
  const nameOf = (node: AnyNode): string[] => (node.type === "Identifier" ? [node.name] : []);
  const called = inFunctions.flatMap((node) => (node.type === "CallExpression" ? nameOf(node.callee) : []));
  const data = new Set(inFunctions.flatMap(operandsOf).flatMap(nameOf));
  return called.filter((name) => !data.has(name));
}

/** The needed functions whose names driver code may take for something else, as `towers = towers(3)` does. */
export function functionsAtRisk(tree: Program, functionName: string): string[] {
  const nodes = descendantsOf(tree);
  const overwritten = new Set(nodes.flatMap(overwrittenBy));
  const isCalled = (node: AnyNode): boolean =>
    node.type === "CallExpression" && node.callee.type === "Identifier" && overwritten.has(node.callee.name);
  const needed = new Set([functionName, ...(nodes.some(isCalled) ? namesOnlyCalled(nodes) : [])]);
  return [...overwritten].filter((name) => needed.has(name));
}

/** Code for the top of the file, for each of its statements, and for its end. A name may not exist yet. */
export function keepingFunctions(
  names: string[],
  hooks: string,
): { declare: string; remember: string; restore: string } {
  if (names.length === 0) return { declare: "", remember: "", restore: "" };
  const forEach = (code: (name: string, kept: string) => string): string =>
    names.map((name) => `try { ${code(name, `${hooks}kept.$${name}`)}; } catch {}`).join("");
  const remember = forEach((name, kept) => `if (typeof ${name} === "function") ${kept} = ${name}`);
  return {
    declare: `const ${hooks}kept = {}, ${hooks}remember = () => {${remember}};`,
    remember: `${hooks}remember();`,
    restore: forEach((name, kept) => `if (typeof ${name} !== "function" && ${kept}) ${name} = ${kept}`),
  };
}
