import { changedText } from "../../syntax/changes.ts";
import { assignedBy, isAssignment, namesIn } from "../../syntax/constructs.ts";
import type { Outline } from "../../syntax/outline.ts";
import type { Edit } from "./edit.ts";

const halves = /\/ ?2\b|>> ?1\b/;

/**
 * Tells whether an edit stops the middle of a range from being its middle, as `mid = low` does. A search that then
 * goes item by item passes the cases, but it is another method, and says nothing of the student's mistake.
 */
export function lossOfHalving(outline: Outline): (edit: Edit) => boolean {
  const middles = outline.nodes
    .filter(isAssignment)
    .filter(
      (store) =>
        outline.recursiveCalls(outline.scopeOf(store)).length > 1 &&
        /^(m|mid|middle|half)$/i.test(namesIn(store)[0] ?? ""),
    )
    .flatMap((store) => assignedBy(store) ?? [])
    .filter(({ text }) => halves.test(text));
  return ({ changes }) =>
    middles.some((middle) => {
      const inside = changes.filter(({ start, end }) => middle.start <= start && end <= middle.end);
      return inside.length > 0 && !/\/|>>/.test(changedText(middle, inside));
    });
}
