import type { Language } from "../../harness/languages/language.ts";
import { isTagged, type Value } from "../../harness/values/value.ts";

export type ValueWords = Pick<Language, "nullName" | "truthNames">;

/** The value, made to print with a language's own words for null, false and true. */
export function inWords(value: Value, words: ValueWords): Value {
  const each = (part: Value): Value => inWords(part, words);
  if (value === null) return { shown: words.nullName ?? "null" };
  if (typeof value === "boolean") return { shown: words.truthNames?.[Number(value)] ?? String(value) };
  if (Array.isArray(value)) return value.map(each);
  if (isTagged(value, "set")) return { set: value.set.map(each) };
  if (isTagged(value, "chain")) return { chain: value.chain.map(each) };
  if (isTagged(value, "tree")) return { tree: value.tree.map(each) };
  if (isTagged(value, "map")) return { map: value.map.map(([key, item]) => [each(key), each(item)]) };
  if (!isTagged(value, "record")) return value;
  const fields = Object.entries(value.fields).map(([name, field]) => [name, each(field)]);
  return { ...value, fields: Object.fromEntries(fields) };
}
