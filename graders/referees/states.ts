import { Board } from "../../reference/board.ts";
import { classicPuzzle } from "../../reference/puzzle.ts";
import {
  pegLine,
  problemHeading,
  problemStates,
  type StatesProblem,
  stateLabels,
} from "../../reference/state-text.ts";
import { compareLines } from "./diff.ts";
import { FormatCheck } from "./format-check.ts";
import { counted, describeBrokenRule } from "./move-messages.ts";
import type { Credit, Referee, Replay, Ruling } from "./referee.ts";
import { moveBetween, readDisks } from "./state-reader.ts";
import { decodeLine, sameText, type TextMode } from "./text-match.ts";

export const pegPattern = /^\s*(?:(?:peg|rod|tower)\s+)?([ABC])\s*(?:=>|->|[:=|])?([\d\s,[\]-]*)$/i;
const headingPattern = /\b(problem|case)[\s#:]{0,9}\d/i;
const mostReplayedMoves = 1024;

type Objection = Pick<Ruling, "fault" | "diff" | "pegs">;

/** Judges UVa 10017: each state must follow from the last by one legal move, along the shortest solution. */
export class StatesReferee implements Referee {
  private readonly format = new FormatCheck();
  private objection: Objection | null = null;
  private legal = true;
  private complete = true;
  private answered = false;
  private replay: Replay | null = null;

  /** The problem being read, from 1, with the states read so far and the one that is due. */
  private problemNumber = 0;
  private stateCount = 0;
  private states: Iterator<string[], void> = [][Symbol.iterator]();
  private due: string[] | undefined;
  private previous: string[] | undefined;
  /** Whether the last state read was the one due. */
  private arrived = false;
  private pegs: string[] = [];
  private sawHeading = false;
  private blankDue = false;

  constructor(
    private readonly problems: StatesProblem[],
    private readonly mode: TextMode,
  ) {}

  line(bytes: Uint8Array, start: number, end: number): void {
    const text = decodeLine(bytes, start, end);
    if (text.trim() === "") {
      if (this.mode === "exact") this.checkText(text, this.blankDue ? "" : null);
      this.blankDue = false;
      return;
    }
    if (this.blankDue && this.mode === "exact") this.format.mismatch("", null);
    this.blankDue = false;

    const dueDisks = this.due?.[this.pegs.length];
    if (dueDisks !== undefined && text === pegLine(this.pegs.length, dueDisks)) {
      this.readPeg(text, this.pegs.length, dueDisks);
      return;
    }
    const [, label, disks = ""] = pegPattern.exec(text) ?? [];
    if (label) this.readPeg(text, stateLabels.indexOf(label.toUpperCase()), readDisks(disks).join(" "));
    else if (headingPattern.test(text)) {
      this.sawHeading = true;
      this.startProblem();
      this.checkText(text, problemHeading(this.problemNumber));
      this.blankDue = true;
    } else this.checkText(text, null);
  }

  private checkText(text: string, expected: string | null): void {
    if (expected !== null && sameText(text, expected, this.mode)) this.format.match(text);
    else this.format.mismatch(expected, text);
  }

  private readPeg(text: string, peg: number, disks: string): void {
    this.answered = true;
    if (!this.sawHeading && !this.due && this.pegs.length === 0) {
      this.startProblem();
      this.format.mismatch(problemHeading(this.problemNumber), null);
    }
    this.checkText(text, pegLine(peg, disks));
    if (peg !== this.pegs.length) this.rejectUnfinishedState();
    this.pegs.push(disks);
    if (this.pegs.length < stateLabels.length) return;
    this.judgeState(this.pegs);
    this.pegs = [];
    this.blankDue = true;
  }

  private rejectUnfinishedState(): void {
    this.legal = false;
    const peg = this.pegs.length;
    const diff = compareLines(peg + 1, pegLine(peg, this.due?.[peg] ?? ""), null);
    this.object(`${this.place()} has no line for peg ${stateLabels[peg]}.`, { diff });
  }

  private place(): string {
    const state = this.stateCount === 0 ? "the starting state" : `the state after move ${this.stateCount}`;
    return `in problem ${this.problemNumber}, ${state}`;
  }

  private judgeState(pegs: string[]): void {
    const { due, previous } = this;
    const wrongPeg = pegs.findIndex((disks, peg) => disks !== due?.[peg]);
    // Two right states in a row are a legal move apart, so only the others need replaying.
    const offence = this.legal && !(wrongPeg < 0 && this.arrived) ? this.offence(pegs, wrongPeg) : null;
    if (offence !== null) this.legal = false;
    if (due && wrongPeg >= 0 && !this.objection) {
      const [label, yours, proper] = [stateLabels[wrongPeg], pegs[wrongPeg], due[wrongPeg]].map((text) =>
        abridge(text),
      );
      const why = offence ?? " The move is legal, but it leaves the shortest solution.";
      this.object(`${this.place()} has ${yours} on peg ${label}, but should have ${proper}.${why}`, {
        diff: pegs.flatMap((disks, peg) =>
          compareLines(peg + 1, pegLine(peg, due[peg] ?? ""), pegLine(peg, disks)),
        ),
        pegs: previous
          ? {
              caption: `Before move ${this.stateCount}`,
              labels: stateLabels,
              stacks: previous.map(readDisks),
            }
          : null,
      });
    }
    this.keepForReplay(pegs, wrongPeg >= 0);
    this.arrived = wrongPeg < 0;
    this.previous = pegs;
    this.stateCount++;
    this.due = this.states.next().value ?? undefined;
  }

  /** The sentence that says why a state cannot follow the one before it, or null if it can. */
  private offence(pegs: string[], wrongPeg: number): string | null {
    const problem = this.problems[this.problemNumber - 1];
    if (!this.previous || !problem) return wrongPeg < 0 ? null : "";
    const puzzle = classicPuzzle(problem.disks);
    const before = this.previous.map(readDisks);
    const move = moveBetween(before, pegs.map(readDisks));
    const rule = move.impossible
      ? "not-one-move"
      : new Board(puzzle, before).play(move.disk, move.from, move.to);
    return rule && ` That move ${describeBrokenRule(rule, move, before, { puzzle, labels: stateLabels })}`;
  }

  /** The replay shows the first problem, or the one that goes wrong. */
  private keepForReplay(pegs: string[], wrong: boolean): void {
    const problem = this.problems[this.problemNumber - 1];
    if (!problem || this.replay?.bad) return;
    if (!this.previous) {
      this.replay = {
        puzzle: classicPuzzle(problem.disks),
        labels: stateLabels,
        moves: [],
        bad: null,
        cut: false,
      };
    } else if (this.replay && this.stateCount > mostReplayedMoves) this.replay.cut = true;
    else if (this.replay) {
      const move = moveBetween(this.previous.map(readDisks), pegs.map(readDisks));
      const text = move.impossible
        ? "(not one move)"
        : `Disk ${move.disk} from ${stateLabels[move.from]} to ${stateLabels[move.to]}`;
      this.replay.moves.push({ ...move, text });
      const message = this.objection?.fault?.message ?? "this move is more than the input asks for.";
      if (wrong) this.replay.bad = { index: this.stateCount - 1, legal: this.legal, message };
    }
  }

  private startProblem(): void {
    this.endProblem();
    const problem = this.problems[this.problemNumber++];
    this.states = problem ? problemStates(problem) : [][Symbol.iterator]();
    this.due = this.states.next().value ?? undefined;
    this.previous = undefined;
    this.arrived = false;
    this.stateCount = 0;
  }

  private endProblem(): void {
    if (this.pegs.length > 0) this.rejectUnfinishedState();
    this.pegs = [];
    const problem = this.problems[this.problemNumber - 1];
    if (!problem) return;
    this.complete &&= this.arrived && this.stateCount === problem.moves + 1;
    if (this.stateCount === problem.moves + 1) return;
    const wanted = `${problem.moves + 1}: the start, and one after each of ${counted(problem.moves, "move")}`;
    this.object(
      `problem ${this.problemNumber} shows ${counted(this.stateCount, "state")}, but should show ${wanted}.`,
    );
  }

  private object(message: string, shown: Partial<Objection> = {}): void {
    this.objection ??= { fault: { kind: "wrong-state", message }, diff: [], pegs: null, ...shown };
  }

  finish(): Ruling {
    this.endProblem();
    const ruling = { answered: this.answered, fault: null, diff: [], pegs: null, replay: this.replay };
    if (!this.answered && this.problems.length > 0) {
      const fault = { kind: "no-output", message: "no state of the pegs was printed." } as const;
      return { ...ruling, verdict: "wrong-answer", credit: [], fault };
    }
    if (this.problemNumber !== this.problems.length) {
      this.complete = false;
      this.object(
        `the output has ${counted(this.problemNumber, "problem")}, but the input has ${this.problems.length}.`,
      );
    }
    const formatObjection = this.mode === "any" ? null : this.format.objection();
    const credit: Credit = [];
    if (this.legal) credit.push("legal");
    if (this.legal && this.complete) credit.push("solved");
    if (!this.objection) credit.push("optimal");
    if (!formatObjection) credit.push("format");
    const verdict = this.objection ? "wrong-answer" : formatObjection ? "wrong-format" : "accepted";
    return { ...ruling, ...(this.objection ?? formatObjection), verdict, credit };
  }
}

function abridge(disks = ""): string {
  if (disks === "") return "nothing";
  const words = disks.split(" ");
  return words.length > 8 ? `… ${words.slice(-6).join(" ")}` : disks;
}
