import type { AnyNode } from "acorn";
import { definitionsOf, type Signature } from "../../../sandbox/signature.ts";
import type { SourceUnit } from "../../language.ts";
import { withPlainSpaces } from "../../pasted-text.ts";
import { classLines } from "../starter.ts";
import { Scopes } from "../state/scopes.ts";
import { Stop } from "../stop.ts";
import { Adapter } from "./adapt.ts";
import { Edits } from "./edits.ts";
import { definesFunction } from "./functions.ts";
import { type Definition, Instrumenter } from "./instrument.ts";
import { rewriteModuleSyntax } from "./modules.ts";
import { functionsAtRisk, keepingFunctions } from "./overwritten.ts";
import { childrenOf, descendantsOf, type Parsed, parseJavaScript } from "./parse.ts";
import { declaredNames, type Statement, topLevelStatements } from "./statements.ts";

export interface StudentFile extends Parsed {
  statements: Statement[];
  signature: Signature | null;
  functionName: string | undefined;
  hasAsyncGenerator: boolean;
  /** As plain JavaScript. */
  prelude: string;
  afterDriver?: string;
}

/** What QuickJS runs. */
export interface Script {
  /** A `WrappedFile`, with the student's lines in their places. */
  code: string;
  prelude: string;
  topLevelName: string;
  traced: boolean;
  /** Whether it is for a state trace. */
  state: boolean;
  definitions: Definition[];
  hasWindow: boolean;
}

type ToJavaScript = (source: string) => string;

function read(source: string, toJavaScript: ToJavaScript): Parsed {
  return parseJavaScript(toJavaScript(withPlainSpaces(source).replace(/^#!/, "//")));
}

/** The prelude runs as a script of its own, whose declarations are global. */
function readPrelude(source: string, toJavaScript: ToJavaScript): string {
  try {
    const { text, tree } = read(source, toJavaScript);
    const edits = new Edits(text);
    for (const node of tree.body) rewriteModuleSyntax(node, edits, "globalThis");
    return edits.toString();
  } catch (error) {
    if (!(error instanceof Stop && error.outcome.kind === "rejected")) throw error;
    const { line, message } = error.outcome.error;
    throw new Error(`The exercise's prelude has an error on line ${line}. ${message}`);
  }
}

export function readStudentFile(unit: SourceUnit, toJavaScript: ToJavaScript): StudentFile {
  const { signature } = unit;
  // As properties of the global object, they give way to any declaration of the same name.
  const classes = (signature ? definitionsOf(signature) : []).map(
    (definition) => `globalThis.${definition.name} = ${classLines(definition).join("\n")};\n`,
  );
  const prelude = classes.join("") + (unit.prelude ? readPrelude(unit.prelude, toJavaScript) : "");
  const parsed = read(unit.source, toJavaScript);
  const hasAsyncGenerator =
    parsed.names.has("async") &&
    descendantsOf(parsed.tree).some((node) => "params" in node && node.async && node.generator);
  return {
    ...parsed,
    hasAsyncGenerator,
    statements: topLevelStatements(parsed),
    signature,
    functionName: signature?.name,
    prelude,
    afterDriver: unit.afterDriver,
  };
}

function awaits(node: AnyNode): boolean {
  if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) return true;
  return !node.type.includes("Function") && childrenOf(node).some(awaits);
}

/** A name with which none of the student's begins. */
function unusedPrefix(names: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    const prefix = `$t${attempt}$`;
    if (![...names].some((name) => name.startsWith(prefix))) return prefix;
  }
}

/** Code that lets the guest reach the classes, which are local to the file if the student defines them. */
function exposeClasses({ signature, tree }: StudentFile, hooks: string): string {
  if (!signature) return "";
  const solution = tree.body.find((node) => declaredNames(node).includes("Solution"));
  const hasMethod = solution && descendantsOf(solution).some((node) => definesFunction(node, signature.name));
  const names = [...definitionsOf(signature).map(({ name }) => name), ...(hasMethod ? ["Solution"] : [])];
  return names.length > 0 ? `${hooks}.classes = {${names.map((name) => `${name}: () => ${name}`)}};` : "";
}

/** With `omitted`, the file is loaded for its function, and tells the host of each top-level statement. */
export function buildScript(
  file: StudentFile,
  options: { traced: boolean; state?: boolean; omitted?: Set<Statement> },
): Script {
  const { traced, omitted } = options;
  const { text, tree, names, functionName, statements } = file;
  const hooks = unusedPrefix(names);
  const edits = new Edits(text);

  const scopes = options.state ? new Scopes(tree) : undefined;
  const instrumenter = new Instrumenter(edits, hooks, new Adapter(edits, hooks, file), traced, scopes);

  const isStrict = tree.body.some((node) => "directive" in node && node.directive === "use strict");
  let head = isStrict ? '"use strict";' : "";
  const keeping = keepingFunctions(omitted && functionName ? functionsAtRisk(tree, functionName) : [], hooks);
  head += keeping.declare + exposeClasses(file, hooks);
  if (functionName && names.has(functionName))
    head += `${hooks}.local = () => {${keeping.restore} return ${functionName};};`;
  for (const [index, statement] of statements.entries()) {
    const { node } = statement;
    if (omitted?.has(statement)) {
      edits.replace(node.start, node.end, ";");
      continue;
    }
    if (omitted) edits.open(node.start, `;${hooks}.statement(${index});${keeping.remember}`);
    const { kept, hoisted = "" } = rewriteModuleSyntax(node, edits, hooks);
    head += hoisted;
    if (kept) instrumenter.topLevel(tree, node, kept);
  }
  const tail = omitted ? `${hooks}.statement(${statements.length});` : "";

  const topLevelName = `${hooks}file`;
  const opening = `${awaits(tree) ? "async " : ""}function ${topLevelName}() {${head}`;
  return {
    code: `((${hooks}, ${instrumenter.call} = -1) => ${opening}${edits.toString()}\n;${tail}})`,
    prelude: file.prelude,
    topLevelName,
    traced,
    state: scopes !== undefined,
    definitions: instrumenter.definitions,
    hasWindow: !/typeof\s*\(?\s*window\b/.test(text),
  };
}
