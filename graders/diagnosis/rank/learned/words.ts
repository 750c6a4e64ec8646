import { cached } from "../../../model/cached.ts";
import type { Outline, Scope } from "../../../syntax/outline.ts";
import { contains } from "../../../syntax/tree.ts";

/* Code as a row of words that mean the same in every language, and in every program. */

const token =
  /[\p{L}_$][\p{L}\w$]*|\d[\w.]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|[=!]==?|[<>]=|&&|\|\||\+\+|--|\*\*|\/\/=?|[-+*/%]=|[-=]>|\.\.\.|[^\s;{}]|\n/gu;

export const lineBreak = "⏎";

const sameWords = new Map(
  Object.entries({
    "==": "=== is",
    "!=": "!==",
    "&&": "and",
    "||": "or",
    "!": "not",
    ".": "->",
    null: "None NULL nullptr undefined",
    true: "True",
    false: "False",
    [lineBreak]: "\n",
    let: "const var int long double boolean bool char String string auto",
    add: "append push push_back",
    pop: "pop_back removeLast",
    length: "len size strlen",
    slice: "substring substr",
    left: "right",
    print: "log println printf puts cout",
    max: "min",
  }).flatMap(([word, others]) => others.split(" ").map((other) => [other, word])),
);

/** Spaces, braces and semicolons are left out, since not every language has them. */
export function tokensOf(code: string): string[] {
  return code.match(token) ?? [];
}

function commonWord(text: string): string {
  if (/^\d/.test(text)) return /^(0|1|2|10)$/.test(text) ? text : "NUMBER";
  if (!/^["'`]/.test(text)) return sameWords.get(text) ?? text;
  return text.length === 2 ? "EMPTY" : text.length === 3 ? "LETTER" : "TEXT";
}

/** The role that the uses of each name show. A later pattern counts for more. */
function rolesByUse(source: string): Map<string, string> {
  const patterns = {
    INDEX: /(?:[\w\]]\[:?|\.(?:charAt|slice|substring)\()(\w+)/g,
    LIST: /(?<![\w.])(\w+)[[.]|\blen\((\w+)\)/g,
    NODE: /(?<![\w.])(\w+)(?:\.|->)(?:left|right|next|val)\b/g,
  };
  return new Map(
    Object.entries(patterns).flatMap(([role, pattern]) =>
      [...source.matchAll(pattern)].map(([, name, other]): [string, string] => [name ?? other ?? "", role]),
    ),
  );
}

/** The words of one function's code. The student's own names become their roles. */
export class Words {
  private readonly roles = new Map<string, string>();
  private readonly common = new Map<string, string>();
  private readonly parameters: string[];
  /** How often the function names each variable that it can see. */
  readonly uses = new Map<string, number>();

  constructor(
    outline: Outline,
    private readonly scope: Scope,
  ) {
    this.parameters = scope.parameters.map(({ name }) => name);
    const [calls, byUse] = [outline.recursiveCalls(scope), rolesByUse(outline.source)];
    const results = scope.variables
      .slice(scope.parameters.length)
      .filter(({ node }) => calls.some((call) => contains(node.parent ?? undefined, call)));
    for (const { name } of [outline.top, ...outline.functions].flatMap(({ variables }) => variables)) {
      this.roles.set(name, byUse.get(name) ?? "VALUE");
      this.uses.set(name, 0);
    }
    for (const { name } of results) this.roles.set(name, "RESULT");
    for (const { name } of outline.functions) this.roles.set(name, name === scope.name ? "SELF" : "HELPER");
    for (const text of tokensOf(scope.node.text).filter((each) => this.uses.has(each)))
      this.uses.set(text, (this.uses.get(text) ?? 0) + 1);
  }

  /** One word for each token. In an argument of a recursive call, the parameter that it becomes is marked. */
  of(tokens: string[]): string[] {
    /** For each open bracket: the argument that it has come to, or -1 if it is no recursive call's. */
    const places: number[] = [];
    return tokens.map((text, index) => {
      const before = tokens[index - 1];
      if (text === "(" || text === "[") places.push(before === this.scope.name ? 0 : -1);
      else if (text === ")" || text === "]") places.pop();
      else if (text === "," && (places.at(-1) ?? -1) >= 0) places.push((places.pop() ?? 0) + 1);
      const role = before === "." || before === "->" ? undefined : this.roles.get(text);
      if (!role) return cached(this.common, text, () => commonWord(text));
      const place = places.findLast((each) => each >= 0);
      return place !== undefined && this.parameters[place] === text ? `OWN_${role}` : role;
    });
  }
}
