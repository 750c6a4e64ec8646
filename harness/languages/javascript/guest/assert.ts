import { inspect } from "./inspect.ts";

class AssertionError extends Error {
  override name = "AssertionError";
}

type Comparison = (left: unknown, right: unknown) => boolean;

// biome-ignore lint/suspicious/noDoubleEquals: `assert.equal` is defined by loose equality.
const isLooselyEqual: Comparison = (left, right) => left == right || Object.is(left, right);

function contentsOf(value: object): object {
  if (value instanceof Map || value instanceof Set) return [...value].map((entry) => inspect(entry)).sort();
  return value instanceof Date || value instanceof RegExp ? [String(value)] : value;
}

function deeply(same: Comparison): Comparison {
  return function compare(left, right): boolean {
    if (typeof left !== "object" || typeof right !== "object" || !left || !right) return same(left, right);
    if (Array.isArray(left) !== Array.isArray(right)) return false;
    const [one, other] = [contentsOf(left), contentsOf(right)];
    const keys = Object.keys(one);
    return (
      keys.length === Object.keys(other).length &&
      keys.every((key) => key in other && compare(Reflect.get(one, key), Reflect.get(other, key)))
    );
  };
}

export const isDeepStrictEqual = deeply(Object.is);

function ok(holds: unknown, message: unknown = "The expression is not true"): void {
  if (!holds) throw message instanceof Error ? message : new AssertionError(String(message));
}

function assertion(
  compare: Comparison,
  wanted: boolean,
): (actual: unknown, expected: unknown, message?: unknown) => void {
  return (actual, expected, message) => {
    if (compare(actual, expected) === wanted) return;
    const [left, right] = [actual, expected].map((value) => inspect(value, { items: 8, oneLine: true }));
    ok(false, message ?? `Expected ${left} ${wanted ? "to equal" : "to differ from"} ${right}`);
  };
}

export function assertModule(strict: boolean): object {
  const same = strict ? Object.is : isLooselyEqual;
  const assert = Object.assign((holds: unknown, message?: unknown) => ok(holds, message), {
    ok,
    AssertionError,
    equal: assertion(same, true),
    notEqual: assertion(same, false),
    strictEqual: assertion(Object.is, true),
    notStrictEqual: assertion(Object.is, false),
    deepEqual: assertion(deeply(same), true),
    notDeepEqual: assertion(deeply(same), false),
    deepStrictEqual: assertion(isDeepStrictEqual, true),
    notDeepStrictEqual: assertion(isDeepStrictEqual, false),
    match: (text: string, pattern: RegExp, message?: unknown) => ok(pattern.test(text), message),
    fail: (message: unknown = "Failed") => ok(false, message),
    doesNotThrow: (action: () => unknown) => void action(),
    throws(action: () => unknown): void {
      try {
        action();
      } catch {
        return;
      }
      ok(false, "Missing expected exception");
    },
  });
  return Object.assign(assert, { strict: strict ? assert : assertModule(true) });
}
