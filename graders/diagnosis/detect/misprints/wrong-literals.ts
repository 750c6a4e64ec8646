import { groupBy } from "../../../model/group-by.ts";
import { beside, type Change, inserted } from "../../../syntax/changes.ts";
import { isBranch } from "../../../syntax/constructs.ts";
import type { Outline } from "../../../syntax/outline.ts";
import { closest } from "../../../syntax/tree.ts";
import { isLiteral, type Pair } from "../../trace/alignment.ts";
import { literalsOf, type PrintedCharacter, type Printing } from "../../trace/printed-text.ts";
import { type Answers, isForeign, type Misprint } from "./misprint.ts";
import { textOf } from "./stray-prints.ts";

/** A stretch in which the output parts from the expected text, with the printed characters around it. */
interface Gap {
  made: PrintedCharacter[];
  due: string;
  /** Whether a value is wrong, missing or surplus in it, which no literal can mend. */
  hasValue: boolean;
  before?: PrintedCharacter;
  after?: PrintedCharacter;
}

/** What one printing must print otherwise. */
interface Correction {
  printing: Printing;
  made: string;
  due: string;
  changes: Change[];
}

/** A label is believed only if it stands in this many different answers. */
const fewestAnswers = 3;

function gapsIn(pairs: Pair[]): Gap[] {
  const gaps: Gap[] = [];
  let open: Gap | null = null;
  let before: PrintedCharacter | undefined;
  for (const { made, due } of pairs) {
    if (made && due && (made.text === due.text || !isLiteral(made) || made.sort === "number")) {
      if (open) open.after = made.characters[0];
      [open, before] = [null, made.characters.at(-1)];
      continue;
    }
    if (!open) {
      open = { made: [], due: "", hasValue: false, before };
      gaps.push(open);
    }
    open.made.push(...(made?.characters ?? []));
    open.due += due?.text ?? "";
    // The space that `print` puts between its arguments is no value.
    open.hasValue ||= due?.sort === "number" || (made !== undefined && !isLiteral(made) && made.text !== " ");
  }
  return gaps;
}

function spelt(text: string): string {
  return JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'");
}

/** Text that starts a line belongs to the statement that prints the rest of that line. */
function addition({ due, before, after }: Gap, outline: Outline): Correction[] {
  const leads = !before || before.character === "\n";
  const { printing, spelling } = (leads ? after : before) ?? {};
  if (!printing || (due.includes("\n") && due.trim() !== "")) return [];
  const { statement } = printing;
  const literals = literalsOf(statement);
  const next = after?.printing === printing ? after.spelling?.start : undefined;
  const ending = literals.findLast(({ text }) => /(%[\d.l]*[a-z]|\})["'`]$/.test(text));
  const at = (leads ? undefined : spelling?.end) ?? next ?? (!leads && ending ? ending.end - 1 : undefined);
  const written =
    leads && before?.printing !== printing && outline.syntax.write?.(spelt(due), outline.source);
  const changes =
    at !== undefined
      ? [inserted(at, spelt(due))]
      : written
        ? beside(outline, statement, "before", written)
        : [];
  return [{ printing, made: "", due, changes }];
}

function corrections(gap: Gap, outline: Outline): Correction[] {
  if (gap.made.length === 0) return addition(gap, outline);
  const groups = [...groupBy(gap.made, ({ printing }) => printing)];
  return groups.flatMap(([printing, characters], index) => {
    const places = characters.flatMap(({ spelling }) => spelling ?? []);
    const due = index === groups.length - 1 ? gap.due : "";
    const changes = places.map((place, order) => ({ ...place, text: order === 0 ? spelt(due) : "" }));
    return places.length > 0 ? { printing, made: textOf(characters), due, changes } : [];
  });
}

/** A word that every answer has, and that the source has nowhere. */
function isLackingLabel(text: string, { all }: Answers, { nodes }: Outline): boolean {
  const written = nodes[0] ? literalsOf(nodes[0]).map((literal) => literal.text.toLowerCase()) : [];
  return (
    new Set(all).size >= fewestAnswers &&
    (text.match(/\p{L}{2,}/gu) ?? []).some(
      (word) =>
        all.every((answer) => answer.includes(word)) &&
        !written.some((each) => each.includes(word.toLowerCase())),
    )
  );
}

/** The statements whose literal text must change, in the same way at least half of the times that they print. */
export function wrongLiterals(
  pairs: Pair[],
  answers: Answers,
  outline: Outline,
  isExact: boolean,
): Misprint[] {
  const squashed = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[ \t]+/g, " ")
      .trim();
  const matters = ({ made, due }: Gap): boolean => isExact || squashed(textOf(made)) !== squashed(due);
  const gaps = gapsIn(pairs).filter(matters);
  const needed = groupBy(
    gaps.filter(({ hasValue }) => !hasValue).flatMap((gap) => corrections(gap, outline)),
    ({ printing }) => printing,
  );
  const printings = new Set(
    pairs.flatMap(({ made }) => made?.characters.map(({ printing }) => printing) ?? []),
  );
  return [...groupBy([...printings], ({ statement }) => statement)].flatMap(
    ([statement, times]): Misprint[] => {
      const wanted = times.map((printing) => needed.get(printing) ?? []).filter(({ length }) => length > 0);
      const alike = groupBy(wanted, (each) => JSON.stringify(each.map(({ changes, due }) => [changes, due])));
      const [commonest = []] = [...alike.values()].sort((a, b) => b.length - a.length);
      const [all = []] = commonest;
      // A literal under a condition may be right for other cases, and only replaced by the wrong branch here.
      const proof = all.find(
        ({ made, due }) =>
          (isForeign(made, answers) && (due !== "" || !closest(statement, isBranch))) ||
          isLackingLabel(due, answers, outline),
      );
      const shown = proof ?? all[0];
      if (!shown || commonest.length * 2 < times.length) return [];
      const isWhole = commonest.length === times.length && !gaps.some(({ hasValue }) => hasValue);
      const isLikely =
        isWhole && all.every(({ made, due }) => !/\p{L}/u.test(made + due) && made + due !== "-");
      const changes = [
        ...new Map(all.flatMap((each) => each.changes).map((change) => [change.start, change])).values(),
      ];
      const cause = { topic: "wrongLiteral", made: shown.made, due: shown.due } as const;
      return [{ statement, cause, changes, strength: proof ? "certain" : isLikely ? "likely" : "possible" }];
    },
  );
}
