import type { JSX } from "preact";
import { clamp } from "../../parts/clamp.ts";
import { diskColour } from "../../parts/pegs.tsx";
import { CallMark } from "../panes/call-mark.tsx";
import type { PaneProps } from "../panes/pane.tsx";
import { describeContract, describeStep, resultOf, statusWords } from "../recording/narration.ts";
import type { TreeNode } from "./tree-layout.ts";
import { centreOf, nodeHeight, type TreeWindow, topOf } from "./tree-window.ts";

type Moment = Pick<PaneProps, "recording" | "position">;

function phaseOf(node: TreeNode, { recording, position }: Moment): "future" | "running" | "past" {
  if (position < node.position) return "future";
  return position <= (node.call ? recording.about(node.call).last : node.position) ? "running" : "past";
}

function describeNode({ call, position }: TreeNode, { recording }: Moment): string {
  if (!call) return describeStep(recording, position);
  const record = recording.about(call);
  const result = resultOf(recording, call);
  const ending = record.returned === null ? "No return was recorded." : result && `Returns ${result}.`;
  const status = record.status === "unknown" ? "" : `${statusWords[record.status]}.`;
  return [record.label, describeContract(record), status, ending].filter(Boolean).join(" ");
}

function edgeTo(node: TreeNode, parent: TreeNode, view: TreeWindow): string {
  const [x1, x2] = [centreOf(parent, view) - view.left, centreOf(node, view) - view.left];
  const [y1, y2] = [topOf(parent, view) + nodeHeight - view.top, topOf(node, view) - view.top];
  const end = clamp(x2, -view.width, 2 * view.width);
  const middle = (y1 + y2) / 2;
  return `M${clamp(x1, -view.width, 2 * view.width)} ${y1}C${x1} ${middle} ${end} ${middle} ${end} ${y2}`;
}

export function Edges({
  nodes,
  view,
  ...moment
}: Moment & { nodes: TreeNode[]; view: TreeWindow }): JSX.Element {
  const { left, top, width, height } = view;
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${width} ${height}`}
      style={{ left: `${left}em`, top: `${top}em`, width: `${width}em`, height: `${height}em` }}
    >
      {nodes.map(
        (node) =>
          node.parent && (
            <path key={node.key} class={phaseOf(node, moment)} d={edgeTo(node, node.parent, view)} />
          ),
      )}
    </svg>
  );
}

interface NodeProps extends PaneProps {
  node: TreeNode;
  id: string;
  view: TreeWindow;
  current: boolean;
  siblings: number;
}

export function NodeView({ node, id, view, current, siblings, ...pane }: NodeProps): JSX.Element {
  const { recording, position, onSeek } = pane;
  const record = node.call && recording.about(node.call);
  const fault = record ? record.status : node.position === recording.badMove ? "broken" : "unknown";
  const returned = (record?.returned ?? Number.POSITIVE_INFINITY) <= position;
  const colour = node.disk === null ? "" : diskColour(node.disk);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree holds the focus and takes the keys.
    <div
      id={id}
      role="treeitem"
      class={`tree-node ${record ? "call" : "leaf"} ${phaseOf(node, pane)} ${fault} ${colour}`}
      aria-selected={current}
      aria-level={node.row + 1}
      aria-posinset={node.place + 1}
      aria-setsize={siblings}
      title={describeNode(node, pane)}
      style={{
        left: `${centreOf(node, view) - node.width / 2}em`,
        top: `${topOf(node, view)}em`,
        width: `${node.width}em`,
        height: `${nodeHeight}em`,
      }}
      onClick={() => onSeek(node.position)}
    >
      {node.text}
      {node.result && <b>{returned ? node.result : " → ?".padEnd([...node.result].length)}</b>}
      <CallMark status={fault} label={record ? undefined : "First bad move"} />
    </div>
  );
}
