import { groupBy } from "../../../model/group-by.ts";
import type { Change } from "../../../syntax/changes.ts";
import type { SyntaxNode } from "../../../syntax/tree.ts";
import { isLiteral, type Pair } from "../../trace/alignment.ts";
import { literalsOf } from "../../trace/printed-text.ts";
import type { Answers, Misprint } from "./misprint.ts";

interface Numbers {
  made: string;
  due: string;
}

function decimalsOf(number: string): number {
  return number.split(".")[1]?.length ?? 0;
}

function lacksZeros({ made, due }: Numbers): boolean {
  return /^0\d+$/.test(due) && /^\d+$/.test(made) && made.length < due.length;
}

/** The answers all show so many decimals, and this number does not. */
function hasOtherDecimals({ made, due }: Numbers, { all }: Answers): boolean {
  const counts = new Set(all.flatMap((answer) => answer.match(/\d\.\d+/g) ?? []).map(decimalsOf));
  return decimalsOf(made) !== decimalsOf(due) && counts.size === 1 && counts.has(decimalsOf(due));
}

/** The statement's formats for numbers, in order, each with its place. */
function specifiersOf(statement: SyntaxNode): Change[] {
  return literalsOf(statement).flatMap(({ text, start }) =>
    [...text.matchAll(/%[-\d.]*l*[difgu]|(?<=\{[^{}]*):[\d.]*[df](?=\})/g)].map(
      ({ 0: specifier, index }) => ({
        start: start + index,
        end: start + index + specifier.length,
        text: specifier,
      }),
    ),
  );
}

/** A format for whole numbers cannot be made to show decimals: the value's type must change too. */
function reformatted(specifier: Change, { due }: Numbers, width: number | undefined): Change[] {
  const [mark, type] = [specifier.text.charAt(0), /[a-z]+$/.exec(specifier.text)?.[0] ?? ""];
  if (/[fg]$/.test(type)) return [{ ...specifier, text: `${mark}.${decimalsOf(due)}f` }];
  return width && due.length >= width ? [{ ...specifier, text: `${mark}0${width}${type}` }] : [];
}

/** The statements that print a number without the answer's leading zeros, or with another count of decimals. */
export function numberFormats(pairs: Pair[], answers: Answers): Misprint[] {
  const numbers = pairs.flatMap(({ made, due }) => {
    const printing = made?.characters[0]?.printing;
    return printing && due && made.sort === "number" && !isLiteral(made)
      ? { printing, made: made.text, due: due.text }
      : [];
  });
  return [...groupBy(numbers, ({ printing }) => printing.statement)].flatMap(
    ([statement, own]): Misprint[] => {
      const specifiers = specifiersOf(statement);
      const isSameValue = ({ made, due }: Numbers): boolean =>
        Number(made).toFixed(decimalsOf(due)) === Number(due).toFixed(decimalsOf(due));
      // Without a format of its own, a statement may only be passing on a text that was made elsewhere.
      const slip = own.find((each) =>
        specifiers.length > 0
          ? (lacksZeros(each) && !specifiers.every(({ text }) => /^.0/.test(text))) ||
            hasOtherDecimals(each, answers)
          : isSameValue(each) &&
            ((lacksZeros(each) && literalsOf(statement).length > 0) ||
              (hasOtherDecimals(each, answers) && decimalsOf(each.due) > 1)),
      );
      // One format for each number shows that none of them comes from a text.
      const printed = own.filter(({ printing }) => printing === slip?.printing);
      if (!slip || (specifiers.length > 0 && printed.length !== specifiers.length)) return [];
      const width = printed.find(lacksZeros)?.due.length;
      const changes = specifiers.flatMap((specifier, index) =>
        reformatted(specifier, printed[index] ?? slip, width),
      );
      const cause = {
        topic: "numberFormat",
        made: slip.made,
        due: slip.due,
        decimals: decimalsOf(slip.due),
      } as const;
      // Digits that are printed one at a time can run together into what looks like one short number.
      const isCertain = !lacksZeros(slip) || isSameValue(slip) || printed.length > 1;
      return [{ statement, cause, changes, strength: isCertain ? "certain" : "possible" }];
    },
  );
}
