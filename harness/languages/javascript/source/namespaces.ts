import type { AnyNode, ExportNamedDeclaration, LabeledStatement } from "acorn";
import { Edits } from "./edits.ts";
import { childrenOf, descendantsOf, parseJavaScript } from "./parse.ts";
import { declaredNames } from "./statements.ts";

/*
 * Sucrase drops a namespace with all its code. So each passes through it as a labelled block, which then becomes
 * what TypeScript makes of a namespace: a function that fills an object.
 */

const opening = /(?<!\bdeclare\s{1,20})\b(?:export[ \t]+)?(?:namespace|module)[ \t]+([\w$]+)(?=\s*\{)/g;
const labelStart = "$namespace$";

/** `stripped` is what sucrase made of the source. The same words in a comment or a string survive in it. */
export function namespacesAsBlocks(source: string, stripped: string): string {
  return source.replace(opening, (text, name) => (stripped.includes(text) ? text : `${labelStart}${name}:`));
}

function isNamespace(node: AnyNode): node is LabeledStatement {
  return node.type === "LabeledStatement" && node.label.name.startsWith(labelStart);
}

function nameOf({ label }: LabeledStatement): string {
  return label.name.slice(labelStart.length);
}

function exportTo(object: string, { declaration }: ExportNamedDeclaration): string {
  const canChange = declaration?.type === "VariableDeclaration" && declaration.kind !== "const";
  const share = (name: string): string =>
    canChange
      ? `Object.defineProperty(${object}, "${name}", { get: () => ${name}, set: ($${name}) => ${name} = $${name} })`
      : `${object}.${name} = ${name}`;
  return `;${declaredNames(declaration).map(share).join(";")};`;
}

export function blocksAsObjects(code: string): string {
  const edits = new Edits(code);
  for (const namespace of descendantsOf(parseJavaScript(code).tree).filter(isNamespace)) {
    const { start, body, label } = namespace;
    const name = nameOf(namespace);
    edits.replace(start, body.start, `var ${name} = ((${label.name}) =>`);
    for (const member of childrenOf(body)) {
      if (isNamespace(member))
        edits.close(member.end, `${label.name}.${nameOf(member)} = ${nameOf(member)};`);
      if (member.type !== "ExportNamedDeclaration") continue;
      edits.replace(member.start, member.declaration?.start ?? member.end, ";");
      edits.close(member.end, exportTo(label.name, member));
    }
    edits.replace(body.start, body.start + 1, `{ ${name} = ${label.name};`);
    edits.replace(body.end - 1, body.end, `;return ${label.name}; })(${name} ?? {});`);
  }
  return edits.toString();
}
