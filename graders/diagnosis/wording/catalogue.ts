import type { TrapName } from "../../../harness/syntax/traps.ts";
import type { FindingKind } from "../../model/finding.ts";
import type { Traits } from "../rank/traits.ts";
import { branchEntries } from "./branches.ts";
import { codeEntries } from "./code.ts";
import type { Example } from "./difference.ts";
import type { Entry, Pointer } from "./entry.ts";
import { evidenceEntries } from "./evidence.ts";
import { languageEntries } from "./language.ts";
import { omissionEntries } from "./omissions.ts";
import { outputEntries } from "./output.ts";
import { recursionEntries } from "./recursion.ts";
import { repetitionEntries } from "./repetition.ts";
import { searchEntries } from "./search.ts";
import { slipEntries } from "./slips.ts";
import { stepEntries } from "./steps.ts";
import { trapEntries } from "./traps.ts";
import { variableEntries } from "./variables.ts";

/** Every cause that the diagnosis can name. No entry spells out the mended line. */
export const catalogue = {
  ...stepEntries,
  ...branchEntries,
  ...recursionEntries,
  ...repetitionEntries,
  ...evidenceEntries,
  ...outputEntries,
  ...codeEntries,
  ...languageEntries,
  ...variableEntries,
  ...searchEntries,
  ...omissionEntries,
  ...slipEntries,
};

/** A topic of these entries, with the facts that its message needs. */
export type CauseIn<Entries> = {
  [Name in keyof Entries]: { topic: Name } & (Entries[Name] extends Entry<infer Facts> ? Facts : never);
}[keyof Entries];

/** A cause that only one kind of exercise has. It brings its own wording. */
interface KindCause extends Entry<unknown> {
  topic: "ofKind";
  name: string;
  traits?: Traits;
  /** Whether the edit that mends it prints something new. */
  addsOutput?: boolean;
}

export type Cause = CauseIn<typeof catalogue> | KindCause | { topic: "trap"; name: TrapName; code: string };
export type Topic = Cause["topic"];

function entryOf(cause: Cause): Entry<Cause> {
  if (cause.topic === "trap") return trapEntries[cause.name] as Entry<unknown>;
  return cause.topic === "ofKind" ? cause : (catalogue[cause.topic] as Entry<Cause>);
}

export function findingKindOf(cause: Cause): FindingKind {
  return entryOf(cause).kind;
}

/** `blamedLine` is shown beside the message, which calls it "this". */
export function wordsFor(
  cause: Cause,
  blamedLine: number | null,
  example: Example | null = null,
): { message: string; idea: string } {
  const { message, idea } = entryOf(cause);
  const at: Pointer = (noun, line) => {
    if (line === null) return `Your ${noun}`;
    return line === blamedLine ? `This ${noun}` : `The ${noun} on line ${line}`;
  };
  return { message: message(cause, at, example), idea };
}
