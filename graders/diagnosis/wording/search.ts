import type { Finding } from "../../model/finding.ts";
import { listed } from "../../model/text.ts";
import type { Repair } from "../confirm/repair.ts";
import { entry } from "./entry.ts";

/** All that is known of an edit that helps, where no right program was found beyond it. */
const onlyHelps =
  "This line is probably one of the mistakes. A small change to it fixes some of the failing cases, but not all of them.";

/** Follows the message for an unusual edit, which may only make up for a mistake on another line. */
const mayBeElsewhere = "A change here helps, but the mistake may be on a line that works with this one.";
const leastUnusualCost = 5.2;

/** A message may end in an error's own words, which have no full stop. */
export function followedBy(message: string, sentence: string): string {
  return `${message.replace(/[^.!?…]$/, "$&.")} ${sentence}`;
}

/** The message, made no surer than the edit behind it allows. */
export function withDoubts(
  message: string,
  repair: Repair | null,
  { isProven, byRules }: { isProven: boolean; byRules: boolean },
): string {
  const { edit, rivalLine } = repair ?? {};
  if (rivalLine) return followedBy(message, `You could fix this on line ${rivalLine} instead.`);
  if (!edit || edit.cause) return message;
  if (!isProven && !edit.likely) return onlyHelps;
  return !byRules && (edit.cost ?? 0) >= leastUnusualCost ? followedBy(message, mayBeElsewhere) : message;
}

/** A later finding may tell of a run that the student's own program does not make yet. */
export function asLater(message: string, { kind, line }: Finding, confirmed: boolean): string {
  const tellsOfRun = !confirmed || line === null || kind === "crash";
  const saysSo = message === onlyHelps || message.includes("would then");
  return tellsOfRun && !saysSo ? `This shows once the mistake before it is fixed. ${message}` : message;
}

export function whereChangeHelps(line: number): string {
  return `A small change to line ${line} puts some of the failing calls right. The mistake may be there.`;
}

export function sameMistakeOn(lines: number[]): string {
  return `${lines.length > 1 ? "Lines" : "Line"} ${listed(lines.map(String))} ${lines.length > 1 ? "need" : "needs"} the same change.`;
}

/** The causes that only the search's own runs show. */
export const searchEntries = {
  wrongBranch: entry(
    "wrong-step",
    (_facts, _, example) =>
      `This branch goes wrong${example ? ` for ${example.call}` : ""}. The rest of your code gives the right answers when it is changed so that no call comes here.`,
    "Work one call that takes this branch by hand. Compare it with what your other branches would do.",
  ),
};
