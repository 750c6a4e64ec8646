import { Board } from "./board.ts";
import { type Move, type Puzzle, type Stacks, startingStacks } from "./puzzle.ts";
import { fewestMoves, solve } from "./solver.ts";

/** A puzzle, and the way its solution is written. */
export interface Game {
  puzzle: Puzzle;
  /** By peg number. */
  labels: string[];
  /** `moves`: a line names a move. `states`: a line shows the pegs, at the start and after each move. */
  lines: "moves" | "states";
  /** For moves it takes {disk} {from} {to} {step}, for states {peg1} to {peg4}; both take {n} and {count}. */
  template: string;
  /** Between the disks of one peg, in a state. */
  separator: string;
  /** These take {n} {count} {from} {to} {aux}, and may have several lines. */
  header: string | null;
  closing: string | null;
}

export type Fields = Record<string, string | number | bigint>;

/** Braces around anything but a known field are ordinary text. */
export function fillTemplate(template: string, fields: Fields): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(fields, name) ? String(fields[name]) : whole,
  );
}

export function gameFields({ puzzle, labels }: Game): Fields {
  const label = (peg: number): string => labels[peg] ?? "";
  return {
    n: puzzle.disks,
    count: fewestMoves(puzzle),
    from: label(puzzle.start),
    to: label(puzzle.target),
    aux: label(puzzle.spares[0]),
  };
}

/** Writes the lines of one game. */
export class GameText {
  private readonly fields: Fields;
  private readonly template: string;
  private readonly numbered: boolean;
  private readonly written: string[] = [];

  constructor(private readonly game: Game) {
    this.fields = gameFields(game);
    this.template = fillTemplate(game.template, { n: game.puzzle.disks, count: fewestMoves(game.puzzle) });
    this.numbered = game.template.includes("{step}");
  }

  /** The lines before the first move, a starting state included. */
  opening(): string[] {
    const start = this.game.lines === "states" ? [this.state(startingStacks(this.game.puzzle), 0)] : [];
    return [...this.block(this.game.header), ...start];
  }

  closing(): string[] {
    return this.block(this.game.closing);
  }

  move(move: Move, step: number): string {
    const reusable = !this.numbered && move.disk >= 0 && move.disk <= this.game.puzzle.disks;
    const known = reusable ? this.written[moveKey(move)] : undefined;
    if (known !== undefined) return known;
    const [from = "", to = ""] = [this.game.labels[move.from], this.game.labels[move.to]];
    const text = fillTemplate(this.template, { disk: move.disk, from, to, step });
    if (reusable) this.written[moveKey(move)] = text;
    return text;
  }

  state(stacks: Stacks, step: number): string {
    const pegs = stacks.map((stack, peg) => [`peg${peg + 1}`, stack.join(this.game.separator)]);
    return fillTemplate(this.template, { ...Object.fromEntries(pegs), step });
  }

  /** One line per move of the reference solution. */
  *moves(): Generator<string, void> {
    const board = this.game.lines === "states" ? new Board(this.game.puzzle) : null;
    let step = 0;
    for (const move of solve(this.game.puzzle)) {
      board?.play(move.disk, move.from, move.to);
      yield board ? this.state(board.stacks, ++step) : this.move(move, ++step);
    }
  }

  *lines(): Generator<string, void> {
    yield* this.opening();
    yield* this.moves();
    yield* this.closing();
  }

  private block(template: string | null): string[] {
    return template === null ? [] : fillTemplate(template, this.fields).split("\n");
  }
}

/** A small number that is different for each move on up to four pegs. */
export function moveKey({ disk, from, to }: Move): number {
  return disk * 16 + from * 4 + to;
}
