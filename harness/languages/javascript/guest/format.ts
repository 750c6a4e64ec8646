import { inspect } from "./inspect.ts";

function plain(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "number" && value !== 0 ? `${value}` : inspect(value);
}

function asNumber(value: unknown, convert: (value: string) => number): string {
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "symbol" ? "NaN" : plain(convert(value as string));
}

function asString(value: unknown): string {
  if (typeof value === "function") return String(value);
  if (typeof value !== "object" || value === null) return plain(value);
  const isBuiltIn = [undefined, Object.prototype.toString, Array.prototype.toString].includes(value.toString);
  return isBuiltIn ? inspect(value, { depth: 0 }) : String(value);
}

const placeholders: Record<string, (value: unknown) => string> = {
  s: asString,
  d: (value) => asNumber(value, Number),
  i: (value) => asNumber(value, Number.parseInt),
  f: (value) => asNumber(value, Number.parseFloat),
  j: (value) => `${JSON.stringify(value)}`,
  o: (value) => inspect(value, { depth: 4 }),
  O: (value) => inspect(value),
  c: () => "",
};

/** Node's `util.format`. It avoids regular expressions, which cost many steps. */
export function format(...values: unknown[]): string {
  const template = values[0];
  let text = values.length > 0 ? plain(template) : "";
  let used = 1;
  if (typeof template === "string" && values.length > 1) {
    let copied = 0;
    text = "";
    for (let at = template.indexOf("%"); at >= 0; at = template.indexOf("%", at + 2)) {
      const letter = template[at + 1] ?? "";
      const fill = used < values.length ? placeholders[letter] : undefined;
      if (!fill && letter !== "%") continue;
      text += template.slice(copied, at) + (fill ? fill(values[used++]) : "%");
      copied = at + 2;
    }
    text += template.slice(copied);
  }
  while (used < values.length) text += ` ${plain(values[used++])}`;
  return text;
}
