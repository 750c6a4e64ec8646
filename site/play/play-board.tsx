import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../parts/clamp.ts";
import { describeStack, pegLayout } from "../parts/peg-layout.ts";
import { Pegs } from "../parts/pegs.tsx";
import { choose, type Game, pegLabels, pickUp, putDown } from "./game.ts";

interface Props {
  game: Game;
  onChange: (change: (game: Game) => Game) => void;
}

/** A press that moves less than this, in pixels, is a click. */
const dragThreshold = 8;

/** A narrower drawing has thicker disks, which a finger can hit. */
const phone = { screenWidth: 600, drawingWidth: 280 };

/** The pegs, with a button over each that takes clicks, keys and drags. */
export function PlayBoard({ game, onChange }: Props): JSX.Element {
  const { stacks, held, puzzle, refused } = game;
  const board = useRef<HTMLDivElement>(null);
  const press = useRef<{ peg: number; x: number; y: number; dragged: boolean; down: boolean } | null>(null);
  const [pointer, setPointer] = useState<{ x: number; y: number } | null>(null);
  const layout = pegLayout(stacks, innerWidth < phone.screenWidth ? phone.drawingWidth : undefined);

  /** In the units of the drawing. */
  function placeOf({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const frame = board.current?.querySelector("svg")?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const scale = layout.width / frame.width;
    return { x: (clientX - frame.left) * scale, y: (clientY - frame.top) * scale };
  }
  function drag(event: PointerEvent): void {
    const start = press.current;
    if (!start?.down || !event.isPrimary) return;
    if (!start.dragged) {
      const far = Math.hypot(event.clientX - start.x, event.clientY - start.y) >= dragThreshold;
      if (!far || !stacks[start.peg]?.length) return;
      start.dragged = true;
      onChange((before) => pickUp(before, start.peg));
    }
    const { x, y } = placeOf(event);
    setPointer({
      x: clamp(x, 0, layout.width),
      y: clamp(y - layout.diskHeight / 2, 0, layout.diskY(0)),
    });
  }
  function release(event: PointerEvent): void {
    const start = press.current;
    if (!start?.down || !event.isPrimary) return;
    start.down = false;
    setPointer(null);
    if (!start.dragged) return;
    const peg = Math.floor((placeOf(event).x / layout.width) * stacks.length);
    const lands = event.type === "pointerup" && peg in stacks;
    onChange((before) => putDown(before, lands ? peg : start.peg));
  }
  function moveFocus(event: KeyboardEvent, peg: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    board.current?.querySelectorAll("button")[(peg + step + stacks.length) % stacks.length]?.focus();
  }
  const disk = held === null ? undefined : stacks[held]?.at(-1);
  const lifted =
    held === null || disk === undefined
      ? null
      : { disk, x: layout.pegX(held), y: layout.liftedY, ...pointer };
  return (
    <div class="play-board" ref={board}>
      <div aria-hidden="true">
        <Pegs
          stacks={stacks}
          labels={pegLabels}
          target={puzzle.target}
          wrongMove={refused}
          lifted={lifted}
          marked={disk}
          moveMs={240}
          width={layout.width}
        />
      </div>
      <div class="peg-buttons">
        {stacks.map((stack, peg) => (
          <button
            key={peg}
            type="button"
            aria-label={`Peg ${pegLabels[peg]}${peg === puzzle.target ? ", the target," : ""} ${describeStack(stack)}`}
            aria-pressed={peg === held}
            aria-keyshortcuts={`${pegLabels[peg]} ${peg + 1}`}
            onKeyDown={(event) => moveFocus(event, peg)}
            onPointerDown={(event) => {
              if (!event.isPrimary || event.button !== 0) return;
              press.current = { peg, x: event.clientX, y: event.clientY, dragged: false, down: true };
              event.currentTarget.setPointerCapture(event.pointerId);
            }}
            onPointerMove={drag}
            onPointerUp={release}
            onPointerCancel={release}
            onClick={({ detail }) => {
              // A mouse ends a drag with a click. A key's click has no detail.
              if (detail === 0 || !press.current?.dragged) onChange((before) => choose(before, peg));
            }}
          />
        ))}
      </div>
    </div>
  );
}
