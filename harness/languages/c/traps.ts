import { braceTraps, type Trap } from "../../syntax/traps.ts";

export const traps: Trap[] = [
  ...braceTraps,
  { name: "unsignedSize", pattern: /^\w+\.(size|length)\(\) ?- ?\w+$/, meant: "(int) $&", oftenRight: true },
  {
    name: "emptyIsNotNull",
    pattern: /^(\w+) ?([=!]=) ?(?:0|NULL|nullptr|""|'\\0')$/,
    meant: "*$1 $2 '\\0'",
    about: "char*",
    oftenRight: true,
  },
  {
    name: "comparisonAsTruth",
    pattern: /^strn?cmp\(.*\)$/,
    meant: "($& == 0)",
    as: "condition",
    oftenRight: true,
  },
  {
    name: "removesAll",
    pattern: /^(\w+)\.clear\(\)$/,
    meant: "$1.pop_back()",
    beside: String.raw`(vector<.*>|string) ?&? ?$1\b`,
    oftenRight: true,
  },
  {
    name: "firstPlaceOnly",
    pattern: /^(\w+)\[(\d+)\] ?= ?\{ ?(-1) ?\}$/,
    meant: "$1[$2]; for (int place = 0; place < $2; place++) $1[place] = $3",
    // The loop can follow only a declaration of its own, and must not empty a table that is meant to last.
    beside: String.raw`(?<!static )\b(int|long) $1\[\d+\] ?= ?\{ ?-1 ?\};`,
    oftenRight: true,
  },
  { name: "pointerMoved", pattern: /^\*(\w+)(\+\+|--)$/, meant: "(*$1)$2", as: "statement" },
  {
    name: "readsOneWord",
    pattern: /^(scanf ?\(") ?%(\d*)s(", ?.*\))$/,
    meant: "$1 %$2[^\\n]$3",
    oftenRight: true,
  },
  {
    name: "streamsOneWord",
    pattern: /^(?:std::)?cin ?>> ?(\w+)$/,
    meant: "std::getline(std::cin >> std::ws, $1)",
    beside: String.raw`\bstring $1\b`,
    as: "statement",
    oftenRight: true,
  },
  {
    name: "characterAdded",
    pattern: /^(\w+(?:\[.+\])?) ?\+ ?('[^\w\\]'|\w+\[.+\])$/,
    meant: "std::string(1, $1) + $2",
    beside: String.raw`\bstring\b`,
    givesNumber: true,
    oftenRight: true,
  },
  {
    name: "countForEntry",
    pattern: /^return (\w+)\.count\((.+)\);$/,
    meant: "return $1[$2];",
    oftenRight: true,
  },
  { name: "readsLineBreak", pattern: /^(scanf ?\("(?:%\w+)?)(%c.*\))$/, meant: "$1 $2", oftenRight: true },
  {
    name: "readsWithoutAddress",
    pattern: /^(scanf ?\("%l*[dfc]", ?)(\w+(?:\[.*\])?\))$/,
    meant: "$1&$2",
    oftenRight: true,
  },

  {
    name: "removesFirst",
    pattern: /^(\w+)\.erase\(\1\.begin\(\)\)$/,
    meant: "$1.pop_back()",
    as: "statement",
    oftenRight: true,
  },
  {
    name: "keepsLineBreak",
    pattern: /^fgets ?\((\w+),.*\)$/,
    // The built-in needs no header.
    meant: '$&, $1[__builtin_strcspn($1, "\\n")] = 0',
    as: "statement",
    oftenRight: true,
  },
  {
    name: "readsRestOfLine",
    pattern: /^((?:std::)?getline\((?:std::)?cin)(,.*\))$/,
    meant: "$1 >> std::ws$2",
    oftenRight: true,
  },

  {
    name: "firstDigitOnly",
    pattern: /^(\w+)\[0\] ?- ?'0'$/,
    meant: "atoi($1)",
    beside: String.raw`stdlib[\s\S]*\bchar ?\*? ?$1\b`,
    oftenRight: true,
  },
  { name: "zeroForEnd", pattern: /^(.+ ?[=!]= ?)'0'$/, about: "char", meant: "$1'\\0'", oftenRight: true },
  {
    name: "zeroForEnd",
    pattern: /^(\w+)(\[.+\] ?= ?)(0)$/,
    meant: "$1$2'$3'",
    beside: String.raw`\bchar ?\*? ?$1\b`,
    oftenRight: true,
  },

  {
    name: "erasesRest",
    pattern: /^(\w+)\.erase\(((?!it)[\w +-]+)\)$/,
    meant: "$1.erase($2, 1)",
    beside: String.raw`\bstring ?&? ?$1\b`,
    oftenRight: true,
  },
];
