import type { Value } from "../../harness/sandbox/signature.ts";
import type { Trace } from "../../harness/sandbox/trace.ts";
import { groupBy } from "../model/group-by.ts";
import { clipped } from "../model/text.ts";
import { valueText } from "../model/value-text.ts";
import { inWords, type ValueWords } from "../model/value-words.ts";

/** A runaway recursion makes a tree thousands of calls deep, so nothing walks one recursively. */
export interface Call {
  id: number;
  name: string;
  definedAt: number;
  /** The same for all calls of one function. */
  identity: string;
  args: Value[];
  /** The call site. */
  line: number | null;
  parent: Call | null;
  children: Call[];
  depth: number;
  /** These index the trace's events. `end` is null for a call that never returned. */
  start: number;
  end: number | null;
  value?: Value;
  returnLine: number | null;
  /** How its language writes null, false and true, where that is not as a case does. */
  words: ValueWords;
}

/** The calls in the order in which they start, so that each comes after its parent. */
export function callsOf({ events }: Trace, words: ValueWords = {}): Call[] {
  const calls = new Map<number | null, Call>();
  for (const [index, event] of events.entries()) {
    if (event.kind === "call") {
      const { call: id, name, definedAt, args, line } = event;
      const parent = calls.get(event.parent) ?? null;
      const place = { parent, children: [], depth: (parent?.depth ?? 0) + 1, start: index };
      const identity = `${name}:${definedAt}`;
      const call = {
        id,
        name,
        definedAt,
        identity,
        args,
        line,
        ...place,
        end: null,
        returnLine: null,
        words,
      };
      parent?.children.push(call);
      calls.set(id, call);
    }
    const ended = event.kind === "return" && calls.get(event.call);
    if (ended) Object.assign(ended, { end: index, value: event.value, returnLine: event.line });
  }
  return [...calls.values()];
}

/** The functions that were entered while they were already running, and those that they went through. */
export function recursiveFunctions(calls: Call[]): Set<string> {
  const recursive = new Set<string>();
  const running = new Map<Call | null, string[]>();
  for (const call of calls) {
    const outer = running.get(call.parent) ?? [];
    const again = outer.indexOf(call.identity);
    if (again >= 0) for (const identity of outer.slice(again)) recursive.add(identity);
    running.set(call, again >= 0 ? outer : [...outer, call.identity]);
  }
  return recursive;
}

/** The calls that lead to this one, outermost first, and then itself. */
export function pathTo(call: Call): Call[] {
  const path: Call[] = [];
  for (let each: Call | null = call; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** For each call, the nearest of itself and its callers that passes the test. */
export function nearest(calls: Call[], test: (call: Call) => boolean): Map<Call | null, Call> {
  const found = new Map<Call | null, Call>();
  for (const call of calls) {
    const match = test(call) ? call : found.get(call.parent);
    if (match) found.set(call, match);
  }
  return found;
}

/** The most calls that share a key. */
export function largestGroup(calls: Call[], keyOf: (call: Call) => string): Call[] {
  return [...groupBy(calls, keyOf).values()].sort((a, b) => b.length - a.length)[0] ?? [];
}

const longestShownValue = 32;

/** Briefly. The `bare` strings get no quotes. */
export function shownValue(value: Value, bare: string[] = []): string {
  const whole = (): string => {
    if (Array.isArray(value)) return `[${value.map((item) => shownValue(item, bare)).join(", ")}]`;
    return typeof value === "string" && bare.includes(value) ? value : valueText(value);
  };
  return clipped(whole(), longestShownValue);
}

/** A value that the call is given or gives, as its language writes it. */
export function shownIn({ words }: Call, value: Value = null, bare: string[] = []): string {
  return shownValue(inWords(value, words), bare);
}

export function callLabel(call: Call, bare: string[] = []): string {
  return `${call.name}(${call.args.map((value) => shownIn(call, value, bare)).join(", ")})`;
}

/** The innermost call that had not returned when the run ended. */
export function deepestOpen(calls: Call[]): Call | undefined {
  return calls.findLast(({ end }) => end === null);
}
