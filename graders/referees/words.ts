const fractionPattern = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;

/** What is left of a text when capitals and spacing do not count. `1 23` and `12 3` stay different. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[^\s,;:=]+|[,;:=]/g) ?? [];
}

export function isClose(actual: number, expected: number, tolerance: number): boolean {
  return Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));
}

/** The same text, except that each fraction in it may be off by the tolerance. Whole numbers must be equal. */
export function sameWithin(actual: string, expected: string, tolerance: number | null): boolean {
  if (actual === expected) return true;
  if (tolerance === null) return false;
  const [actualRest, expectedRest] = [actual.split(fractionPattern), expected.split(fractionPattern)];
  if (JSON.stringify(actualRest) !== JSON.stringify(expectedRest)) return false;
  const numbers = actual.match(fractionPattern) ?? [];
  return (expected.match(fractionPattern) ?? []).every((number, index) =>
    /[.e]/.test(number)
      ? isClose(Number(numbers[index]), Number(number), tolerance)
      : numbers[index]?.replace(/\.0+$/, "") === number,
  );
}
