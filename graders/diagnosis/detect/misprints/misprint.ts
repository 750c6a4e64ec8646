import type { Change } from "../../../syntax/changes.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import type { Cause } from "../../wording/catalogue.ts";

/** A printing statement whose own text, rather than the values that it is given, parts from the expected output. */
export interface Misprint {
  statement: SyntaxNode;
  cause: Cause;
  /** Empty where the fix cannot be written. */
  changes: Change[];
  /** For a stray print: it shows no value, as a prompt or a heading does. */
  isFixedText?: boolean;
  /** `certain`: no right program prints this. `likely`: the fix would leave only numbers wrong. */
  strength: "certain" | "likely" | "possible";
}

/** The expected output of the failing call, and that of each small case. */
export interface Answers {
  due: string;
  all: string[];
}

/** Whether the text has a word or a sign that no answer has. */
export function isForeign(text: string, { all }: Answers): boolean {
  const items = text.toLowerCase().match(/\p{L}{2,}|[^\p{L}\d\s-]/gu) ?? [];
  return items.some((item) => all.every((answer) => !answer.toLowerCase().includes(item)));
}
