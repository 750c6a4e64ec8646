import type { PrintedCharacter } from "./printed-text.ts";

/** A number, a word, or any other single character. */
export interface Token {
  text: string;
  sort: "number" | "word" | "sign";
  /** Empty for a token of the expected text. */
  characters: PrintedCharacter[];
}

/** A printed token beside the expected one that it stands for. Either may have no counterpart. */
export interface Pair {
  made?: Token;
  due?: Token;
}

/** Literal text is cheap to be wrong about, so that values find their counterparts first. */
const costs = {
  literalDropped: 0.2,
  valueDropped: 1,
  numberLacking: 2,
  lacking: 1,
  otherNumber: 0.5,
  otherWord: 0.8,
};
const mostTokens = 200;

export function tokensOf(text: string, characters: PrintedCharacter[] = []): Token[] {
  return [...text.matchAll(/((?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?)|(\p{L}+)|./gsu)].map((match) => ({
    text: match[0],
    sort: match[1] ? "number" : match[2] ? "word" : "sign",
    characters: characters.slice(match.index, match.index + match[0].length),
  }));
}

export function isLiteral({ characters }: Token): boolean {
  return characters.every(({ spelling }) => spelling);
}

function costOf({ made, due }: Pair): number {
  if (!made) return due?.sort === "number" ? costs.numberLacking : costs.lacking;
  if (!due) return isLiteral(made) ? costs.literalDropped : costs.valueDropped;
  if (made.text === due.text) return 0;
  if (made.sort !== due.sort || made.sort === "sign") return Number.POSITIVE_INFINITY;
  if (made.sort === "word") return costs.otherWord;
  return Number(made.text) === Number(due.text) ? costs.otherNumber / 2 : costs.otherNumber;
}

/** The cheapest way to read the output as the expected text. Null where either is too long. */
export function align(printed: PrintedCharacter[], expected: string): { pairs: Pair[]; cost: number } | null {
  const text = printed.map(({ character }) => character).join("");
  const made = tokensOf(text, printed);
  const due = tokensOf(text.endsWith("\n") ? `${expected}\n` : expected);
  if (made.length > mostTokens || due.length > mostTokens) return null;
  const width = due.length + 1;
  const rest = new Float64Array((made.length + 1) * width);
  const total = (pair: Pair, i: number, j: number): number =>
    costOf(pair) + (rest[(pair.made ? i + 1 : i) * width + (pair.due ? j + 1 : j)] ?? 0);
  const bestAt = (i: number, j: number): Pair =>
    [{ made: made[i], due: due[j] }, { made: made[i] }, { due: due[j] }]
      .filter((pair: Pair) => pair.made ?? pair.due)
      .reduce((best, pair) => (total(pair, i, j) < total(best, i, j) - 1e-9 ? pair : best));
  for (let i = made.length; i >= 0; i--)
    for (let j = due.length; j >= 0; j--)
      if (i < made.length || j < due.length) rest[i * width + j] = total(bestAt(i, j), i, j);
  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; i < made.length || j < due.length; ) {
    const pair = bestAt(i, j);
    pairs.push(pair);
    if (pair.made) i++;
    if (pair.due) j++;
  }
  return { pairs, cost: rest[0] ?? 0 };
}
