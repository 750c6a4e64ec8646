import { replaced } from "../../../syntax/changes.ts";
import { argumentsOf, isCall } from "../../../syntax/constructs.ts";
import type { Outline } from "../../../syntax/outline.ts";
import { parts } from "../../../syntax/tree.ts";
import type { PrintedCharacter } from "../../trace/printed-text.ts";
import type { Answers, Misprint } from "./misprint.ts";
import { textOf } from "./stray-prints.ts";

/** A list that is printed as the language shows it, where no answer has brackets. */
export function wholeList(printed: PrintedCharacter[], { all }: Answers, { syntax }: Outline): Misprint[] {
  const bracket = printed.find(({ character, spelling }) => character === "[" && !spelling);
  if (!bracket || all.some((answer) => answer.includes("["))) return [];
  const { statement } = bracket.printing;
  const own = printed.filter(({ printing }) => printing.statement === statement);
  const [list, ...others] = parts(statement).filter(isCall).flatMap(argumentsOf);
  // The items themselves may be lists, each of which is one line.
  const separators = [
    "\\n",
    ...[", ", " ", ","].filter((each) => all.some((answer) => answer.includes(each))),
    "",
  ];
  const printsOften = textOf(own).split(/^\[/m).length > 2;
  const cause = { topic: "wholeList", text: textOf(own).split("\n")[0] ?? "" } as const;
  return separators.slice(printsOften ? 1 : 0).map((separator, index) => {
    const text = list && others.length === 0 ? syntax.printItems?.(list.text, separator) : undefined;
    const changes = text ? [replaced(statement, text)] : [];
    return { statement, cause, changes, strength: index === 0 ? "certain" : "likely" };
  });
}
