import type { Conversion } from "./syntax.ts";

/** The conversions of the languages that take their casts and characters from C. `widest` is the largest whole type. */
export function casts(widest: string): Conversion[] {
  return [
    { from: "number", to: "char", form: "(char) $", rarity: 0.9 },
    { from: "number", to: "number", form: `(${widest}) $`, within: "product" },
    { from: "char", to: "number", form: "($ - '0')" },
    { from: "number", to: "char", form: "(char) ($ + '0')", rarity: 1.2 },
  ];
}
