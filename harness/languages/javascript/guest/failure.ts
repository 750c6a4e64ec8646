import { inspect } from "./inspect.ts";
import type { FailureKind, Host } from "./protocol.ts";

/** For what Node offers and this sandbox does not. */
export class Unsupported extends Error {}

function kindOf(error: Error): FailureKind {
  if (error instanceof Unsupported) return "unsupported";
  if (error.name === "ReferenceError" && error.message.endsWith("is not defined")) return "undefined-name";
  if (error.message === "stack overflow") return "depth";
  const isTooLarge = error.name === "InternalError" && /out of memory|string too long/.test(error.message);
  return isTooLarge ? "memory" : "exception";
}

/** Students search the web for messages, and find Node's. */
function inNodesWords(message: string): string {
  return message
    .replace(/^'(.+)' is not defined$/, "$1 is not defined")
    .replace(/^(.+) is not initialized$/, "Cannot access '$1' before initialization")
    .replace(/^cannot read property ('.*') of (\w+)$/, "Cannot read properties of $2 (reading $1)")
    .replace(/^cannot read property '?Symbol.iterator'? of (\w+)$/, "$1 is not iterable")
    .replace(/^Cannot read properties of (\w+) \(reading 'Symbol.iterator'\)$/, "$1 is not iterable");
}

export function reportFailure(host: Host, error: unknown): never {
  if (!(error instanceof Error))
    return host.fail("exception", `Uncaught ${inspect(error, { items: 20 })}`, "");
  const kind = kindOf(error);
  const message = kind === "unsupported" ? error.message : `${error.name}: ${inNodesWords(error.message)}`;
  return host.fail(kind, message, String(error.stack));
}
