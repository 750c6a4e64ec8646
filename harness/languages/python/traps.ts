import { commonTraps, type Trap } from "../../syntax/traps.ts";

/** Each method that changes a list and returns None, with an expression for the changed list. */
const inPlace = {
  "append\\((.*)\\)": "$1 + [$2]",
  "extend\\((.*)\\)": "$1 + $2",
  "insert\\(([^,]*), ?(.*)\\)": "$1[:$2] + [$3] + $1[$2:]",
  "sort\\(\\)": "sorted($1)",
  "reverse\\(\\)": "$1[::-1]",
};

export const traps: Trap[] = [
  ...commonTraps,
  {
    name: "sharedRows",
    pattern: /^\[(\[.*)\] ?\* ?(\w+|\(.*\)|len\(.*\))$/,
    meant: "[$1 for _ in range($2)]",
  },
  ...Object.entries(inPlace).map(
    ([call, meant]): Trap => ({
      name: "changesInPlace",
      pattern: new RegExp(`^(.+)\\.${call}$`),
      meant,
      as: "value",
    }),
  ),
  {
    name: "readsTexts",
    pattern: /^input\(.*\)\.split\(.*\)$/,
    meant: "list(map(int, $&))",
    oftenRight: true,
  },
  { name: "removedForRest", pattern: /^(\w+)\.pop\(0\)$/, meant: "$1[1:]", as: "value", oftenRight: true },
  { name: "removedForRest", pattern: /^(\w+)\.pop\(\)$/, meant: "$1[:-1]", as: "value", oftenRight: true },
  {
    name: "comparesByAlphabet",
    pattern: /^((?:max|min)\((?!.*(?:key ?=| for )).+)\)$/,
    meant: "$1, key=len)",
    as: "call",
    oftenRight: true,
  },
  {
    name: "roundsToEven",
    pattern: /^round\((\w+|\w*\([^()]+\)) ?\/ ?2\)$/,
    meant: "(($1 + 1) // 2)",
    oftenRight: true,
  },
  {
    name: "positionAsTruth",
    pattern: /^not (\w+)$/,
    meant: "$1 == -1",
    beside: String.raw`\b$1 = .*find\(`,
    oftenRight: true,
  },
  { name: "minusAfterPower", pattern: /^-1( ?\*\* ?(?:\w+|\(\w+ ?[-+] ?\w+\)))$/, meant: "(-1)$1" },
  { name: "removesAll", pattern: /^(\w+)\.clear\(\)$/, meant: "$1.pop()", oftenRight: true },
  {
    name: "commaAddsSpace",
    pattern: /^(print\((?!.*sep ?=).+,.+)\)$/,
    meant: '$1, sep="")',
    oftenRight: true,
  },
  { name: "replacesAll", pattern: /^(.+\.replace\([^,]+,[^,]+)\)$/, meant: "$1, 1)", oftenRight: true },
  {
    name: "foundAnywhere",
    pattern: /^(\w+|"\w+"|'\w+') in (\w+)$/,
    meant: "$2.startswith($1)",
    oftenRight: true,
  },
  {
    name: "printedList",
    pattern: /^print\(([\w +[\]]+|\w+\(.*\))\)$/,
    meant: "print(*$1)",
    oftenRight: true,
  },

  {
    name: "foundBeforeEnd",
    pattern: /^([\w[\]-]+) in (\w+)$/,
    meant: "list($2[-1:]) == [$1]",
    oftenRight: true,
  },
  {
    name: "foundBeforeEnd",
    pattern: /^([\w[\]-]+) not in (\w+)$/,
    meant: "list($2[-1:]) != [$1]",
    oftenRight: true,
  },
  {
    name: "foundBeforeEnd",
    pattern: /^(\w+|"\w+"|'\w+') in (\w+)$/,
    meant: "$2.endswith($1)",
    oftenRight: true,
  },
  {
    name: "foundAnywhere",
    pattern: /^(\w+\[[\w-]+\]|\w+(?:\[\w+\])?(?: [-+*] \w+)?) in (\w+(?:\[1:\])?)$/,
    meant: "list($2[:1]) == [$1]",
    oftenRight: true,
  },
  { name: "removesFirst", pattern: /^(\w+)\.pop\(0\)$/, meant: "$1.pop()", oftenRight: true },
  { name: "removesLast", pattern: /^(\w+)\.pop\(\)$/, meant: "$1.pop(0)", as: "value", oftenRight: true },
  { name: "removesOther", pattern: /^(\w+)\.remove\(.+\)$/, meant: "$1.pop()", oftenRight: true },
  {
    name: "keepsLineBreak",
    pattern: /^(sys\.)?stdin\.read(line)?\(\)$/,
    meant: "$&.strip()",
    oftenRight: true,
  },
  {
    name: "notCalled",
    pattern: /^.+\.(is(upper|lower|digit|alpha|alnum|space)|upper|lower|strip|split|pop|copy)$/,
    meant: "$&()",
    as: "uncalled",
    oftenRight: true,
  },
  {
    name: "valueAgainstType",
    pattern: /^((?!type\()[\w[\]-]+) (==|!=|is|is not) (list|int|str)$/,
    meant: "type($1) $2 $3",
    oftenRight: true,
  },
  { name: "typeAsText", pattern: /^(type\(.+\) ?[=!]= ?)["'](list|int|str)["']$/, meant: "$1$2" },

  {
    name: "searchAsTruth",
    pattern: /^.+\.r?find\(.+\)$/,
    meant: "($& != -1)",
    as: "condition",
    oftenRight: true,
  },
  {
    name: "unchangedByCase",
    pattern: /^(.+) == \1\.(upper|lower)\(\)$/,
    meant: "$1.is$2()",
    oftenRight: true,
  },
  {
    name: "equalsForAmong",
    pattern: /^([\w[\]-]+) == ("[^"]{3,}"|'[^']{3,}'|\[.+,.+\])$/,
    meant: "$1 in $2",
    oftenRight: true,
  },
  {
    name: "equalsForAmong",
    pattern: /^([\w[\]-]+) != ("[^"]{3,}"|'[^']{3,}'|\[.+,.+\])$/,
    meant: "$1 not in $2",
    oftenRight: true,
  },
  {
    name: "equalsForAmong",
    pattern: /^([\w[\]-]+) == ([a-z]\w+)$/,
    meant: "$1 in $2",
    about: "string",
    oftenRight: true,
  },
  {
    name: "equalsForAmong",
    pattern: /^([\w[\]-]+) != ([a-z]\w+)$/,
    meant: "$1 not in $2",
    about: "string",
    oftenRight: true,
  },
  {
    name: "slicedTwice",
    pattern: /^(\w+\[[^[\]]*:[^[\]]*\])(\[[^[\]]*:[^[\]]*\])$/,
    meant: "[row$2 for row in $1]",
    oftenRight: true,
  },
  {
    name: "stripsLetters",
    pattern: /^(\w+)\.l?strip\((\w+|"\w\w+")\)$/,
    meant: "$1[len($2):]",
    oftenRight: true,
  },

  {
    name: "readsAsDecimal",
    pattern: /^(int\((?:\w+|\w+\(.*\)))\)$/,
    meant: "$1, 2)",
    as: "call",
    oftenRight: true,
  },
  {
    name: "extremeOfNothing",
    pattern: /^((?:max|min)\((?:\w+|\[.+\]))\)$/,
    meant: "$1, default=0)",
    as: "call",
    oftenRight: true,
  },
  {
    name: "extremeOfNothing",
    pattern: /^(max|min)\(([^[].* for .+)\)$/,
    meant: "$1(($2), default=0)",
    as: "call",
    oftenRight: true,
  },
];
