import type { Edit, Operator } from "./edit.ts";

const operatorCosts: Record<Operator, number> = {
  swap: 2,
  unfix: 2.5,
  literal: 2,
  comparison: 2.2,
  arithmetic: 2.2,
  negate: 2.5,
  variable: 3,
  trim: 3,
  offset: 3.2,
  rotate: 3.5,
  reorder: 4,
  statement: 5,
  stranger: 4.2,
  value: 2.1,
  word: 2.4,
  copy: 3,
  regroup: 3,
  slice: 2.4,
  text: 2.2,
  condition: 3.6,
  branch: 5.5,
  combine: 4,
  replace: 3.8,
  extend: 3.8,
  wrap: 3.8,
  clause: 4.3,
  supply: 4,
};

/** How unlikely an edit is, wherever it stands and whatever the trace says. */
export function ownCost({ operator, extraCost = 0 }: Edit): number {
  return operatorCosts[operator] + extraCost;
}
