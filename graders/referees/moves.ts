import type { Settings } from "../../exercises/exercise.ts";
import { Board } from "../../reference/board.ts";
import { type Game, GameText, moveKey } from "../../reference/move-text.ts";
import { CountCheck } from "./count-check.ts";
import { compareLines } from "./diff.ts";
import { FormatCheck } from "./format-check.ts";
import { counted } from "./move-messages.ts";
import { type LineReader, MoveReader, type Reading } from "./move-reader.ts";
import { MoveReplay } from "./move-replay.ts";
import type { Credit, Referee, Ruling, WrittenMove } from "./referee.ts";
import { StateReader } from "./state-reader.ts";
import { decodeLine, escapeRegExp, sameText } from "./text-match.ts";
import { UsualLine } from "./usual-line.ts";

type Guess = "header" | "move" | "reworded-move" | "extra";
type Strictness = Pick<Settings, "text" | "prompts">;

/** Judges a solution of the puzzle: its moves by the rules, and apart from that, its text. */
export class MovesReferee implements Referee {
  private readonly text: GameText;
  private readonly format = new FormatCheck();
  private readonly count: CountCheck;
  /** Every move that could be understood. */
  private readonly replay: MoveReplay;
  /** Only the lines in the template's form. Needed from the first move in other words, if all was well till then. */
  private templated: MoveReplay | null = null;
  private sawOtherWords = false;
  /** Built on the first line that is not the expected one, since its patterns take time to compile. */
  private reader: LineReader | undefined;
  /** The header's and the closing's lines that are still due. */
  private readonly opening: string[];
  private readonly closing: string[];
  private closingStarted = false;
  private awaitsFirstLine = true;
  /** What the first mismatch was taken for, so that later lines can show it to be something else. */
  private guess: { kind: Guess; movesBefore: number } | null = null;
  private readonly usualLines: UsualLine[] = [];
  private readonly linesRepeat: boolean;

  constructor(
    private readonly game: Game,
    private readonly strictness: Strictness,
  ) {
    this.text = new GameText(game);
    this.count = new CountCheck(game);
    this.replay = new MoveReplay(game);
    const counts = (line: string): boolean => strictness.text === "exact" || line.trim() !== "";
    this.opening = this.text.opening().filter(counts);
    this.closing = this.text.closing().filter(counts);
    this.linesRepeat = game.lines === "moves" && !game.template.includes("{step}");
  }

  line(bytes: Uint8Array, start: number, end: number): void {
    const text = decodeLine(bytes, start, end);
    const usual = this.usualLine();
    if (usual?.text === text) this.playUsual(usual);
    else if (this.strictness.text === "exact" || text.trim() !== "") this.judgeLine(this.withoutPrompt(text));
  }

  expectedLines(bytes: DataView, start: number): number {
    let at = start;
    for (let usual = this.usualLine(); usual; usual = this.usualLine()) {
      const end = usual.endIn(bytes, at);
      if (end < 0) break;
      this.playUsual(usual);
      at = end;
    }
    return at;
  }

  /** The expected next line, if it is a move that needs no parsing to be known. */
  private usualLine(): UsualLine | undefined {
    const due = this.replay.upcoming;
    if (!due || !this.linesRepeat || this.opening.length > 0 || this.closingStarted) return undefined;
    const key = moveKey(due);
    this.usualLines[key] ??= new UsualLine(due, this.text.move(due, 0));
    return this.usualLines[key];
  }

  private playUsual({ move, text }: UsualLine): void {
    this.awaitsFirstLine = false;
    this.format.match(text);
    this.replay.play(move, text);
    this.templated?.play(move, text);
  }

  private get prompting(): boolean {
    return this.awaitsFirstLine && this.strictness.prompts === "ungraded";
  }

  /** A prompt ends without a newline, so the first real line follows it directly. */
  private withoutPrompt(text: string): string {
    if (!this.prompting) return text;
    const first = this.opening[0] ?? this.text.moves().next().value ?? "";
    const anyCount = escapeRegExp(first).replace(/\d+/g, "\\d+");
    const real = new RegExp(`(?<![\\d-])${anyCount}$`).exec(text);
    return real && this.read(text.slice(0, real.index)).moves.length === 0 ? real[0] : text;
  }

  private read(text: string): Reading {
    this.reader ??= this.game.lines === "states" ? new StateReader(this.game) : new MoveReader(this.game);
    return this.reader.read(text);
  }

