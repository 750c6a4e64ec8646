import type { JSX } from "preact";
import { clamp } from "../../parts/clamp.ts";
import { Pegs } from "../../parts/pegs.tsx";
import { Pane, type PaneProps } from "./pane.tsx";

export function PegsPane({
  recording,
  position,
  moveMs,
}: PaneProps & { moveMs: number }): JSX.Element | null {
  const { replay } = recording.timeline;
  const { moves } = recording.at(position);
  const stacks = recording.boards[moves];
  if (!replay || !stacks) return null;
  const bad = replay.bad?.index === moves - 1 && replay.bad;
  const move = bad && (position === recording.badMove || !bad.legal) ? replay.moves[moves - 1] : undefined;
  const note =
    bad && !bad.legal ? `stuck at illegal move ${moves}` : `move ${moves} of ${recording.moveSteps.length}`;
  return (
    <Pane name="pegs" title="Pegs" note={note}>
      <Pegs
        stacks={stacks}
        labels={replay.labels}
        target={replay.puzzle.target}
        wrongMove={move}
        marked={move?.disk}
        moveMs={moveMs}
        width={clamp(replay.puzzle.disks * 65, 300, 380)}
      />
    </Pane>
  );
}
