import { lineOf } from "../../cases/outcome.ts";
import { deepestOpen, pathTo } from "../../tracing/call-tree.ts";
import { type FailingCase, linesOf, type Suspicion } from "../failing-case.ts";

/** If no detector found a cause, the place of a crash or of the first wrong step is still where to look for an edit. */
export function lastPlace({ run, observation, analysis }: FailingCase): Suspicion {
  const wrongStep = analysis.byRules?.firstWrong;
  const open = wrongStep?.call ?? deepestOpen(observation.calls);
  const sites = open
    ? pathTo(open)
        .slice(-4)
        .map(({ line }) => line)
        .reverse()
    : [];
  return { cause: null, leads: linesOf(lineOf(run.report.outcome), ...sites, wrongStep?.line) };
}
