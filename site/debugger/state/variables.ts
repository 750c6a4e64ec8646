import { valueText } from "../../../graders/model/value-text.ts";
import { inWords, type ValueWords } from "../../../graders/model/value-words.ts";
import type { HeapObject, Held, Memory, Named } from "../../../harness/sandbox/state.ts";
import { asNode, objectOf, partsOf, refOf } from "./structures.ts";

/** A number is the tag of an object that is held in several places, and stands before it. */
export type Piece = string | number;

export interface ShownVariable {
  name: string;
  pieces: Piece[];
  captured: boolean;
  /** Whether it is new or different since the step before. */
  changed: boolean;
}

/** In characters. */
const longestValue = 160;
const brackets = { list: "[]", tuple: "()", set: "{}", map: "{}", record: "{}" };

export function scalarText(held: Held, words: ValueWords): string {
  return typeof held === "object" && held !== null && "ref" in held ? "…" : valueText(inWords(held, words));
}

/** Counts from the outermost frame, so that a tag stays while calls come and go. */
function tagsOf(memory: Memory): Map<number, number> {
  const variables = memory.frames.toReversed().flatMap(({ own, captured }) => [...own, ...captured]);
  const holders = new Map<number, number>();
  for (const held of [
    ...variables.map(([, each]) => each),
    ...Object.values(memory.objects).flatMap(partsOf),
  ]) {
    const [ref, object] = [refOf(held), objectOf(memory, held)];
    // A tuple cannot change, and nodes are drawn.
    if (ref === undefined || !object || object.kind === "tuple" || asNode(object)) continue;
    holders.set(ref, (holders.get(ref) ?? 0) + 1);
  }
  const shared = [...holders].filter(([, count]) => count > 1);
  return new Map(shared.map(([ref], index) => [ref, index + 1]));
}

function piecesOf(value: Held, memory: Memory, words: ValueWords, tags: Map<number, number>): Piece[] {
  const pieces: Piece[] = [];
  let room = longestValue;
  function add(text: string): void {
    room -= text.length;
    const last = pieces.at(-1);
    if (typeof last === "string") pieces[pieces.length - 1] = last + text;
    else pieces.push(text);
  }
  function addItems(object: HeapObject, holders: HeapObject[]): void {
    let index = 0;
    for (; index < object.items.length && room > 0; index++) {
      const item = object.items[index] as Held | [Held, Held];
      if (index > 0) add(", ");
      if (Array.isArray(item)) {
        if (object.kind === "record") add(String(item[0]));
        else write(item[0], holders);
        add(": ");
      }
      write(Array.isArray(item) ? item[1] : item, holders);
    }
    const left = object.items.length - index + (Number(object.more) || 0);
    if (left > 0) add(`${index > 0 ? ", " : ""}… ${left} more`);
  }
  function write(held: Held, holders: HeapObject[]): void {
    const object = objectOf(memory, held);
    const node = asNode(object);
    const tag = tags.get(refOf(held) ?? -1);
    if (tag) pieces.push(tag);
    if (!object) add(scalarText(held, words));
    else if (node) add(`node ${scalarText(node.label, words)}`);
    else if (holders.includes(object) && tag) add("↺");
    else {
      add(`${object.kind === "record" && object.name ? `${object.name} ` : ""}${brackets[object.kind][0]}`);
      addItems(object, [...holders, object]);
      add(brackets[object.kind][1] ?? "");
    }
  }
  write(value, []);
  return pieces;
}

/** Whether it is another value or object, or anything inside it is. What lies beyond a node belongs to other nodes. */
function differs(now: Held, then: Held, memory: Memory, before: Memory, seen = new Set<unknown>()): boolean {
  if (JSON.stringify(now) !== JSON.stringify(then)) return true;
  const [object, old] = [objectOf(memory, now), objectOf(before, then)];
  if (!object || !old || seen.has(refOf(now))) return false;
  seen.add(refOf(now));
  if (object !== old && JSON.stringify(object) !== JSON.stringify(old)) return true;
  return !asNode(object) && partsOf(object).some((part) => differs(part, part, memory, before, seen));
}

/** The variables of each frame, by its call's number. `before` is the memory at the step before. */
export function variablesOf(
  memory: Memory,
  before: Memory | undefined,
  words: ValueWords,
): Map<number | null, ShownVariable[]> {
  const tags = tagsOf(memory);
  return new Map(
    memory.frames.map(({ call, own, captured }) => {
      const earlier = before?.frames.find((frame) => frame.call === call);
      const shown = (variables: Named[], old: Named[] | undefined): ShownVariable[] =>
        variables.map(([name, held]) => {
          const was = old?.find(([each]) => each === name);
          const changed = !!old && !!before && (!was || differs(held, was[1], memory, before));
          return {
            name,
            pieces: piecesOf(held, memory, words, tags),
            captured: variables === captured,
            changed,
          };
        });
      return [call, [...shown(own, earlier?.own), ...shown(captured, earlier?.captured)]];
    }),
  );
}
