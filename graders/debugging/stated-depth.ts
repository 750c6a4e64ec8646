import { callsOf, deepestOpen, pathTo } from "../tracing/call-tree.ts";
import type { Timeline } from "./timeline.ts";

/**
 * An engine may keep room for calls of its own, so a runaway gets a little past the stated limit before it is
 * stopped. Its recording ends at the limit, which is the figure that the student is told.
 */
export function withinStatedDepth(timeline: Timeline, callDepth: number): Timeline {
  const { trace, outcome } = timeline;
  if (outcome.kind !== "stopped" || outcome.limit !== "depth" || trace.maxDepth <= callDepth) return timeline;
  const deepest = deepestOpen(callsOf(trace));
  const excess = deepest && pathTo(deepest)[callDepth];
  if (!excess) return timeline;
  const isKept = ({ event }: { event: number }): boolean => event < excess.start;
  return {
    ...timeline,
    trace: {
      ...trace,
      events: trace.events.slice(0, excess.start),
      callCount: excess.id,
      maxDepth: callDepth,
    },
    calls: timeline.calls.slice(0, excess.id),
    output: timeline.output.filter(isKept),
    moves: timeline.moves.filter(isKept),
  };
}
