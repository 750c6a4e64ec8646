import { listed } from "../../model/text.ts";
import { entry } from "./entry.ts";

/** All that is known of an edit that helps, where no right program was found beyond it. */
export const onlyHelps =
  "This line is probably one of the mistakes. A small change to it fixes some of the failing cases, but not all of them.";

/** Follows the message for an unusual edit. About one in four of those only makes up for a mistake on another line. */
export const mayBeElsewhere =
  "A change here helps, but the mistake may be on a line that works with this one.";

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
