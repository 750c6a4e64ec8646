import { Board } from "../../../reference/board.ts";
import { MoveReader } from "../../referees/move-reader.ts";
import { beside, type Edit, replaced } from "../edits/edit.ts";
import { type Inquiry, linesOf, type Suspicion } from "../inquiry.ts";
import {
  isAssignment,
  isExpressionStatement,
  isLoop,
  isText,
  namesIn,
  targetOf,
} from "../syntax/constructs.ts";
import { closest, parts, type SyntaxNode, within } from "../syntax/tree.ts";
import type { Route } from "../wording/steps.ts";
import { moveLines } from "./move-lines.ts";
import { sourcesOf } from "./text-source.ts";

/* Causes that show in the answer as a whole, whichever call made which part of it. */

export function fixedOutput({ outline, analysis }: Inquiry): Suspicion | null {
  const game = analysis.towers?.game;
  const computes = outline.functions.some((scope) => outline.recursiveCalls(scope).length > 0);
  if (game?.lines !== "moves" || computes) return null;
  const reader = new MoveReader(game);
  const texts = outline.nodes.filter(isText).filter((node) => !closest(node, isLoop));
  const written = texts
    .flatMap(({ text }) => text.split(/\\n|\n/))
    .filter((line) => {
      const [move] = reader.read(line.replace(/^[a-z]?["'`]+|["'`]+$/g, "")).moves;
      return move !== undefined && (move.unknownPeg === undefined || move.disk !== null);
    });
  return written.length >= 3
    ? { cause: { topic: "fixedOutput" }, sure: true, leads: [], onlyThese: true }
    : null;
}

/** The pegs alone make a solution, so only the disks' numbers are wrong. */
export function misnamedDisk(inquiry: Inquiry): Suspicion | null {
  const { towers } = inquiry.analysis;
  if (!towers || inquiry.run.evidence.fault !== "not-top-disk") return null;
  const board = new Board(towers.game.puzzle);
  const tops = towers.moves.map(({ from, to }) =>
    board.play(null, from, to) === null ? board.top(to) : undefined,
  );
  const index = towers.moves.findIndex(({ disk }, at) => disk !== tops[at]);
  const move = towers.moves[index];
  if (
    !move ||
    !board.solved ||
    tops.includes(undefined) ||
    towers.moves.length >= 2 ** towers.game.puzzle.disks
  )
    return null;
  const leads = moveLines(move, inquiry, move.call && !towers.jobs.has(move.call) ? move.call.line : null);
  const cause = { topic: "wrongDisk", wanted: tops[index] ?? 0, actual: move.disk ?? 0 } as const;
  return {
    cause,
    sure: true,
    line: leads[0],
    leads,
    right: ["pegs"],
    ...(inquiry.analysis.blamed && { call: inquiry.analysis.blamed }),
  };
}

/** A program's recursion does as it is told, but is told to solve another puzzle. */
export function wrongStart({ attempt, analysis: { towers, blamed } }: Inquiry): Suspicion | null {
  const [call, job] = [...(towers?.jobs ?? [])].sort(([a], [b]) => a.id - b.id)[0] ?? [];
  if (
    attempt.exercise.function !== null ||
    blamed ||
    !towers ||
    !call ||
    !job ||
    job.from === null ||
    job.to === null
  )
    return null;
  const { puzzle, labels } = towers.game;
  const route = (from: number, to: number): Route => ({ from: labels[from] ?? "", to: labels[to] ?? "" });
  const { line } = call;
  const found = { sure: true, line, leads: linesOf(line), call };
  if (job.disks !== puzzle.disks)
    return { ...found, cause: { topic: "wrongSize", line, wanted: puzzle.disks, actual: job.disks } };
  if (job.from === puzzle.start && job.to === puzzle.target) return null;
  return {
    ...found,
    cause: {
      topic: "wrongRoute",
      line,
      whole: true,
      wanted: route(puzzle.start, puzzle.target),
      actual: route(job.from, job.to),
    },
  };
}

export function detour({ runs, run, analysis }: Inquiry): Suspicion | null {
  const onlyTooLong = runs.every(
    ({ evidence: { fault, outcome } }) =>
      outcome.kind === "stopped" || fault === null || ["too-long", "wording", "extra-output"].includes(fault),
  );
  if (run.evidence.fault !== "too-long" || !onlyTooLong) return null;
  const call = analysis.blamed;
  return {
    cause: { topic: "notOptimal" },
    sure: true,
    leads: linesOf(...(call?.children.map(({ line }) => line) ?? [])),
    ...(call && { call }),
  };
}

export function wrongCount({ run, analysis }: Inquiry): Suspicion | null {
  if (run.evidence.fault !== "wrong-count") return null;
  const moves = new Set(analysis.towers?.moves.map(({ written }) => written));
  const claim = analysis.lines.find((line) => !moves.has(line) && /\d/.test(line.text));
  const leads = linesOf(...(claim?.origins.map(({ line }) => line).reverse() ?? []));
  const rounded = /\d(\.\d+)?e\+\d/i.test(run.evidence.message);
  return { cause: { topic: rounded ? "roundedCount" : "wrongCount" }, sure: true, line: leads[0], leads };
}

function shown(statement: SyntaxNode, { outline }: Inquiry): Edit[] {
  const assignment = within(statement).find(isAssignment);
  const text = (assignment ? targetOf(assignment) : parts(statement)[0])?.text;
  const printing = { python: `print(${text})`, c: `puts(${text});`, cpp: `std::cout << ${text} << "\\n";` };
  const added =
    outline.language in printing
      ? printing[outline.language as keyof typeof printing]
      : `console.log(${text});`;
  const changes = assignment ? beside(outline, statement, "after", added) : [replaced(statement, added)];
  return [{ operator: "statement", node: statement, changes, cause: { topic: "neverShown" } }];
}

/** No case got any answer. */
export function silence(inquiry: Inquiry): Suspicion | null {
  const { attempt, outline, runs, run } = inquiry;
  if (runs.some(({ answered }) => answered) || run.report.outcome.kind !== "finished") return null;
  const entry = outline.functions.find(({ name }) => name === attempt.exercise.function);
  const isFiller = ({ text }: SyntaxNode): boolean =>
    /^(pass|\.\.\.|return\b\s*[\w"[\]{}]*;?|["'].*)$/s.test(text);
  if (entry && parts(entry.body).every(isFiller))
    return { cause: { topic: "emptyFunction", name: entry.name }, sure: true, leads: [], onlyThese: true };
  if (attempt.exercise.returns !== "lines") return null;
  const [expected = ""] = run.planned.tasks[0].expectedLines();
  const built = sourcesOf(outline, expected).map(({ statement }) => statement);
  const unused = built.find((statement) => {
    const name = targetOf(within(statement).find(isAssignment) ?? statement)?.text;
    const uses = namesIn(outline.top.node).filter((each) => each === name);
    return name === undefined
      ? isExpressionStatement(statement) &&
          !/call|yield|<</.test(`${parts(statement)[0]?.type}${statement.text.includes("<<") ? "<<" : ""}`)
      : uses.length === 1;
  });
  if (unused)
    return {
      cause: { topic: "neverShown" },
      sure: true,
      line: unused.line,
      leads: [unused.line],
      edits: shown(unused, inquiry),
    };
  const guards = outline.functions.flatMap((scope) => outline.guards(scope));
  return {
    cause: { topic: inquiry.analysis.lines.length > 0 ? "unreadOutput" : "noOutput" },
    sure: true,
    leads: linesOf(...[...guards, ...built].map(({ line }) => line)),
  };
}
