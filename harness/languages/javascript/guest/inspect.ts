import { layOut } from "./layout.ts";

export interface InspectOptions {
  /** Levels of nesting that are spelt out. */
  depth?: number;
  /** The most items of one list or object. Without it nothing is cut, unlike in Node. */
  items?: number;
  oneLine?: boolean;
}

const escapes: Record<string, string> = {
  "\n": "\\n",
  "\t": "\\t",
  "\r": "\\r",
  "\\": "\\\\",
  "\b": "\\b",
  "\f": "\\f",
};

function quote(text: string): string {
  const mark = ["'", '"', "`"].find((candidate) => !text.includes(candidate)) ?? "'";
  const escaped = text.replace(/[^ -[\]-~\u00a0-\uffff]/g, (character) => {
    return escapes[character] ?? `\\x${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  });
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function primitive(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** The text of an object that is not shown by its contents. */
function summary(value: object): string | undefined {
  if (typeof value === "function") {
    if (Function.prototype.toString.call(value).startsWith("class"))
      return `[class ${value.name || "(anonymous)"}]`;
    return `[${value.constructor.name}${value.name ? `: ${value.name}` : " (anonymous)"}]`;
  }
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : value.toISOString();
  return value instanceof RegExp || value instanceof Error ? String(value) : undefined;
}

class Inspector {
  private readonly ancestors: object[] = [];
  private readonly circular: object[] = [];
  private readonly limit: number;
  private lastDepth = 0;

  constructor(private readonly options: InspectOptions) {
    this.limit = options.items ?? Number.POSITIVE_INFINITY;
  }

  show(value: unknown): string {
    if (typeof value === "string" && this.options.items) return quote(value.slice(0, 200));
    if (Object(value) !== value) return primitive(value);
    const object = value as object;
    if (!this.ancestors.includes(object)) return summary(object) ?? this.contents(object);
    if (!this.circular.includes(object)) this.circular.push(object);
    return `[Circular *${this.circular.indexOf(object) + 1}]`;
  }

  private contents(value: object): string {
    const name: string = Object.getPrototypeOf(value)?.constructor?.name ?? "[Object: null prototype]";
    const list = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]) : undefined;
    const collection = value instanceof Map || value instanceof Set ? value : undefined;
    const size = list?.length ?? collection?.size;
    const depth = this.ancestors.length;
    const isEmpty = (size ?? Object.keys(value).length) === 0;
    if (depth > (this.options.depth ?? 2) && !isEmpty) return `[${name}]`;

    this.ancestors.push(value);
    if (!isEmpty) this.lastDepth = depth;
    const entries = list ? this.items(list) : collection ? this.members(collection) : this.properties(value);
    this.ancestors.pop();
    const reference = this.circular.includes(value) ? `<ref *${this.circular.indexOf(value) + 1}> ` : "";
    const isGenerator = Reflect.get(value, Symbol.toStringTag) === "Generator";
    const label = isGenerator ? "Object [Generator] " : `${name}${size === undefined ? "" : `(${size})`} `;
    const prefix = reference + (name === "Object" || name === "Array" ? "" : label);
    return layOut(entries, {
      open: prefix + (list ? "[" : "{"),
      close: list ? "]" : "}",
      indent: 2 * depth,
      list,
      levelsInside: this.lastDepth - depth,
      oneLine: this.options.oneLine ?? false,
    });
  }

  private property(owner: object, key: PropertyKey): string {
    const { get, set, value } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    return get || set
      ? `[${[get && "Getter", set && "Setter"].filter(Boolean).join("/")}]`
      : this.show(value);
  }

  private withRest(entries: string[], left: number): string[] {
    return left > 0 ? [...entries, `... ${plural(left, "more item")}`] : entries;
  }

  private items(list: unknown[]): string[] {
    const entries: string[] = [];
    const end = Math.min(list.length, this.limit);
    for (let index = 0; index < end; ) {
      const start = index;
      while (index < end && !(index in list)) index++;
      entries.push(index > start ? `<${plural(index - start, "empty item")}>` : this.property(list, index++));
    }
    return this.withRest(entries, list.length - end);
  }

  private members(collection: Map<unknown, unknown> | Set<unknown>): string[] {
    const entries: string[] = [];
    for (const [key, value] of collection.entries()) {
      if (entries.length >= this.limit) break;
      entries.push(collection instanceof Map ? `${this.show(key)} => ${this.show(value)}` : this.show(value));
    }
    return this.withRest(entries, collection.size - entries.length);
  }

  private properties(value: object): string[] {
    const keys = Object.keys(value);
    const entries = keys
      .slice(0, this.limit)
      .map((key) => `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${this.property(value, key)}`);
    return this.withRest(entries, keys.length - entries.length);
  }
}

/** A value as Node's `util.inspect` shows it. */
export function inspect(value: unknown, options: InspectOptions = {}): string {
  return new Inspector(options).show(value);
}
