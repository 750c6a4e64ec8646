import { channel, type Host } from "./protocol.ts";
import { valueAsJson } from "./values.ts";

const { stringify } = JSON;
const { getPrototypeOf, prototype } = Object;

function has(value: unknown, method: PropertyKey): boolean {
  return typeof value === "object" && value !== null && typeof Reflect.get(value, method) === "function";
}

function lineOf(item: unknown): string {
  if (typeof item === "string") return `${item}\n`;
  try {
    return `${stringify(item)}\n`;
  } catch {
    return `${valueAsJson(item)}\n`;
  }
}

function send(host: Host, result: unknown, wantsLines: boolean): void {
  if (!wantsLines) {
    const isGenerator = has(result, "next") && has(result, Symbol.iterator);
    const value = isGenerator ? [...(result as Iterable<unknown>)] : result;
    if (value !== undefined) host.write(channel.returned, valueAsJson(value));
  } else if (typeof result === "string") {
    host.write(channel.returned, result);
  } else if (has(result, Symbol.iterator)) {
    for (const item of result as Iterable<unknown>) host.write(channel.returned, lineOf(item));
  } else if (typeof result === "object" && result !== null && getPrototypeOf(result) === prototype) {
    // Such as `{ moves, count }`.
    host.write(channel.returned, lineOf(result));
  }
}

async function sendLater(host: Host, pending: unknown, wantsLines: boolean): Promise<void> {
  const result = await pending;
  if (!has(result, Symbol.asyncIterator)) return send(host, result, wantsLines);
  const items: unknown[] = [];
  for await (const item of result as AsyncIterable<unknown>) {
    if (wantsLines) host.write(channel.returned, lineOf(item));
    else items.push(item);
  }
  send(host, items, wantsLines);
}

/** Passes what the student's function returned to the host, as `OutputSink.returned` describes. */
export function deliver(
  host: Host,
  result: unknown,
  wantsLines: boolean,
  fail: (error: unknown) => void,
): void {
  if (has(result, "then") || has(result, Symbol.asyncIterator))
    sendLater(host, result, wantsLines).catch(fail);
  else send(host, result, wantsLines);
}
