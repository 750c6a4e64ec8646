import { changedLines } from "../../syntax/changes.ts";
import type { Edit } from "../edits/edit.ts";
import type { Topic } from "../wording/catalogue.ts";

export const addingCosts = { offset: 0.8, more: 1 };
/** These causes say only that something is missing. Any other cause has evidence of its own. */
const vagueTopics: (Topic | undefined)[] = [undefined, "addsNothing", "unguardedStep", "uncheckedNeighbour"];
/** A sign and a number, as in `- 1`. */
const tokensOfOffset = 2;

function tokensOf(code: string): string[] {
  return code.match(/\w+|[^\w\s(){};]+/g) ?? [];
}

/**
 * What counts against an edit that only adds code, if another passes too. Added code can make up for a mistake on any
 * line, but a part that can be put right where it stands was wrong.
 */
export function costOfAdding({ changes, likely, cause }: Edit, source: string): number {
  const { before, after } = changedLines(source, changes);
  const [old, now] = [tokensOf(before), tokensOf(after)];
  // A question in place of a plain yes or no is added to it too.
  const asked =
    now.length > old.length + tokensOfOffset ? old.filter((token) => !/^(true|false)$/i.test(token)) : old;
  const kept = now.reduce((count, token) => count + Number(token === asked[count]), 0);
  if (likely || !vagueTopics.includes(cause?.topic) || kept < asked.length || now.length === old.length)
    return 0;
  return now.length - old.length > tokensOfOffset ? addingCosts.more : addingCosts.offset;
}