  private judgeLine(text: string): void {
    const dueLines = this.replay.count === 0 ? this.opening : this.closing;
    const due = dueLines[0];
    const isDue = due !== undefined && sameText(text, due, this.strictness.text);
    // A header or closing line may read like a move, such as "Moved 1 disk from A to C".
    const reading = isDue && (dueLines === this.opening || this.replay.board.solved) ? null : this.read(text);
    if (reading && reading.moves.length > 0) this.judgeMoves(text, reading);
    else if (isDue) this.acceptDueLine(text, dueLines);
    else {
      this.count.see(text, due);
      const header = dueLines === this.opening ? due : undefined;
      if (!this.prompting) this.mismatch(header === undefined ? "extra" : "header", header ?? null, text);
    }
  }

  private acceptDueLine(text: string, dueLines: string[]): void {
    this.count.see(text, dueLines.shift());
    this.awaitsFirstLine = false;
    this.closingStarted ||= dueLines === this.closing;
    if (dueLines === this.opening && this.guess?.kind === "header" && this.format.first?.expected === text) {
      this.format.first.expected = null;
    }
    this.format.match(text);
  }

  private judgeMoves(text: string, { moves, templated }: Reading): void {
    this.awaitsFirstLine = false;
    for (const line of this.opening.splice(0))
      if (this.guess?.kind !== "header") this.mismatch("header", line, null);
    const [first] = moves;
    const proper = first ? this.properText(first) : "";
    const exact = moves.length === 1 && !this.closingStarted && sameText(text, proper, this.strictness.text);
    if (exact) this.format.match(text);
    else this.mismatch(templated ? "move" : "reworded-move", proper, text);

    if (!templated && !this.sawOtherWords && this.game.lines === "moves") this.templated = this.replay.fork();
    this.sawOtherWords ||= !templated;
    for (const move of moves) {
      const shown = moves.length > 1 ? this.properText(move) : text;
      this.replay.play(move, shown);
      if (templated) this.templated?.play(move, shown);
    }
  }

  /** The student's own move, in the exercise's words. */
  private properText(move: WrittenMove): string {
    const { board, count } = this.replay;
    if (this.game.lines === "moves")
      return this.text.move({ ...move, disk: move.disk ?? board.top(move.from) ?? 0 }, count + 1);
    const after = new Board(board.puzzle, board.snapshot());
    after.play(move.disk, move.from, move.to);
    return this.text.state(after.stacks, count + 1);
  }

  private mismatch(kind: Guess, expected: string | null, actual: string | null): void {
    if (this.format.mismatch(expected, actual)) this.guess = { kind, movesBefore: this.replay.count };
  }

  finish(): Ruling {
    const othersAreExtra = this.templated?.optimal === true;
    const replay = othersAreExtra && this.templated ? this.templated : this.replay;
    if (replay.count === 0) return this.ruleNoMoves();
    this.closeFormat(othersAreExtra);

    const wrongCount = this.count.wrongClaim;
    const anyWording = this.strictness.text === "any" && (this.count.stated || !this.count.required);
    const formatObjection = anyWording ? null : this.format.objection();
    const earned = {
      legal: replay.legal,
      solved: replay.solved,
      optimal: replay.optimal && !wrongCount,
      format: !formatObjection,
    };
    const credit = (Object.keys(earned) as Credit).filter(
      (criterion) => earned[criterion as keyof typeof earned],
    );
    const ruling = { credit, answered: true, fault: null, diff: [], pegs: null, replay: replay.replay() };

    const objection = replay.objection();
    if (objection) return { ...ruling, ...objection, verdict: "wrong-answer" };
    if (wrongCount) {
      const message = `the moves are right, but the count says ${wrongCount.number} for ${counted(replay.count, "move")}.`;
      return {
        ...ruling,
        fault: { kind: "wrong-count", message },
        diff: formatObjection?.diff ?? [],
        verdict: "wrong-answer",
      };
    }
    return { ...ruling, ...formatObjection, verdict: formatObjection ? "wrong-format" : "accepted" };
  }

  private closeFormat(othersAreExtra: boolean): void {
    const { first } = this.format;
    const [dueClosing] = this.closing;
    if (first && othersAreExtra && this.guess?.kind === "reworded-move") first.expected = null;
    const followsMoves = this.guess?.kind === "extra" && this.guess.movesBefore === this.replay.count;
    if (first && followsMoves && dueClosing !== undefined) first.expected = dueClosing;
    else for (const line of this.closing) this.format.mismatch(line, null);
  }

  private ruleNoMoves(): Ruling {
    const printed = this.format.first?.actual ?? null;
    const message = printed === null ? "no moves were printed or returned." : "none of the output is a move.";
    const diff = compareLines(1, this.text.moves().next().value ?? null, printed);
    const fault = { kind: "no-output", message } as const;
    return {
      verdict: "wrong-answer",
      credit: [],
      answered: false,
      fault,
      diff,
      pegs: null,
      replay: this.replay.replay(),
    };
  }
}
