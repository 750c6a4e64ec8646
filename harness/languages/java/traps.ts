import { braceTraps, type Trap } from "../../syntax/traps.ts";

export const traps: Trap[] = [
  ...braceTraps,
  {
    name: "removesFirst",
    pattern: /^(\w+)\.remove\(0\)$/,
    meant: "$1.remove($1.size() - 1)",
    oftenRight: true,
  },
  {
    name: "removesAll",
    pattern: /^(\w+)\.clear\(\)$/,
    meant: "$1.remove($1.size() - 1)",
    beside: String.raw`List<.*> $1\b`,
    oftenRight: true,
  },
  { name: "codeForDigit", pattern: /^\(int\) ?(.+\.charAt\(.+\))$/, meant: "($1 - '0')", oftenRight: true },
  { name: "streamsOneWord", pattern: /^(\w+)\.next\(\)$/, meant: "$1.nextLine()", oftenRight: true },
  { name: "removesFirst", pattern: /^(\w+)\.removeFirst\(\)$/, meant: "$1.removeLast()", oftenRight: true },
  {
    name: "removesOther",
    pattern: /^(\w+)\.remove\((?!0\)|.*size\(\) ?- ?1).+\)$/,
    meant: "$1.remove($1.size() - 1)",
    as: "statement",
    oftenRight: true,
  },
  {
    name: "characterAdded",
    pattern: /^([^"'+]+ ?\+ ?)'([^\w"'\\])'$/,
    meant: '$1"$2"',
    givesNumber: true,
    oftenRight: true,
  },
  {
    name: "readsRestOfLine",
    pattern: /^(\w+)\.nextLine\(\)$/,
    meant: '$1.skip("\\\\s*").nextLine()',
    oftenRight: true,
  },

  {
    name: "firstDigitOnly",
    pattern: /^([\w.[\]]+)\.charAt\(0\) ?- ?'0'$/,
    meant: "Integer.parseInt($1)",
    oftenRight: true,
  },
  {
    name: "unchangedByCase",
    pattern: /^(.+) == Character\.to(Upper|Lower)Case\(\1\)$/,
    meant: "Character.is$2Case($1)",
    oftenRight: true,
  },
];
