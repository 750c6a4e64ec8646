import { format } from "./format.ts";
import { type InspectOptions, inspect } from "./inspect.ts";
import { channel, type Host } from "./protocol.ts";
import { table } from "./table.ts";

/** Returns the function that makes a line of `console.log`'s arguments. */
export function installConsole(host: Host): (...values: unknown[]) => string {
  const { log } = host;
  const counts = new Map<string, number>();
  let indent = "";

  function line(...values: unknown[]): string {
    const text = format(...values);
    return indent ? `${indent}${text.replaceAll("\n", `\n${indent}`)}\n` : `${text}\n`;
  }
  function error(...values: unknown[]): void {
    host.write(channel.stderr, line(...values));
  }
  function setIndent(next: string): void {
    indent = next;
    host.setIndented(indent ? 1 : 0);
  }
  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    setIndent(`${indent}  `);
  }
  // The clock is not real, so there is no time worth judging.
  function showTime(label = "default"): void {
    error(`${label}: 0ms`);
  }

  const console = {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    dir: (value: unknown, options?: InspectOptions) => log(inspect(value, options)),
    table: (data: unknown) => log(typeof data === "object" && data !== null ? table(data) : data),
    group,
    groupCollapsed: group,
    groupEnd: () => setIndent(indent.slice(2)),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
    },
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time(): void {},
    timeLog: showTime,
    timeEnd: showTime,
    clear(): void {},
  };
  Object.assign(globalThis, { console });
  return line;
}
