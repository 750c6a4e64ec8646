import { type Command, InvalidArgumentError, Option } from "commander";
import {
  isLanguageId,
  type LanguageId,
  languageIds,
  languageOfFile,
} from "../../harness/languages/registry.ts";

export function withOverrides(command: Command): Command {
  return command
    .option("--function <name>", "the function's name, if not the exercise's")
    .option("--order <names>", "the order of its parameters, such as n,from,aux,to")
    .option("--template <text>", "the wording of a move, such as 'Move disk {disk} from {from} to {to}'");
}

export function withAssignment(command: Command, exerciseDefault = "hanoi"): Command {
  return command
    .option("--exercise <id|dir>", `a built-in exercise or an exercise folder (default: ${exerciseDefault})`)
    .option("--assignment <file>", "a towers.yaml; --exercise then picks one of its exercises");
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A language by its id or its file extension. */
export function language(text: string): LanguageId {
  const name = text.trim().toLowerCase();
  const id = isLanguageId(name) ? name : languageOfFile(`.${name}`);
  if (id) return id;
  throw new InvalidArgumentError(`The languages are ${languageIds.join(", ")}.`);
}

/** Both spellings are taken, since one language is as usual as several. */
export function languagesOption(description: string): Option {
  return new Option("--language, --languages <list>", description).argParser((text) =>
    text.split(",").map(language),
  );
}
