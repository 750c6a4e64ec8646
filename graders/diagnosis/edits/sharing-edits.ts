import { beside, inserted, removed, replaced } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  hasSpecialArgument,
  isAssignment,
  isBinary,
  isBlock,
  isName,
  isReturn,
  isStaticDeclaration,
  namesIn,
  operatorOf,
  statementOf,
  stepsIn,
  targetOf,
} from "../../syntax/constructs.ts";
import { contains, field, parts } from "../../syntax/tree.ts";
import { isChanged, owns, usesOf } from "../../syntax/variables.ts";
import { memoOf } from "../detect/support/memo.ts";
import type { TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { outerVariables } from "./shapes.ts";

/** A variable of the file, or a static one, that each call uses as if it were its own. */
export function* sharedScratch(context: TracedContext): Generator<Edit> {
  const { outline, scope } = context;
  const [start] = isBlock(scope.body) ? parts(scope.body) : [];
  if (!start || outline.recursiveCalls(scope).length === 0) return;
  const firstUses = scope.nodes.filter(
    (node, _, nodes) =>
      isName(node) && nodes.find((other) => isName(other) && other.text === node.text) === node,
  );
  const scratch = firstUses.flatMap((use) => {
    const outer = outerVariables(context).find(({ name }) => name === use.text);
    const sign = use.parent && operatorOf(use.parent)?.text;
    // `scanf` is given `&x`, and a stream reads with `>> x`.
    const isSet =
      (sign === "=" && isChanged(use)) ||
      (sign === "&" && !isBinary(use.parent)) ||
      (sign === ">>" && use.field === "right");
    const isPlain = !outline.syntax.typed || /^(number|char)$/.test(context.sortOf(use.text) ?? "");
    return outer && isSet && isPlain && !owns(scope, use.text, outline) ? { use, outer } : [];
  });
  const declared = scratch.map(({ outer }) => outline.syntax.declare(outer.name, "0", outer.type ?? ""));
  const [first] = scratch;
  if (first && !outline.syntax.assignmentDeclares)
    yield {
      operator: "word",
      node: first.use,
      changes: beside(outline, start, "before", declared.join("\n")),
      cause: { topic: "sharedScratch", name: first.use.text, at: first.outer.node.line },
      likely: true,
    };
  for (const statement of scope.nodes.filter(isStaticDeclaration))
    yield {
      operator: "word",
      node: statement,
      changes: [{ start: statement.start, end: statement.start + "static ".length, text: "" }],
      cause: { topic: "staticLocal" },
      // A table is meant to last, but a total that is returned is not.
      ...(!statement.text.includes("[") &&
        scope.nodes.some((exit) => isReturn(exit) && parts(exit)[0]?.text === namesIn(statement)[0]) && {
          likely: true,
        }),
    };
}

/** An array of the file that each call reads its own input into, and still needs after the next call. */
export function* sharedBuffers({ outline, scope, sortOf }: TracedContext): Generator<Edit> {
  const [[start], [call]] = [parts(scope.body), outline.recursiveCalls(scope)];
  for (const { name, node } of start && call ? outline.top.variables : []) {
    const [first, ...later] = usesOf(name, scope.body);
    const isRead =
      first &&
      sortOf(name) === "char*" &&
      /^(scanf|fgets|gets)$/.test(calleeOf(first.parent?.parent ?? first));
    if (
      !start ||
      !isRead ||
      node.parent?.type !== "array_declarator" ||
      owns(scope, name, outline) ||
      !later.some((use) => outline.recursesBefore(use))
    )
      continue;
    yield {
      operator: "word",
      node: first,
      changes: beside(outline, start, "before", `char ${node.parent.text} = "";`),
      cause: { topic: "sharedScratch", name, at: node.line },
      likely: true,
    };
  }
}

/** `global left`, in a function that calls itself and sets `left` afresh in each call. */
export function* needlessSharing({ outline, scope }: TracedContext): Generator<Edit> {
  if (outline.recursiveCalls(scope).length === 0) return;
  for (const statement of scope.nodes.filter(({ type }) => /^(global|nonlocal)_/.test(type))) {
    const isScratch = (name: string): boolean => {
      const [first, ...later] = scope.nodes.filter(
        (node) =>
          isName(node) && node.text === name && node.field !== "attribute" && node.start > statement.end,
      );
      const store = first?.parent;
      const isReplaced =
        !!store && isAssignment(store) && operatorOf(store)?.text === "=" && targetOf(store) === first;
      return isReplaced && !later.some((use) => contains(store, use));
    };
    const [name] = namesIn(statement).filter(isScratch);
    const kept = namesIn(statement).filter((each) => !isScratch(each));
    const text = `${statement.children[0]?.text} ${kept.join(", ")}`;
    if (name)
      yield {
        operator: "word",
        node: statement,
        changes: kept.length > 0 ? [replaced(statement, text)] : removed(outline, statement),
        cause: { topic: "declaredShared", name },
        likely: true,
      };
  }
}

/** `def f(found=[])`, whose list is made once and serves every call from outside. */
export function* sharedDefaults({ outline, scope }: TracedContext): Generator<Edit> {
  const [start] = stepsIn(scope.body);
  if (!start || !outline.hasPitfall("lastingDefault")) return;
  const [first, second] = outline.callsTo(scope).filter((node) => !contains(scope.node, node));
  for (const [place, { name, node }] of scope.parameters.entries()) {
    const value = field(node.parent, "value");
    if (!value || !/^(\[\]|\{\}|(set|list|dict)\(\))$/.test(value.text)) continue;
    if (!usesOf(name, scope.body).some(isChanged)) continue;
    const fresh = outline.syntax.ifThen(`${name} is None`, `${name} = ${value.text}`);
    // A wrapper can give the helper a new list of its own.
    const last = first && argumentsOf(first).at(-1);
    const isWrapped =
      first &&
      last &&
      !second &&
      !hasSpecialArgument(first) &&
      outline.scopeOf(first) !== outline.top &&
      argumentsOf(first).length === place;
    yield {
      operator: "word",
      node: isWrapped ? first : value,
      changes: isWrapped
        ? [inserted(last.end, `, ${value.text}`)]
        : [replaced(value, "None"), ...beside(outline, start, "before", fresh)],
      cause: { topic: "sharedDefault", name, isLeftOut: Boolean(isWrapped) },
      // A memo is often meant to last.
      ...(name !== memoOf(scope) && { likely: true }),
    };
  }
}

/** A counter that each call makes anew and steps once, in a language where a local variable can last. */
export function* freshCounters({ outline, scope }: TracedContext): Generator<Edit> {
  const calls = outline.recursiveCalls(scope);
  for (const { name, node } of calls.length > 0 && outline.syntax.hasStaticLocals
    ? scope.variables.slice(scope.parameters.length)
    : []) {
    const [statement, uses] = [statementOf(node), usesOf(name, scope.body)];
    const [step, another] = uses.filter(isChanged);
    const isStepped =
      step &&
      !another &&
      statementOf(step).parent === scope.body &&
      /\+\+|\+= ?1;/.test(statementOf(step).text);
    const isPassed = uses.some((use) => calls.some((call) => contains(call, use)));
    if (isStepped && !isPassed && /^int \w+ ?= ?\d+;$/.test(statement.text))
      yield {
        operator: "word",
        node: statement,
        changes: [inserted(statement.start, "static ")],
        cause: { topic: "freshCounter", name },
        likely: true,
      };
  }
}
