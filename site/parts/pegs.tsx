import "./pegs.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stacks } from "../../reference/puzzle.ts";
import { describePegs, type PegLayout, pegLayout } from "./peg-layout.ts";

export interface PegsProps {
  stacks: Stacks;
  labels: string[];
  /** The peg on which the tower should end. */
  target?: number;
  /** A move to point out as wrong, whether or not it was made. */
  wrongMove?: { from: number; to: number } | null;
  /** A disk to outline. */
  marked?: number | null;
  /** A disk in the hand, and where its top edge is, in the units of `pegLayout`. */
  lifted?: { disk: number; x: number; y: number } | null;
  /** Of the drawing, in its own units. A smaller one gives thicker disks in the same space. */
  width?: number;
  /** How long a disk takes from one peg to another. */
  moveMs?: number;
}

interface DiskProps {
  disk: number;
  x: number;
  y: number;
  layout: PegLayout;
  marked: boolean;
  moveMs: number;
}

export const usualMoveMs = 380;
const colourCount = 6;
/** A thinner disk has no room for its number. */
const leastNumberedHeight = 11;

/** The class that sets `--disk` to its colour. */
export function diskColour(disk: number): string {
  return `disk-${disk % colourCount}`;
}

function place(x: number, y: number): { transform: string } {
  return { transform: `translate(${x}px, ${y}px)` };
}

function Disk({ disk, x, y, layout, marked, moveMs }: DiskProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const last = useRef({ x, y });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { x, y };
    if (from.x === x || moveMs === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const path = [
      place(from.x, from.y),
      place(from.x, layout.liftedY),
      place(x, layout.liftedY),
      place(x, y),
    ];
    const animation = group.current?.animate(path, { duration: moveMs, easing: "ease-in-out" });
    return () => animation?.cancel();
  }, [x, y]);
  const [width, height] = [layout.diskWidth(disk), layout.diskHeight];
  const gap = height > 4 ? 1 : 0;
  return (
    <g ref={group} class={`disk ${diskColour(disk)} ${marked ? "marked" : ""}`} style={place(x, y)}>
      <rect x={-width / 2} width={width} height={height - gap} rx={height / 2.4} />
      {height >= leastNumberedHeight && (
        <text y={(height - gap) / 2} font-size={Math.min(14, height - 2)}>
          {disk}
        </text>
      )}
    </g>
  );
}

function WrongMove({ from, to, layout }: { from: number; to: number; layout: PegLayout }): JSX.Element {
  const [start, end, y] = [layout.pegX(from), layout.pegX(to), layout.pegTop - 5];
  const curve = `M${start} ${y}C${start} 2 ${start} 6 ${(start + end) / 2} 6S${end} 2 ${end} ${y}`;
  return (
    <g class="wrong-move">
      <path d={curve} stroke-dasharray="5 5" />
      <path d={`M${end - 6} ${y - 6}l6 7 6-7`} />
    </g>
  );
}

function pegsByDisk(stacks: Stacks): Map<number, number> {
  return new Map(stacks.flatMap((stack, peg) => stack.map((disk) => [disk, peg])));
}

/** Pegs share the width equally. When one disk has changed pegs since the last render, it is carried over. */
export function Pegs({
  stacks,
  labels,
  target,
  wrongMove,
  marked,
  lifted,
  width,
  moveMs = usualMoveMs,
}: PegsProps): JSX.Element {
  const layout = pegLayout(stacks, width);
  const before = useRef(new Map<number, number>());
  const now = pegsByDisk(stacks);
  const movedCount = [...now].filter(([disk, peg]) => before.current.get(disk) !== peg).length;
  useLayoutEffect(() => {
    before.current = now;
  });
  const disks = stacks.flatMap((stack, peg) =>
    stack.map((disk, level) =>
      disk === lifted?.disk ? lifted : { disk, x: layout.pegX(peg), y: layout.diskY(level) },
    ),
  );
  const drawable = wrongMove && stacks[wrongMove.from] && stacks[wrongMove.to];
  return (
    <div class="pegs" role="img" aria-label={describePegs(stacks, labels)}>
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <g class="stand">
          {stacks.map((_, peg) => (
            <rect
              key={peg}
              x={layout.pegX(peg) - 3}
              y={layout.pegTop}
              width={6}
              height={layout.height - layout.pegTop}
              rx={3}
            />
          ))}
          <rect y={layout.floor} width={layout.width} height={6} rx={3} />
        </g>
        {drawable && <WrongMove {...wrongMove} layout={layout} />}
        {disks
          .sort((a, b) => b.disk - a.disk)
          .map((each) => (
            <Disk
              key={each.disk}
              {...each}
              layout={layout}
              marked={each.disk === marked}
              moveMs={movedCount === 1 ? moveMs : 0}
            />
          ))}
      </svg>
      <div class="peg-labels">
        {stacks.map((_, peg) => (
          <span key={peg}>
            {labels[peg]} {peg === target && <small>target</small>}
          </span>
        ))}
      </div>
    </div>
  );
}
