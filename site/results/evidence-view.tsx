import type { JSX } from "preact";
import type { Replay } from "../../graders/referees/referee.ts";
import { inert } from "../../graders/reports/wording.ts";
import type { Evidence } from "../../graders/result.ts";
import { Pegs } from "../parts/pegs.tsx";
import { DiffView } from "./diff-view.tsx";
import { ReplayView } from "./replay-view.tsx";

/** What one case showed. */
export interface CaseDetail {
  evidence: Evidence | null;
  replay: Replay | null;
}

export function EvidenceView({ evidence, replay }: CaseDetail): JSX.Element {
  return (
    <>
      {replay?.moves.length ? (
        <ReplayView replay={replay} atEnd={evidence?.fault === "unsolved"} />
      ) : (
        evidence?.pegs && (
          <figure class="replay">
            <Pegs stacks={evidence.pegs.stacks} labels={evidence.pegs.labels} />
            <figcaption>{evidence.pegs.caption}</figcaption>
          </figure>
        )
      )}
      {evidence && evidence.diff.length > 0 && <DiffView rows={evidence.diff} />}
      {evidence?.debug.trim() && (
        <details open={evidence.debug.split("\n").length <= 12}>
          <summary>Your debugging output (not judged)</summary>
          <pre>{inert(evidence.debug)}</pre>
        </details>
      )}
    </>
  );
}
