import { punctuationEdits } from "../edits/punctuation-edits.ts";
import { type Inquiry, linesOf, type Suspicion } from "../inquiry.ts";
import { undefinedName } from "./undefined-name.ts";

/** Code that the language refuses, or a name that it does not know. */
export function unreadable(inquiry: Inquiry): Suspicion | null {
  const { outline, run } = inquiry;
  const { outcome } = run.report;
  if (outcome.kind !== "rejected" && outcome.kind !== "crashed") return null;
  const { error } = outcome;
  const { kind, line, message } = error;
  if (kind === "undefined-name") return undefinedName(inquiry, error);
  if (kind !== "syntax" || line === null) return null;
  const found = { sure: true, line, leads: linesOf(line), onlyThese: true } as const;
  const word =
    outline.language === "python" &&
    /^\s*def .*[(,]\s*(from|in|is|as|pass|class|global)\s*[,):=]/.exec(outline.lineText(line))?.[1];
  if (word) return { ...found, cause: { topic: "reservedWord", word } };
  return {
    ...found,
    cause: { topic: "syntax", complaint: message.replace(/^SyntaxError: /, "") },
    edits: punctuationEdits(outline, line),
  };
}
