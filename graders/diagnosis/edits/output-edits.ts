import type { Change } from "../../syntax/changes.ts";
import { beside, inserted } from "../../syntax/changes.ts";
import {
  argumentsOf,
  calleeOf,
  isBinary,
  isBlock,
  isCall,
  isExpressionStatement,
  isLoop,
  isName,
  isReturn,
  isText,
  operatorOf,
  prints,
} from "../../syntax/constructs.ts";
import type { SyntaxNode } from "../../syntax/tree.ts";
import { parts, within } from "../../syntax/tree.ts";
import { diffText, rewording, sourcesOf } from "../detect/support/text-source.ts";
import { unprintedResults } from "../detect/unprinted-result.ts";
import type { FailingCase } from "../failing-case.ts";
import type { TracedContext } from "./context.ts";
import type { Edit } from "./edit.ts";
import { rewrite } from "./edit.ts";
import { literalEdits } from "./literal-edits.ts";

/** What may stand between two items of output, as the inside of a literal, and its name. */
const separators = { " ": "a space", "\\n": "a line break", ", ": "a comma and a space", ",": "a comma" };

const mostReadCases = 4;

/** A print that lacks a separator beside it, or that ends with one too many. */
function* separatorEdits(
  statement: SyntaxNode,
  { outline }: TracedContext,
  expected: string,
): Generator<Edit> {
  const { write, printEnding } = outline.syntax;
  const wanted = Object.entries(separators).filter(([text]) => text === "\\n" || expected.includes(text));
  const literal = within(statement).findLast(isText);
  const [ending] = /(\\n|, |,| )(?=["'`]$)/.exec(literal?.text ?? "") ?? [];
  const endingWith = (text: string): Change[] =>
    literal && ending ? [{ start: literal.end - 1 - ending.length, end: literal.end - 1, text }] : [];
  for (const [text, name] of wanted) {
    const cause = { topic: "missingSeparator", name } as const;
    for (const side of write ? (["after", "before"] as const) : []) {
      const changes = beside(outline, statement, side, write?.(text, outline.source) ?? "");
      yield { operator: "text", node: statement, changes, cause, extraCost: side === "after" ? 0.5 : 2 };
    }
    if (ending && text !== ending)
      yield {
        operator: "text",
        node: statement,
        changes: endingWith(text),
        cause: { topic: "wrongSeparator", name },
      };
  }
  const surplus = { topic: "wrongSeparator", name: null } as const;
  if (ending) yield { operator: "text", node: statement, changes: endingWith(""), cause: surplus };
  const lineEnd = within(statement).findLast((node) => node.named && /^(std::)?endl$/.test(node.text));
  for (const text of lineEnd ? ['""', '" "'] : [])
    if (lineEnd) yield { ...rewrite(lineEnd, "text", text), cause: surplus };
  const wholeLine = within(statement).find((node) => node.text === "println");
  if (wholeLine && argumentsOf(parts(statement)[0] ?? statement).length > 0)
    yield { ...rewrite(wholeLine, "text", "print"), cause: surplus };
  const openLine = within(statement).find((node) => node.field === "property" && node.text === "print");
  if (openLine)
    yield {
      ...rewrite(openLine, "text", "println"),
      cause: { topic: "missingSeparator", name: separators["\\n"] },
    };
  // A `print` with no `end` ends its line.
  const [call] = parts(statement);
  const takesEnd =
    call &&
    calleeOf(call) === "print" &&
    printEnding &&
    argumentsOf(call).length > 0 &&
    !call.text.includes(`${printEnding}=`);
  for (const text of takesEnd ? ["", " "] : [])
    yield {
      operator: "text",
      node: statement,
      changes: [inserted(statement.end - 1, `, ${printEnding}="${text}"`)],
      cause: surplus,
    };
}

/** Another `%` in a format: the number of decimals that the expected text has, or another type. */
function* formatEdits(statement: SyntaxNode, expected: string): Generator<Edit> {
  const format = /printf|format/.test(statement.text) ? within(statement).find(isText) : undefined;
  const decimals = /\d\.(\d+)/.exec(expected)?.[1]?.length;
  // Numbers that the answer pads with zeros, as a clock does.
  const width = /(?<![\d.])0\d+/.exec(expected)?.[0].length;
  const [whole] = format?.text.match(/%\d*d/) ?? [];
  if (format && width && whole)
    yield {
      ...rewrite(format, "text", format.text.replace(/%\d*d/g, `%0${width}d`)),
      cause: { topic: "wrongFormat", specifier: whole },
    };
  for (const { 0: specifier, index } of format?.text.matchAll(/%[\d.]*l*[dfcs]/g) ?? []) {
    const start = (format?.start ?? 0) + index;
    const others = specifier.endsWith("f")
      ? decimals
        ? [`%.${decimals}f`]
        : ["%.0f"]
      : specifier.endsWith("d")
        ? ["%c"]
        : ["%d"];
    for (const text of others) {
      const changes = [{ start, end: start + specifier.length, text }];
      yield { operator: "text", node: statement, changes, cause: { topic: "wrongFormat", specifier } };
    }
  }
}

/** Literal text that would give the expected line, where the first wrong line differs only in that. */
function rewordings({ outline, run }: FailingCase): Edit[] {
  const [actual, expected] = [diffText(run.evidence.diff, "actual"), diffText(run.evidence.diff, "expected")];
  if (actual === undefined || expected === undefined) return [];
  return sourcesOf(outline, actual)
    .slice(0, 3)
    .flatMap((source) => {
      const edit = rewording(source, actual, expected);
      return edit
        ? {
            ...edit,
            operator: "text" as const,
            cause: { topic: "wording" as const, actual, expected },
            extraCost: 1,
          }
        : [];
    });
}

/** A line end that is missing after the calls or the loop that print a line's pieces. */
function* lineEndEdits({ outline, scope }: TracedContext): Generator<Edit> {
  const printsThrough = (node: SyntaxNode): boolean => {
    const callee = isExpressionStatement(node)
      ? parts(node)
          .filter(isCall)
          .map((call) => outline.callee(call))[0]
      : undefined;
    return isLoop(node) ? prints(node) : callee !== undefined && prints(callee.body);
  };
  const lineEnd = outline.syntax.write?.("\\n", outline.source);
  for (const node of scope.nodes.filter((each) => isBlock(each.parent) && printsThrough(each)))
    if (lineEnd)
      yield {
        operator: "text",
        // The fix goes where the loop ends, which may be far below its head.
        node: within(node).findLast(({ line }) => line === node.endLine) ?? node,
        changes: beside(outline, node, "after", lineEnd),
        cause: { topic: "missingLineEnd" },
        // A call that prints whole lines is the less likely place for it.
        extraCost: outline.recursiveCalls(scope).some((call) => call.parent === node) ? 1.7 : 0.7,
      };
}

/** A text that is built up with nothing between its pieces, or with the wrong thing. */
function* joiningEdits(context: TracedContext, expected: string): Generator<Edit> {
  for (const [text, name] of Object.entries(separators).filter(([each]) => expected.includes(each))) {
    for (const node of context.scope.nodes) {
      const [left, right] = isBinary(node) && operatorOf(node)?.text === "+" ? parts(node) : [];
      const isJoint =
        isText(node) &&
        /^(["'])[ ,]{0,2}\1$/.test(node.text) &&
        /\bjoin\(/.test(node.parent?.parent?.text ?? "");
      if (isJoint) yield { ...rewrite(node, "text", `"${text}"`), cause: { topic: "wrongSeparator", name } };
      if (!left || !right || !isName(left) || context.sortOf(left.text) !== "string") continue;
      for (const change of [inserted(right.start, `"${text}" + `), inserted(right.end, ` + "${text}"`)])
        yield {
          operator: "text",
          node,
          changes: [change],
          cause: { topic: "missingJoint", name },
          extraCost: 0.5,
        };
    }
  }
}

/** A base case that returns its value, in a function that prints and whose results nothing uses. */
function* returnedNotPrinted({ outline, scope }: TracedContext): Generator<Edit> {
  const calls = outline.callsTo(scope);
  if (
    outline.syntax.typed ||
    !prints(scope.body) ||
    !calls.every(({ parent }) => isExpressionStatement(parent))
  )
    return;
  for (const exit of scope.nodes.filter(isReturn))
    for (const { text } of parts(exit).filter((value) => !isCall(value)))
      yield {
        operator: "value",
        node: exit,
        changes: beside(outline, exit, "before", outline.syntax.print(text)),
        cause: { topic: "returnedNotPrinted" },
        extraCost: -1.5,
      };
}

/** Prints the result that a whole program works out and drops. */
function resultEdits(failure: FailingCase): Edit[] {
  const { syntax, source } = failure.outline;
  return unprintedResults(failure).flatMap(({ statement, code, call }): Edit[] => {
    const { value, name } = call;
    const texts = Array.isArray(value)
      ? ["\\n", " "].flatMap((separator) => syntax.printItems?.(code, separator) ?? [])
      : [
          syntax.typed && typeof value !== "string"
            ? syntax.printTemplate([{ name: code, type: "int" }], source)
            : syntax.print(code),
        ];
    const cause = { topic: "neverPrinted", name } as const;
    const isSilent = failure.runs.every(({ answered }) => !answered);
    return texts.map((text) => ({
      ...rewrite(statement, "text", text),
      cause,
      ...(isSilent && { likely: true, certain: true }),
    }));
  });
}

/** The edits that change how these functions lay out what they print. */
export function outputEdits(contexts: TracedContext[], failure: FailingCase): Edit[] {
  const { exercise } = failure.attempt;
  const printsAnswer = exercise.function === null || exercise.returns === "lines";
  if (!printsAnswer || failure.analysis.byRules) return [];
  const expected = failure.runs
    .filter(({ planned }) => planned.small)
    .slice(0, mostReadCases)
    .concat(failure.run)
    .flatMap(({ planned }) => [...planned.tasks[0].expectedLines()])
    .join("\n");
  const reworded = rewordings(failure);
  const ofEach = contexts.flatMap((context) => [
    ...context.scope.nodes
      .filter((node) => isExpressionStatement(node) && prints(node))
      .flatMap((statement) => [
        ...formatEdits(statement, expected),
        ...separatorEdits(statement, context, expected),
      ]),
    ...lineEndEdits(context),
    ...returnedNotPrinted(context),
    ...joiningEdits(context, expected),
    ...reworded.filter(({ node }) => context.scope.nodes.includes(node)),
  ]);
  return [...literalEdits(failure), ...resultEdits(failure), ...ofEach];
}
