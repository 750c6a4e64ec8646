import type { PlannedCase } from "../../../graders/cases/plan.ts";
import type { Timeline } from "../../../graders/debugging/timeline.ts";
import { lineIn, lineText } from "../../../graders/drawing/lines.ts";
import { capitalised, counted } from "../../../graders/model/text.ts";
import { inWords } from "../../../graders/model/value-words.ts";
import { type Call, shownValue } from "../../../graders/tracing/call-tree.ts";
import type { CallRecord, Recording } from "./recording.ts";

/** Undefined if the call returned nothing and none is due, or never returned. */
export function resultOf({ timeline, exercise }: Recording, { value, end, name }: Call): string | undefined {
  if (value !== undefined) return shownValue(inWords(value, timeline.words), timeline.replay?.labels);
  return exercise.referee === "value" && name === exercise.function && end !== null ? "nothing" : undefined;
}

function describeEnd({ timeline: { outcome, message, trace, cut } }: Recording): string {
  if (outcome.kind !== "finished")
    return outcome.kind === "stopped" ? capitalised(message ?? "") : outcome.error.message.slice(0, 300);
  if (cut) return "The recording ends here, but the run went on.";
  return `Finished, after ${counted(trace.callCount, "call")}, at most ${trace.maxDepth} deep.`;
}

function describeMove(recording: Recording, position: number): string {
  const { exercise } = recording;
  const { replay, diff } = recording.timeline;
  const { moves } = recording.at(position);
  if (position === recording.badMove && replay?.bad) {
    const due =
      exercise.referee === "moves" &&
      diff.find(({ kind, number }) => kind === "expected" && number === moves);
    const expected = due ? ` Expected: ${due.parts.map(({ text }) => text).join("")}` : "";
    return capitalised(replay.bad.message) + expected;
  }
  const move = replay?.moves[moves - 1];
  if (!replay || !move) return `Move ${moves}.`;
  const disk = move.disk ?? recording.boards[moves]?.[move.to]?.at(-1);
  return `Move ${moves}: disk ${disk} goes from ${replay.labels[move.from]} to ${replay.labels[move.to]}.`;
}

/** What happens at this step, in one sentence. */
export function describeStep(recording: Recording, position: number): string {
  const { kind, call, value = null } = recording.at(position);
  const nameOf = (each: Call | null): string => (each ? recording.about(each).label : "The program");
  switch (kind) {
    case "start":
      return "Nothing has happened yet. Step or play to watch the calls unfold.";
    case "line":
      return `${nameOf(call)} is about to run this line.`;
    case "call":
      return call?.line === null
        ? `${nameOf(call)} starts.`
        : `${nameOf(call?.parent ?? null)} calls ${nameOf(call)}.`;
    case "return": {
      const result = call && resultOf(recording, call);
      return `${nameOf(call)} returns${result ? ` ${result}` : ""}.`;
    }
    case "yield":
      return `${nameOf(call)} yields ${shownValue(inWords(value, recording.timeline.words))}.`;
    case "output": {
      const written = recording.timeline.output[recording.at(position - 1).lines];
      const drawn = recording.exercise.referee === "drawing" && lineIn(written?.text ?? "");
      if (Array.isArray(drawn)) return `${nameOf(call)} draws a line ${lineText(drawn)}.`;
      return `${nameOf(call)} writes “${written?.text.slice(0, 120)}”.`;
    }
    case "move":
      return describeMove(recording, position);
    case "end":
      return describeEnd(recording);
  }
}

export const statusWords: Record<CallRecord["status"], string> = {
  kept: "Keeps its contract",
  broken: "Breaks its contract",
  blamed: "To blame",
  unknown: "",
};

/** To follow the call's label. Null for a function whose job is not known. */
export function describeContract({ contract, breach }: CallRecord): string | null {
  if (contract === null) return null;
  return `must ${contract}${breach ? `, but ${breach}` : ""}.`;
}

/** What went wrong, or null. Of a case with two calls it names the one that failed, which the case's name does not. */
export function describeFault({ message, name }: Timeline, planned?: PlannedCase): string | null {
  if (message === null) return null;
  return planned && planned.tasks.length > 1 ? `${name}: ${message}` : capitalised(message);
}

/** Null if the whole run was recorded. */
export function describeCut({ timeline: { cut, trace }, calls }: Recording): string | null {
  if (!cut) return null;
  const kept =
    trace.callCount > calls.length ? `its first ${counted(calls.length, "call")} are` : "its beginning is";
  return `This trace is cut: the run is long, so only ${kept} recorded.`;
}
