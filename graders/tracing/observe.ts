import type { Program } from "../../harness/languages/language.ts";
import { CollectedOutput } from "../../harness/sandbox/collected-output.ts";
import type { Outcome, OutputSink, RunRequest } from "../../harness/sandbox/run.ts";
import type { Trace } from "../../harness/sandbox/trace.ts";
import { groupBy } from "../model/group-by.ts";
import type { ValueWords } from "../model/value-words.ts";
import { type Call, callsOf } from "./call-tree.ts";

/** Where something was made: an index into the trace's events, the call, and the student's line. */
export interface Origin {
  event: number;
  call: Call | null;
  line: number | null;
}

export interface WrittenLine {
  text: string;
  /** Of each piece of its text. A blank line has that of its line end. */
  origins: [Origin, ...Origin[]];
}

/** What one call of the exercise's function did, or the whole of a program. */
export interface Episode {
  calls: Call[];
  printed: WrittenLine[];
  /** Leaves out what a generator only passed on. */
  yielded: WrittenLine[];
  returned: string;
  lastEvent: number;
}

export interface Observation {
  trace: Trace;
  outcome: Outcome;
  calls: Call[];
  /** One per call that the harness began. */
  episodes: Episode[];
}

const noTrace: Trace = { events: [], cut: false, callCount: 0, maxDepth: 0, stoppedAt: null };

/** For a program that cannot run. */
export function unobserved(outcome: Outcome): Observation {
  return { trace: noTrace, outcome, calls: [], episodes: [] };
}

function linesOf(pieces: (Origin & { text: string })[]): WrittenLine[] {
  const lines: WrittenLine[] = [];
  let open: WrittenLine | null = null;
  for (const { text, ...origin } of pieces) {
    const parts = text.split(/\r?\n/);
    for (const [index, part] of parts.entries()) {
      const endsLine = index < parts.length - 1;
      if (open && part) {
        open.text += part;
        open.origins.push(origin);
      } else if (!open && (part || endsLine)) {
        open = { text: part, origins: [origin] };
        lines.push(open);
      }
      if (endsLine) open = null;
    }
  }
  return lines;
}

function episodeOf(trace: Trace, calls: Call[], first: number, end: number, returned: string): Episode {
  const byId = new Map<number | null, Call>(calls.map((call) => [call.id, call]));
  const printed: (Origin & { text: string })[] = [];
  const yielded: WrittenLine[] = [];
  let lastYield: { text: string; depth: number } | undefined;
  for (const [offset, event] of trace.events.slice(first, end).entries()) {
    const origin = { event: first + offset, call: byId.get(event.call) ?? null, line: event.line };
    if (event.kind === "output") printed.push({ ...origin, text: event.text });
    if (event.kind !== "yield") continue;
    const text = typeof event.value === "string" ? event.value : JSON.stringify(event.value);
    const depth = origin.call?.depth ?? 0;
    const passedOn = lastYield?.text === text && lastYield.depth > depth;
    if (!passedOn) yielded.push({ text, origins: [origin] });
    lastYield = { text, depth };
  }
  return { calls, printed: linesOf(printed), yielded, returned, lastEvent: Math.max(0, end - 1) };
}

/** Runs with a trace, and cuts it into one episode per call of the exercise's function. */
export async function observe(
  program: Program,
  request: Omit<RunRequest, "trace">,
  words?: ValueWords,
): Promise<Observation> {
  const outputs: CollectedOutput[] = [];
  const sink: OutputSink = {
    startCall: () => outputs.push(new CollectedOutput()),
    stdout() {},
    stderr() {},
    returned: (bytes) => outputs.at(-1)?.returned(bytes),
  };
  const { outcome, trace = noTrace } = await program.run({ ...request, trace: "record" }, sink);
  const calls = callsOf(trace, words);
  const entries = calls.filter(({ parent, identity }) => !parent && identity === calls[0]?.identity);
  const starts = [0, ...entries.slice(1, Math.max(1, outputs.length)).map(({ start }) => start)];
  const callsByStart = groupBy(calls, (call) => starts.findLast((start) => start <= call.start));
  const episodes = starts.map((start, index) => {
    const end = starts[index + 1] ?? trace.events.length;
    return episodeOf(trace, callsByStart.get(start) ?? [], start, end, outputs[index]?.text.returned ?? "");
  });
  return { trace, outcome, calls, episodes };
}
