import type { AnyNode, Identifier, ImportDeclaration, Literal } from "acorn";
import type { Edits } from "./edits.ts";
import { declaredNames } from "./statements.ts";

function quotedName(node: Identifier | Literal): string {
  return JSON.stringify(node.type === "Identifier" ? node.name : node.value);
}

function importsOf({ source, specifiers }: ImportDeclaration, hooks: string): string {
  const module = `${hooks}.require(${JSON.stringify(source.value)})`;
  const bindings = specifiers.map((specifier) => {
    const member = specifier.type === "ImportSpecifier" ? quotedName(specifier.imported) : '"default"';
    return `${specifier.local.name} = ${module}${member === '"default"' ? "" : `[${member}]`}`;
  });
  return bindings.length > 0 ? `var ${bindings.join(", ")};` : `${module};`;
}

/**
 * Turns a top-level `import` or `export` into plain code. Returns the part of the statement that is left
 * as written, and code for the top of the file, since exports hold wherever they stand.
 */
export function rewriteModuleSyntax(
  node: AnyNode,
  edits: Edits,
  hooks: string,
): { kept?: AnyNode; hoisted?: string } {
  const exported = (name: string, local: string): string => `${hooks}.export(${name}, () => ${local});`;
  switch (node.type) {
    case "ImportDeclaration":
      edits.replace(node.start, node.end, importsOf(node, hooks));
      return {};
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration": {
      if (node.type === "ExportAllDeclaration" || node.source) {
        edits.replace(node.start, node.end, `${hooks}.require(${JSON.stringify(node.source?.value)});`);
        return {};
      }
      const { declaration, specifiers } = node;
      edits.replace(node.start, declaration?.start ?? node.end, ";");
      if (declaration) return { kept: declaration };
      const locals = specifiers.map((one) =>
        exported(quotedName(one.exported), JSON.parse(quotedName(one.local))),
      );
      return { hoisted: locals.join("") };
    }
    case "ExportDefaultDeclaration": {
      const { declaration } = node;
      const [name] = declaredNames(declaration);
      // The declaration's own start would miss a bracket around it.
      const keywords = /^export(?:\s|\/\*[\s\S]*?\*\/|\/\/.*)*default/.exec(edits.original.slice(node.start));
      edits.replace(node.start, node.start + (keywords?.[0].length ?? 0), name ? ";" : `${hooks}.default =`);
      if (!name) edits.close(node.end, ";");
      return { kept: declaration, hoisted: exported('"default"', name ?? `${hooks}.default`) };
    }
    default:
      return { kept: node };
  }
}
