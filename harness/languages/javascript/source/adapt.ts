import type { AnyNode, Program } from "acorn";
import type { Edits } from "./edits.ts";
import { descendantsOf, lineOf } from "./parse.ts";
import { boundNames, declaredNames } from "./statements.ts";

const listsOfStatements = ["Program", "BlockStatement", "SwitchCase"];
const unpositioned = /^(VariableDeclaration|For(In|Of)?Statement)$/;

function assignedNames(node: AnyNode): string[] {
  if (node.type === "AssignmentExpression") return boundNames(node.left);
  return node.type === "UpdateExpression" && node.argument.type === "Identifier" ? [node.argument.name] : [];
}

/** The changes that every run needs, traced or not. Most make up for what QuickJS does not report. */
export class Adapter {
  private readonly constants: Set<string>;
  private readonly usesPromises: boolean;

  constructor(
    private readonly edits: Edits,
    private readonly hooks: string,
    { tree, names }: { tree: Program; names: Set<string> },
  ) {
    const isConstant = (node: AnyNode): boolean =>
      node.type === "VariableDeclaration" && node.kind === "const";
    this.constants = new Set(descendantsOf(tree).filter(isConstant).flatMap(declaredNames));
    this.usesPromises = ["async", "Promise", "then"].some((name) => names.has(name));
  }

  adapt(node: AnyNode, parent: AnyNode): void {
    this.keepErrors(node, parent);
    const { edits, hooks } = this;
    if (node.type === "ImportExpression")
      edits.replace(node.start, node.start + "import".length, `${hooks}.import`);
    if (node.type === "MetaProperty" && node.meta.name === "import") {
      edits.replace(node.start, node.end, `${hooks}.meta`);
    }
    if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "eval") {
      // Evaluated text sees the variables around it, so the hooks are hidden behind parameters.
      const shielded = `((${hooks}, ${hooks}call) => (${hooks}text) => eval(${hooks}text))()`;
      edits.replace(node.callee.start, node.callee.end, `${hooks}.same(${shielded})`);
    }
  }

  private keepErrors(node: AnyNode, parent: AnyNode): void {
    const { edits, hooks } = this;
    // A thrown value that is no Error has no backtrace.
    if (node.type === "ThrowStatement")
      edits.wrap(node.argument, ` ${hooks}.throwing(${lineOf(node)}, (`, "))");
    // These would take the line of the statement before them. An expression leaves its line and no code.
    if (unpositioned.test(node.type) && listsOfStatements.includes(parent.type))
      edits.open(node.start, ";0;");
    // Assigning to a constant would take the last line of the code that it cuts off. A branch ends that here.
    if (assignedNames(node).some((name) => this.constants.has(name))) {
      edits.wrap(node, ` ${hooks}.same(${hooks} && (`, "))");
    }
    // Unhandled rejections pass in silence, but nothing can handle a promise that is thrown away.
    if (
      this.usesPromises &&
      node.type === "ExpressionStatement" &&
      node.expression.type === "CallExpression"
    ) {
      edits.wrap(node.expression, `${hooks}.watch(`, ")");
    }
  }
}
