import type { PlannedCase } from "../../cases/plan.ts";
import { groupBy } from "../../model/group-by.ts";

const mostCharacters = 4000;

/** Neighbouring pairs count as well as single words, so that order matters. */
function piecesOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d.]+|\n/gu) ?? [];
  return [...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)];
}

/** The share of their items that two lists have in common. */
function overlap(made: string[], due: string[]): number {
  const left = groupBy(due, (piece) => piece);
  const shared = made.filter((piece) => left.get(piece)?.pop() !== undefined).length;
  return (2 * shared) / (made.length + due.length || 1);
}

/** From 0, for nothing in common with the expected answer, to 1. */
export function nearness(answer: string, { tasks }: PlannedCase): number {
  const expected = tasks.flatMap((task) => [...task.expectedLines()]).join("\n");
  const [made, due] = [answer.slice(0, mostCharacters), expected.slice(0, mostCharacters)];
  const [madeNumber, dueNumber] = [Number(made), Number(due)];
  if (made && due && Number.isFinite(madeNumber + dueNumber))
    return 0.6 / (1 + Math.abs(madeNumber - dueNumber) / (1 + Math.abs(dueNumber)));
  const parting = [...due].findIndex((character, index) => character !== made[index]);
  const rightStart = (parting < 0 ? due.length : parting) / Math.max(1, made.length, due.length);
  return 0.6 * overlap(piecesOf(made), piecesOf(due)) + 0.2 * overlap([...made], [...due]) + 0.2 * rightStart;
}
