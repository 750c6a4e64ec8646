import type { Program } from "../../../harness/languages/language.ts";
import type { Finding } from "../../model/finding.ts";
import { capitalised, clipped, listed } from "../../model/text.ts";
import type { Outline } from "../../syntax/outline.ts";
import { type Call, callLabel, pathTo } from "../../tracing/call-tree.ts";
import type { Conclusion } from "../confirm/conclude.ts";
import type { Repair } from "../confirm/repair.ts";
import { mendedLines } from "../edits/edit.ts";
import type { FailingCase, Part } from "../failing-case.ts";
import { type Difference, firstDifference } from "../trace/difference.ts";
import { findingKindOf, wordsFor } from "./catalogue.ts";
import type { Example } from "./difference.ts";
import { exampleOf } from "./difference.ts";
import { followedBy, sameMistakeOn } from "./search.ts";

const longestCode = 200;
const longestPath = 6;

/** Only a repair shows that a part is right in every case. */
function praiseFor(right: Part[], repaired: boolean): string | undefined {
  if (right.length === 0) return undefined;
  const verb = right.length > 1 || right[0]?.endsWith("s") ? "are" : "is";
  return `${capitalised(listed(right.map((part) => `your ${part}`)))} ${verb} right${repaired ? "" : " in this run"}.`;
}

export function codeOn(line: number | null, outline: Outline): Pick<Finding, "code"> {
  const code = line === null ? "" : clipped(outline.lineText(line).trim(), longestCode);
  return code ? { code } : {};
}

/** A finding with no run behind it. `symptom` is the first hint. */
export function findingOf(
  { cause, line }: Pick<Conclusion, "cause" | "line">,
  outline: Outline,
  symptom: string,
  place?: string,
  example: Example | null = null,
): Finding {
  const { message, idea } = wordsFor(cause, line, example);
  const where = place ?? (line === null ? null : `Look at line ${line}.`);
  return {
    kind: findingKindOf(cause),
    line,
    confirmed: false,
    message,
    ...codeOn(line, outline),
    hints: [symptom, ...(where ? [where] : []), idea],
  };
}

/** What the blamed call shows, which is worth saying even where the cause is not known. */
export function aboutCall(
  { analysis }: FailingCase,
  call: Call | undefined,
): { label?: string; breach?: string; callPath?: string[] } {
  if (!call) return {};
  const labels = pathTo(call).map((each) => callLabel(each, analysis.byRules?.labels));
  const callPath =
    labels.length > longestPath ? [...labels.slice(0, 2), "…", ...labels.slice(3 - longestPath)] : labels;
  const { words, breach, unfair } = analysis.contracts.get(call) ?? {};
  const label = labels.at(-1);
  return {
    label,
    callPath,
    ...(breach && !unfair && { breach: `${label} must ${words}. Instead, ${breach}.` }),
  };
}

/** The second hint. Where no line is itself wrong, the repair still shows the neighbourhood. */
function whereToLook(
  line: number | null,
  repair: Repair | null,
  call: string | undefined,
): string | undefined {
  const nearby = repair ? `Look around line ${repair.edit.node.line}` : null;
  const look = line === null ? nearby : `Look at line ${line}`;
  if (!call) return look ? `${look}.` : undefined;
  return `${look ? `${look}, and read` : "Read"} the code as ${call} runs it, with those values in place of the names.`;
}

/** The first hint, which says something that the headline does not. Hidden cases are left out of it. */
function firstHint({ run, runs }: FailingCase, breach: string | undefined, call: Call | undefined): string {
  if (run.result.verdict === "compile-error")
    return "No case could run, so nothing is known yet about your recursion.";
  if (breach && call?.parent) return breach;
  const visible = runs.filter(({ planned }) => !planned.hidden);
  const passed = visible
    .filter(({ result }) => result.verdict === "accepted")
    .map(({ result }) => result.name);
  const { name } = run.evidence;
  if (run.result.verdict === "wrong-format")
    return "The answer itself is right. Only the way that it is written differs.";
  return passed.length === 0
    ? `No case passes yet. Start with ${name}, and work out by hand what each line does for it.`
    : `${passed.at(-1)} passes, but ${name} does not. What does your code do for the second that it does not do for the first?`;
}

/** What the edit changes first, provided that the right program does the same there. */
async function differenceMadeBy(
  { program }: Repair,
  right: Program,
  failure: FailingCase,
): Promise<Difference | null> {
  const own = await firstDifference(failure, program);
  const ofRight = program === right ? own : await firstDifference(failure, right);
  return own &&
    own.call === ofRight?.call &&
    own.due.text === ofRight.due.text &&
    own.due.kind === ofRight.due.kind
    ? own
    : null;
}

export async function writeFinding(
  failure: FailingCase,
  conclusion: Conclusion,
  suspected: Call | undefined,
  repair: Repair | null,
  /** With every mistake fixed. */
  rightProgram: Program | undefined,
  /** Gives values from another run, where the failing one does not show what the edit changes. */
  otherExample?: () => Promise<string | null>,
): Promise<Finding> {
  const { attempt, outline, analysis } = failure;
  const difference = repair && rightProgram ? await differenceMadeBy(repair, rightProgram, failure) : null;
  const example = difference && repair && exampleOf(difference, repair.edit, failure);
  const call = analysis.byRules ? suspected : (difference?.call ?? (repair ? undefined : suspected));
  const { label, breach, callPath } = aboutCall(failure, call);
  const place = whereToLook(conclusion.line, repair, label);
  const finding = findingOf(conclusion, outline, firstHint(failure, breach, call), place, example);
  const alsoOn = conclusion.line === null ? [] : (repair?.edit.alsoOn ?? []);
  const praise = praiseFor(conclusion.right, repair?.fixes === "all" || repair?.fixes === "answers");
  const lacksValues = !example && !repair?.edit.cause && !analysis.byRules && !finding.message.includes("→");
  const further = [lacksValues && (await otherExample?.()), alsoOn.length > 0 && sameMistakeOn(alsoOn)];
  return {
    ...finding,
    message: further.reduce<string>((text, each) => (each ? followedBy(text, each) : text), finding.message),
    ...(praise && { praise }),
    ...(callPath && { callPath, callNumber: call?.id }),
    ...(callPath && difference && !analysis.byRules && { eventNumber: difference.event }),
    ...(repair && attempt.exercise.showMend && { mend: mendedLines(attempt.source, repair.edit) }),
  };
}
