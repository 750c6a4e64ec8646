import { traceLimits } from "../../../sandbox/trace.ts";
import { inspect } from "./inspect.ts";

// The student may replace these, or give every object a `toJSON`, so lists are written out by hand.
const { stringify } = JSON;
const { isArray } = Array;
const { getOwnPropertyDescriptor } = Object;

const deepestList = 32;
const shownItems = 8;

function shown(value: unknown): string {
  const text = inspect(value, { items: shownItems, oneLine: true });
  return `{"shown":${stringify(`${text.slice(0, traceLimits.stringLength)}`)}}`;
}

/** `room` is how many more list items may be written, in all. */
function encode(
  value: unknown,
  longest: { list: number; string: number },
  room: { items: number },
  depth: number,
): string {
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return stringify(value);
  if (typeof value === "string" && value.length <= longest.string) return stringify(value);
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return `${value}`;
  if (!isArray(value) || value.length > longest.list || value.length > room.items || depth > deepestList) {
    return shown(value);
  }
  room.items -= value.length;
  let json = "";
  for (let index = 0; index < value.length; index++) {
    const item = getOwnPropertyDescriptor(value, index)?.value;
    json += (index > 0 ? "," : "") + encode(item, longest, room, depth + 1);
  }
  return `[${json}]`;
}

/** A returned value, whole. */
export function valueAsJson(value: unknown): string {
  const all = Number.POSITIVE_INFINITY;
  return encode(value, { list: all, string: all }, { items: all }, 0);
}

/** A value for the trace. It runs no getter, and never throws. */
export function describe(value: unknown): string {
  const { listItems, stringLength } = traceLimits;
  try {
    return encode(value, { list: listItems, string: stringLength }, { items: 4 * listItems }, 0);
  } catch {
    return "";
  }
}
