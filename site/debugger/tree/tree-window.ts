import { clamp } from "../../parts/clamp.ts";
import type { Viewport } from "../panes/use-viewport.ts";
import { gap, margin, type TreeLayout, type TreeNode } from "./tree-layout.ts";

/** The part of a tree that is on screen. All but `em` itself are in em. */
export interface TreeWindow {
  /** The size of the type, in pixels. */
  em: number;
  left: number;
  top: number;
  width: number;
  height: number;
  /** From one row to the next. */
  pitch: number;
  treeHeight: number;
  /** What centres a tree that is narrower than the pane. */
  inset: number;
}

export const nodeHeight = 1.8;
const pitches = { least: 2.6, most: 4.6 };
/** In rem. A tree that would need type below `least` to fit scrolls instead. */
const typeSizes = { least: 0.7, scrolling: 0.875, most: 1.3 };
/** Rounding must not bring on a scroll bar. */
const slackPixels = 2;

/** A small tree grows to fill the pane, and a large one scrolls at a size that can be read. */
export function windowOn(layout: TreeLayout, { left, top, width, height, rem }: Viewport): TreeWindow {
  const gaps = layout.rows.length - 1;
  const heightAt = (pitch: number): number => gaps * pitch + nodeHeight + 2 * margin;
  const room = { width: width - slackPixels, height: height - slackPixels };
  const legible = (size: number): number => (size < typeSizes.least ? typeSizes.scrolling : size);
  const across = legible(room.width / layout.width / rem);
  const down = legible(room.height / heightAt(pitches.least) / rem);
  const em = rem * Math.min(across, down, typeSizes.most);
  const pitch = clamp((room.height / em - heightAt(0)) / Math.max(1, gaps), pitches.least, pitches.most);
  return {
    em,
    left: left / em,
    top: top / em,
    width: Math.min(layout.width, width / em),
    height: Math.min(heightAt(pitch), height / em),
    pitch,
    treeHeight: heightAt(pitch),
    inset: Math.max(0, width / em - layout.width) / 2,
  };
}

export function topOf({ row }: TreeNode, { pitch }: TreeWindow): number {
  return margin + row * pitch;
}

/** A node sits amid the part of its stretch that is in view, so a call's callers show however wide the tree is. */
export function centreOf({ left, span, width }: TreeNode, view: TreeWindow): number {
  const half = (width + gap) / 2;
  const middle = (Math.max(left, view.left) + Math.min(left + span, view.left + view.width)) / 2;
  return clamp(middle, left + half, left + span - half);
}

export function firstEndingAfter(row: TreeNode[], x: number): number {
  let [low, high] = [0, row.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const { left, span } = row[middle] as TreeNode;
    if (left + span > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** With one more on every side, whose edges show that the tree goes on. */
export function nodesInView(
  { rows }: TreeLayout,
  { left, top, width, height, pitch }: TreeWindow,
): TreeNode[] {
  return rows
    .slice(Math.max(0, Math.floor(top / pitch) - 1), Math.ceil((top + height) / pitch) + 1)
    .flatMap((row) =>
      row.slice(Math.max(0, firstEndingAfter(row, left) - 1), firstEndingAfter(row, left + width) + 2),
    );
}

/** Where to scroll so that the node shows. `leaving`: the call is past its start, so its far end matters. */
export function reveal(node: TreeNode, view: TreeWindow, leaving: boolean): { left: number; top: number } {
  const offset = centreOf(node, view) - view.left;
  const reach = node.width / 2;
  const shows = offset >= reach && offset <= view.width - reach;
  const anchor = leaving ? node.left + node.span - reach : node.left + reach;
  const [top, room] = [topOf(node, view), Math.min(view.pitch + margin, view.height / 4)];
  return {
    left: shows ? view.left : anchor - view.width / 2,
    top: clamp(view.top, top + nodeHeight + room - view.height, top - room),
  };
}
