import { isDebugLine } from "../../referees/output-lines.ts";
import { removed } from "../../syntax/changes.ts";
import { calleeOf, isCall, isExpressionStatement } from "../../syntax/constructs.ts";
import type { WrittenLine } from "../../tracing/observe.ts";
import { contextOf } from "../edits/context.ts";
import { literalEdits } from "../edits/literal-edits.ts";
import { pitfallEdits } from "../edits/pitfall-edits.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";
import { diffText, rewording, sourcesOf, type TextSource } from "./support/text-source.ts";

/** The line of output that the referee objected to. Its diff may show only a part of a long one. */
function offendingLine({ analysis, run }: FailingCase, shown: string): WrittenLine | undefined {
  const judged = analysis.lines.filter(({ text }) => !isDebugLine(text));
  const number = run.evidence.diff.find(({ kind }) => kind === "actual")?.number ?? 1;
  const leadingBlanks = Math.max(
    0,
    judged.findIndex(({ text }) => text !== ""),
  );
  const from = leadingBlanks + number - 1;
  const matches = ({ text }: WrittenLine): boolean =>
    text === shown || (shown.includes("…") && text.includes(shown.replaceAll("…", "")));
  return judged.slice(from).find(matches) ?? judged.find(matches);
}

/** For a line of output that several lines print together: the one that prints its first wrong character. */
function printerOf(
  { observation }: FailingCase,
  { text, origins }: WrittenLine,
  differsAt: number,
  due: string,
): number | null {
  if (new Set(origins.map(({ line }) => line)).size < 2) return null;
  const owners = origins.flatMap(({ event, line }, index) => {
    const output = observation.trace.events[event];
    const pieces = output?.kind === "output" ? output.text.replace(/\r?\n$/, "").split("\n") : [];
    return [...((index === 0 ? pieces.at(-1) : pieces[0]) ?? "")].map(() => line);
  });
  // Spacing that ends too soon is the fault of what printed the spacing.
  const lacksSpace = due[differsAt] === " " && text[differsAt - 1] === " ";
  return (differsAt < 0 ? owners.at(-1) : owners[lacksSpace ? differsAt - 1 : differsAt]) ?? null;
}

/** Of the statements that could have written the line, the one that holds its first wrong character. */
function writerOf(
  failure: FailingCase,
  written: WrittenLine,
  differsAt: number,
  due: string,
): { source?: TextSource; line: number | null } {
  const printer = printerOf(failure, written, differsAt, due);
  const printedAt = printer ? [printer] : written.origins.map(({ line }) => line);
  const sources = sourcesOf(failure.outline, written.text);
  const printing = sources.filter(({ statement }) =>
    printedAt.some((line) => line !== null && statement.line <= line && line <= statement.endLine),
  );
  const candidates = printing.length > 0 || printer ? printing : sources.slice(0, 1);
  const holds = ({ at, text }: TextSource["pieces"][number]): boolean =>
    at <= differsAt && differsAt < at + text.length;
  const source = candidates.find(({ pieces }) => pieces.some(holds)) ?? candidates[0];
  const piece = source?.pieces.find(holds) ?? source?.pieces[0];
  return { source, line: piece?.line ?? printedAt[0] ?? null };
}

/** Which statement wrote the first line that is not as it should be. */
export function slipOfText(failure: FailingCase): Suspicion | null {
  const { outline, run } = failure;
  if (run.result.verdict !== "wrong-format") return null;
  const [shown, expected] = [diffText(run.evidence.diff, "actual"), diffText(run.evidence.diff, "expected")];
  if (shown === undefined)
    return expected === undefined
      ? null
      : { cause: { topic: "missingLine", expected }, sure: true, leads: [], onlyThese: true };
  const written = offendingLine(failure, shown);
  if (!written) return null;
  const differsAt = shown.split("").findIndex((character, index) => character !== expected?.[index]);
  const { source, line } = writerOf(failure, written, differsAt, expected ?? "");
  const found = { sure: true, line, leads: linesOf(line), onlyThese: true } as const;
  if (expected === undefined || run.evidence.fault === "extra-output") {
    const printedAt = written.origins[0].line ?? line;
    const statement = outline.statementAt(printedAt);
    const cause = { topic: "extraOutput", text: shown } as const;
    const edits =
      statement && isExpressionStatement(statement)
        ? [{ operator: "statement" as const, node: statement, changes: removed(outline, statement), cause }]
        : [];
    const pitfalls = statement ? pitfallEdits(contextOf(failure, outline.scopeOf(statement))) : [];
    return { ...found, cause, line: printedAt, edits: [...pitfalls, ...edits] };
  }
  const { byRules } = failure.analysis;
  const sharers = byRules?.steps.filter((step) => step.written === written) ?? [];
  if (sharers.length > 1) {
    const joined = outline.nodes.find((node) => isCall(node) && calleeOf(node) === "join");
    return { ...found, cause: { topic: "runTogether" }, line: joined?.line ?? line };
  }
  const [words, dueWords] = [shown.split(" "), expected.split(" ")];
  const isWrittenOut = source?.pieces.some(({ at, text }) => at <= differsAt && differsAt < at + text.length);
  const [step] = sharers;
  const onlyAValue =
    !isWrittenOut &&
    words.length === dueWords.length &&
    words.filter((word, index) => word !== dueWords[index]).length === 1;
  if (byRules && step && onlyAValue) {
    const leads = byRules.linesBehind(
      step,
      failure,
      step.call?.children.length === 0 ? step.call.line : null,
    );
    return {
      cause: { topic: "wording", actual: shown, expected },
      sure: true,
      line,
      leads,
      favours: ["stranger", "variable", "swap"],
    };
  }
  const edit = source && rewording(source, shown, expected);
  // Spaces inside a line may come from a loop that goes round too often or too seldom.
  const mayBeCounted = !byRules && shown.trimEnd() !== expected.trimEnd();
  return {
    ...found,
    ...(mayBeCounted && { onlyThese: undefined }),
    cause: { topic: "wording", actual: shown, expected },
    edits: [
      ...(edit ? [{ ...edit, node: { ...edit.node, line: line ?? edit.node.line } }] : []),
      ...literalEdits(failure).filter(({ node }) => node.line === line),
    ],
  };
}
