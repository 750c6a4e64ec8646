import "./call-tree.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PaneProps } from "../panes/pane.tsx";
import { useViewport } from "../panes/use-viewport.ts";
import { type TreeLayout, type TreeNode, treeLayout } from "./tree-layout.ts";
import { TreeOverview } from "./tree-overview.tsx";
import { Edges, NodeView } from "./tree-parts.tsx";
import { nodesInView, reveal, windowOn } from "./tree-window.ts";

function neighbour(
  { rows }: TreeLayout,
  node: TreeNode | undefined,
  key: string,
): TreeNode | null | undefined {
  const moves: Record<string, TreeNode | null | undefined> = {
    ArrowUp: node?.parent,
    ArrowDown: node?.children[0],
    ArrowLeft: node && rows[node.row]?.[node.column - 1],
    ArrowRight: node && rows[node.row]?.[node.column + 1],
    Home: rows[0]?.[0],
  };
  if (!(key in moves)) return undefined;
  return node ? (moves[key] ?? null) : (rows[0]?.[0] ?? null);
}

/** Draws only the nodes that are in view, so its cost follows the pane's size and not the run's. */
export function CallTreeView(pane: PaneProps): JSX.Element {
  const { recording, position, onSeek } = pane;
  const prefix = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [viewport, scrollTo] = useViewport(scroller);
  const layout = useMemo(() => treeLayout(recording), [recording]);
  const view = windowOn(layout, viewport);
  const { em, inset, treeHeight } = view;
  const current = layout.nodeAt(position);
  useLayoutEffect(() => {
    const node = current ?? (position === 0 ? layout.rows[0]?.[0] : undefined);
    if (!node || viewport.width === 0) return;
    const { left, top } = reveal(node, view, position > node.position);
    if (left !== view.left || top !== view.top) scrollTo({ left: left * em, top: top * em });
  }, [position, em, viewport.width, viewport.height]);

  function moveByKey(event: KeyboardEvent): void {
    const target = neighbour(layout, current, event.key);
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    if (target) onSeek(target.position);
  }
  const nodes = [...new Set([...nodesInView(layout, view), ...(current ? [current] : [])])];
  return (
    <>
      {viewport.width > 0 && view.width < layout.width && (
        <TreeOverview layout={layout} view={view} current={current} onSeek={onSeek} />
      )}
      <div
        ref={scroller}
        class="call-tree scroller"
        role="tree"
        aria-label="Calls"
        aria-orientation="horizontal"
        aria-activedescendant={current && `${prefix}-${current.key}`}
        tabIndex={0}
        onKeyDown={moveByKey}
      >
        <div
          style={{
            fontSize: `${em}px`,
            width: `${layout.width}em`,
            height: `${treeHeight}em`,
            marginLeft: `${inset}em`,
          }}
        >
          <Edges nodes={nodes} view={view} recording={recording} position={position} />
          {nodes
            .sort((a, b) => a.position - b.position)
            .map((node) => (
              <NodeView
                key={node.key}
                id={`${prefix}-${node.key}`}
                node={node}
                view={view}
                current={node === current}
                siblings={(node.parent?.children ?? layout.rows[0] ?? []).length}
                {...pane}
              />
            ))}
        </div>
      </div>
    </>
  );
}
