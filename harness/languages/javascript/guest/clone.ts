/** `structuredClone`, for the kinds of value that programs here hold. */
export function clone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === "function") throw new TypeError("A function cannot be cloned");
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  const copy =
    value instanceof Map ? new Map() : value instanceof Set ? new Set() : Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  const entries = value instanceof Map || value instanceof Set ? value.entries() : Object.entries(value);
  for (const [key, item] of entries) {
    if (copy instanceof Map) copy.set(clone(key, copies), clone(item, copies));
    else if (copy instanceof Set) copy.add(clone(item, copies));
    else Reflect.set(copy, key, clone(item, copies));
  }
  return copy;
}
