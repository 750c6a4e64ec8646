import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { TreeLayout, TreeNode } from "./tree-layout.ts";
import { firstEndingAfter, type TreeWindow } from "./tree-window.ts";

/** The drawing's own width. A call that would be narrower than two of its units is left out. */
const width = 1000;
const mostRows = 16;

function branches(nodes: TreeNode[], layout: TreeLayout): string {
  const x = ({ left, span }: TreeNode): string => (((left + span / 2) / layout.width) * width).toFixed(1);
  return nodes
    .map((node) => (node.parent ? `M${x(node.parent)} ${node.row - 1}L${x(node)} ${node.row}` : ""))
    .join("");
}

/** From the root down, the nodes whose stretches hold this point. */
function nodesAbove(rows: TreeNode[][], x: number): TreeNode[] {
  return rows.flatMap((row) => {
    const node = row[firstEndingAfter(row, x)];
    return node && node.left <= x ? [node] : [];
  });
}

interface Props {
  layout: TreeLayout;
  view: TreeWindow;
  current: TreeNode | undefined;
  onSeek: (position: number) => void;
}

/** The shape of a tree that is wider than its pane, and the part in view. The slider does its job by keyboard. */
export function TreeOverview({ layout, view, current, onSeek }: Props): JSX.Element {
  const { rows, shape } = useMemo(() => {
    const rows = layout.rows
      .slice(0, mostRows)
      .map((row) => row.filter(({ call, span }) => call && span >= (2 * layout.width) / width))
      .filter((row) => row.length > 0);
    return { rows, shape: branches(rows.flat(), layout) };
  }, [layout]);
  const path = current ? nodesAbove(rows.slice(0, current.row + 1), current.left + current.span / 2) : [];
  const shown = Math.max(4, (view.width / layout.width) * width);

  function seek({ clientX, currentTarget, buttons }: PointerEvent): void {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const frame = currentTarget.getBoundingClientRect();
    const node = nodesAbove(layout.rows, ((clientX - frame.left) / frame.width) * layout.width).at(-1);
    if (node) onSeek(node.position);
  }
  const height = Math.max(1, rows.length - 1);
  return (
    <svg
      class="tree-overview"
      aria-hidden="true"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      onPointerDown={seek}
      onPointerMove={seek}
    >
      <rect
        x={((view.left + view.width / 2) / layout.width) * width - shown / 2}
        width={shown}
        height={height}
      />
      <path d={shape} />
      <path class="path-to-current" d={branches(path, layout)} />
    </svg>
  );
}
