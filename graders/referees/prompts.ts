import type { Referee } from "./referee.ts";
import { decodeLine } from "./text-match.ts";

/** Words that end as a request for input does. */
const promptPattern = /^(?=[^:?>]*\p{L})[^:?>]{1,200}[:?>]\s*/u;

/** Drops what a program asks before its answer begins. A prompt may share the answer's first line. */
export function withoutPrompts(referee: Referee, startsAnswer: (line: string) => boolean): Referee {
  let started = false;
  return {
    line(bytes, start, end) {
      if (started) return referee.line(bytes, start, end);
      let text = decodeLine(bytes, start, end);
      while (!startsAnswer(text) && promptPattern.test(text)) text = text.replace(promptPattern, "");
      if (text === "") return;
      started = true;
      const rest = new TextEncoder().encode(text);
      referee.line(rest, 0, rest.length);
    },
    finish: () => referee.finish(),
  };
}
